import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { isFolder } from '../files/files.js';
import { byName } from '../settings/file-names.js';
import { holdsRun } from './run-entries.js';

export interface FindOptions {
  /** How many levels of folders to look through. */
  depth: number;
  /** Without it, a linked folder is passed over, and so is a run that holds a link. */
  followLinks?: boolean;
  /** Only folders for which this holds are looked into. */
  isWanted?: (path: string) => boolean;
}

/** The runs in a folder by name, as paths from it with forward slashes. A folder that is itself a run gives `.`. */
export async function findRuns(folder: string, options: FindOptions, under: string = '.'): Promise<string[]> {
  const { depth, followLinks, isWanted = () => true } = options;
  const entries = await readdir(join(folder, under), { withFileTypes: true }).catch(() => []);
  if (holdsRun(join(folder, under))) {
    return followLinks || !entries.some((each) => each.isSymbolicLink()) ? [under] : [];
  }
  const paths = entries
    .filter((entry) => depth > 0 && !/^(\.|node_modules$)/.test(entry.name))
    .filter((entry) => entry.isDirectory() || (followLinks && isFolder(join(folder, under, entry.name))))
    .map(({ name }) => posix.join(under, name))
    .filter(isWanted);
  const deeper = { ...options, depth: depth - 1 };
  return (await Promise.all(paths.sort(byName).map((path) => findRuns(folder, deeper, path)))).flat();
}
