import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { byName, isFolder } from './files.js';

/** HEIC and JPEG XL cannot be read, but are listed so that they get an error and are not passed over in silence. */
const IMAGE_NAME = /\.(png|jpe?g|jfif|webp|tiff?|gif|avif|bmp|hei[cf]|jxl)$/i;

async function imagesIn(folder: string): Promise<string[]> {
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

/** Files as given, and for a folder the images of its whole tree by name. Hidden entries and linked folders are passed over. */
export async function findImages(paths: readonly string[]): Promise<string[]> {
  const found: string[][] = [];
  for (const path of paths) found.push(isFolder(path) ? await imagesIn(path) : [path]);
  return found.flat();
}
