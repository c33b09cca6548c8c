import { extensionOf } from '../files/files.js';
import { InputError } from '../settings/errors.js';
import { readHtmlStamp } from './html/document.js';
import { readJpegStamp, readPixelStamp } from './print.js';
import type { Stamped } from './stamp.js';
import { readSvgStamp } from './svg.js';

const READERS = new Map([
  ['png', readPixelStamp],
  ['tif', readPixelStamp],
  ['tiff', readPixelStamp],
  ['jpg', readJpegStamp],
  ['jpeg', readJpegStamp],
  ['svg', readSvgStamp],
  ['html', readHtmlStamp],
]);

/** The stamp of an export in any format that has one. */
export async function readStamped(path: string): Promise<Stamped> {
  const read = READERS.get(extensionOf(path));
  if (!read) {
    throw new InputError(
      `${path} is not a run folder, a .json recipe, or a .png, .tif, .jpg, .svg or .html that carries one.`,
    );
  }
  return read(path);
}
