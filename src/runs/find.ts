import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { isFolder } from '../files/files.js';
import { isScratch } from '../files/scratch.js';
import { byName } from '../settings/file-names.js';
import { holdsRun, isRunEntry } from './run-entries.js';

/** Such folders can be vast, so they are searched only as deep as the runs of `--seeds` lie. */
const SELDOM_RUNS = /^(\.|node_modules$)/;

export interface FindOptions {
  /** How many levels of folders to look through. */
  depth: number;
  /** Without it, a linked folder is passed over. */
  followLinks?: boolean;
  /** Whether a folder that cannot be read is given too, as it may be a run or hold some. */
  withUnreadable?: boolean;
  /** Only folders for which this holds are looked into. */
  isWanted?: (path: string) => boolean;
}

/** The runs in a folder by name, as paths from it with forward slashes. If the folder is itself a run, `.` comes first. */
export async function findRuns(folder: string, options: FindOptions, under: string = '.'): Promise<string[]> {
  const { depth, followLinks, withUnreadable, isWanted = () => true } = options;
  const isRun = holdsRun(join(folder, under));
  const own = isRun ? [under] : [];
  if (depth === 0) return own;
  const entries = await readdir(join(folder, under), { withFileTypes: true }).catch(
    ({ code }: NodeJS.ErrnoException) => (code === 'ENOENT' ? [] : undefined),
  );
  if (!entries) return withUnreadable ? [under] : own;
  const depthIn = (name: string): number =>
    Math.min(depth - 1, isRun && isRunEntry(name) ? 0 : SELDOM_RUNS.test(name) ? 1 : Infinity);
  const searches = entries
    .filter((entry) => entry.isDirectory() || (followLinks && isFolder(join(folder, under, entry.name))))
    .map(({ name }) => name)
    .filter((name) => !isScratch(name) && isWanted(posix.join(under, name)))
    .sort(byName)
    .map((name) => findRuns(folder, { ...options, depth: depthIn(name) }, posix.join(under, name)));
  return [...own, ...(await Promise.all(searches)).flat()];
}
