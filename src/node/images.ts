import { extname } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import type { Ink } from '../critic/picture.js';
import type { Size } from '../drawing/page.js';
import type { Pixels } from '../drawing/raster.js';
import { InputError } from '../settings/errors.js';
import { readBytes } from './files.js';

export const MOST_PIXELS = 100_000_000;

/** An image as it is meant to be seen: upright, in 8-bit sRGB, with its alpha if it has one. */
export interface DecodedImage extends Size {
  channels: 3 | 4;
  data: Uint8Array;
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

/** Runs a decoder on a file's bytes, and words its failure for the user. */
export async function readingImage<T>(path: string, decode: (bytes: Buffer) => Promise<T>): Promise<T> {
  const bytes = await readBytes(path);
  if (bytes.length === 0) throw new InputError(`${path} is empty.`);
  try {
    return await decode(bytes);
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
  if (width * height > mostPixels)
    throw new InputError(`${path} is ${width} x ${height}, which is over the limit of ${mostPixels / 1e6} megapixels.`);
}

async function decodeBmp(bytes: Buffer, path: string, mostPixels: number): Promise<DecodedImage> {
  if (bytes.toString('latin1', 0, 2) !== 'BM')
    throw new InputError(`${path} is not a BMP image, though its name says so.`);
  refuseTooLarge({ width: bytes.readInt32LE(18), height: Math.abs(bytes.readInt32LE(22)) }, path, mostPixels);
  const { width, height, data } = (await import('bmp-ts')).decode(bytes, { toRGBA: true });
  // A file without alpha comes with an alpha of 0 everywhere.
  let hasAlpha = false;
  for (let at = 3; at < data.length && !hasAlpha; at += 4) hasAlpha = data[at] > 0;
  if (!hasAlpha) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height, channels: 4, data };
}

/**
 * Decodes an image whole. Shrinking while decoding would be quicker, but each format does it its own way, and one
 * picture must give the same pixels from all of them.
 */
export function readImage(path: string, mostPixels: number = MOST_PIXELS): Promise<DecodedImage> {
  return readingImage(path, async (bytes) => {
    if (extname(path).toLowerCase() === '.bmp') return decodeBmp(bytes, path, mostPixels);
    const image = sharp(bytes, { autoOrient: true, limitInputPixels: false });
    refuseTooLarge(await image.metadata(), path, mostPixels);
    const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, channels: info.channels as 3 | 4, data };
  });
}

/** An image laid on the bare canvas, then brought to `size`. */
export async function toPixels(
  { data, ...raw }: DecodedImage,
  { width, height }: Size,
  ink: Ink = 'dark',
): Promise<Pixels> {
  const flat = sharp(data, { raw, limitInputPixels: false }).flatten({
    background: ink === 'dark' ? 'white' : 'black',
  });
  return { width, height, data: await flat.resize(width, height, { fit: 'fill' }).ensureAlpha().raw().toBuffer() };
}
