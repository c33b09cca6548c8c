import type { Sharp } from 'sharp';
import type { Ink } from '../critic/picture.js';
import type { Size } from '../drawing/page.js';
import type { Pixels } from '../drawing/raster.js';
import { InputError } from '../settings/errors.js';
import { extensionOf, readBytes } from './files.js';
import { sharp } from './sharp.js';

export const MOST_PIXELS = 100_000_000;

/** An image as it is meant to be seen: upright and in 8-bit sRGB, with its alpha if it has one. */
export interface Image extends Size {
  path: string;
  /** Starts a pipeline at its full size. */
  open(): Sharp;
}

/** Pixels as the start of a sharp pipeline. */
export function toSharp({ width, height, data }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false }).removeAlpha();
}

/** Ink levels as a grey PNG, black on white. */
export function inkToPng(ink: Uint8Array, size: Size): Promise<Buffer> {
  return sharp(ink, { raw: { ...size, channels: 1 } })
    .negate()
    .toColourspace('b-w')
    .png()
    .toBuffer();
}

/** Runs a decoder, and words its failure for the user. */
export async function decoding<T>(path: string, decode: () => Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const { message } = cause as Error;
    const fault = /unsupported image format/.test(message)
      ? 'is not a PNG, JPEG, WebP, TIFF, GIF, AVIF or BMP image'
      : `is damaged or cut short (${message.trim().split('\n')[0]})`;
    throw new InputError(`${path} ${fault}.`, { cause });
  }
}

function refuseTooLarge({ width, height }: Size, path: string, mostPixels: number): void {
  if (width * height > mostPixels) {
    throw new InputError(
      `${path} is ${width} x ${height}, which is over the limit of ${mostPixels / 1e6} megapixels; "measure --max-pixels" takes more.`,
    );
  }
}

function rawImage(
  path: string,
  data: Uint8Array,
  { width, height, channels }: Size & { channels: 1 | 2 | 3 | 4 },
): Image {
  return {
    path,
    width,
    height,
    open: () => sharp(data, { raw: { width, height, channels }, limitInputPixels: false }),
  };
}

async function decodeBmp(bytes: Buffer, path: string, mostPixels: number): Promise<Image> {
  if (bytes.toString('latin1', 0, 2) !== 'BM') {
    throw new InputError(`${path} is not a BMP image, though its name says so.`);
  }
  refuseTooLarge({ width: bytes.readInt32LE(18), height: Math.abs(bytes.readInt32LE(22)) }, path, mostPixels);
  const { width, height, data } = (await import('bmp-ts')).decode(bytes, { toRGBA: true });
  // A file without alpha comes with an alpha of 0 everywhere.
  let hasAlpha = false;
  for (let at = 3; at < data.length && !hasAlpha; at += 4) hasAlpha = data[at] > 0;
  if (!hasAlpha) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return rawImage(path, data, { width, height, channels: 4 });
}

/** The image decoded once and held, for when it is to be used more than once. */
export async function inMemory(image: Image): Promise<Image> {
  const { data, info } = await decoding(image.path, () => image.open().raw().toBuffer({ resolveWithObject: true }));
  return rawImage(image.path, data, info);
}

/** Opens an image so that one picture gives the same pixels from every format. */
export function readImage(path: string, mostPixels: number = MOST_PIXELS): Promise<Image> {
  return decoding(path, async () => {
    const bytes = await readBytes(path);
    if (bytes.length === 0) throw new InputError(`${path} is empty.`);
    if (extensionOf(path) === 'bmp') return decodeBmp(bytes, path, mostPixels);
    const upright = (): Sharp => sharp(bytes, { autoOrient: true, limitInputPixels: false });
    const { autoOrient: size, depth } = await upright().metadata();
    refuseTooLarge(size, path, mostPixels);
    // Cropping to the whole stops JPEG and WebP from shrinking as they decode, each in its own way.
    const image = { path, ...size, open: () => upright().extract({ left: 0, top: 0, ...size }) };
    // Deeper levels are brought to 8 bits first, or they would be shrunk with other rounding.
    return depth === 'uchar' ? image : inMemory(image);
  });
}

/** An image laid on the bare canvas, then brought to `size`. */
export async function toPixels(image: Image, { width, height }: Size, ink: Ink = 'dark'): Promise<Pixels> {
  const flat = image.open().flatten({ background: ink === 'dark' ? 'white' : 'black' });
  return {
    width,
    height,
    data: await decoding(image.path, () => flat.resize(width, height, { fit: 'fill' }).ensureAlpha().raw().toBuffer()),
  };
}
