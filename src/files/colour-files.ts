// Files that artists take their colours from.
import { PHOTO_SIDE, type Photo } from '../drawing/photo.js';
import { shrunkToFit } from '../drawing/page.js';
import { extensionOf, readText } from './files.js';
import { readImage, toPixels } from './images.js';

/** A small copy of a photo, for the setting `picture`. The recipe holds it, and so needs no other file. */
export async function readPhoto(path: string, side: number = PHOTO_SIDE): Promise<Photo> {
  const image = await readImage(path);
  const { width, height, data } = toPixels(image, shrunkToFit(image, side));
  return { width, height, rgb: Buffer.from(data.filter((_, i) => i % 4 < 3)).toString('base64') };
}

/** The colours of a GIMP palette or of a list in a text file, as text for the setting `palette`. */
export async function readPalette(path: string): Promise<string> {
  const text = await readText(path);
  if (extensionOf(path) !== 'gpl') return text;
  return [...text.matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)/gm)]
    .map(([, red, green, blue]) => `rgb(${red},${green},${blue})`)
    .join();
}
