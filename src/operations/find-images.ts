import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isFolder } from '../files/files.js';
import { IMAGE_NAME, byName } from '../settings/file-names.js';
import { ENTRIES, holdsRun } from '../runs/run-entries.js';

async function imagesIn(folder: string): Promise<string[]> {
  // Another program's folder may have a run.json too.
  if (holdsRun(folder) && existsSync(join(folder, ENTRIES.model))) return [folder];
  // A folder that cannot be listed is kept, so that it gets a row with the reason.
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [folder];
  const found: string[][] = [];
  for (const entry of entries.sort((a, b) => byName(a.name, b.name))) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) found.push(await imagesIn(path));
    else if ((entry.isFile() || entry.isSymbolicLink()) && IMAGE_NAME.test(entry.name)) found.push([path]);
  }
  return found.flat();
}

/**
 * Files as given, and for a folder the images and runs of its whole tree by name. A run is one entry, and is not searched.
 * Hidden entries and linked folders are passed over.
 */
export async function findImages(paths: readonly string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const path of paths) found.push(isFolder(path) ? await imagesIn(path) : [path]);
  return found.flat();
}
