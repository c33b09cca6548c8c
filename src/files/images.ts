import type { Sharp } from 'sharp';
import { type InkChoice, findInk } from '../critic/ink.js';
import { type Image, resizeByArea } from '../critic/resize.js';
import type { Size } from '../drawing/page.js';
import type { Pixels } from '../drawing/raster.js';
import { InputError } from '../settings/errors.js';
import { bmpSize, decodeBmp, isBmp } from './decoders/bmp.js';
import { decodeDeepTiff, isDeepTiff } from './decoders/deep-tiff.js';
import { decodeHeic } from './decoders/heic.js';
import { isJpeg, withTidyHeaders } from './decoders/jpeg.js';
import { toSrgb } from './decoders/srgb.js';
import { extensionOf, readBytes } from './files.js';
import { sharp } from './sharp.js';

export const MOST_PIXELS = 100_000_000;

const FORMATS = 'PNG, JPEG, WebP, TIFF, GIF, AVIF, HEIC or BMP';

/** A file's image as it is meant to be seen: upright and in 8-bit sRGB, with its alpha if it has one. */
export interface ImageFile extends Image {
  /** What had to be guessed in reading it. */
  note?: string;
  /** Its XMP, or all of an SVG. An export has its stamp there. */
  xml?: Buffer;
}

/** Pixels as the start of a sharp pipeline. */
export function toSharpWithAlpha({ width, height, data }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
}

/** The same for opaque pixels. */
export function toSharp(pixels: Pixels): Sharp {
  return toSharpWithAlpha(pixels).removeAlpha();
}

/** Ink levels as a grey PNG, black on white. */
export function inkToPng(ink: Uint8Array, size: Size): Promise<Buffer> {
  return sharp(ink, { raw: { ...size, channels: 1 } })
    .negate()
    .toColourspace('b-w')
    .png()
    .toBuffer();
}

/**
 * Runs a decoder of `formats`, and words its failure for the user. libvips' own reason is left out: it keeps one for all
 * threads, so it may be another file's.
 */
export async function decoding<T>(
  path: string,
  decode: () => Promise<T>,
  formats: string = extensionOf(path).toUpperCase(),
): Promise<T> {
  try {
    return await decode();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    const fault = (cause as Error).message.startsWith('Input buffer contains unsupported image format')
      ? `is not a ${formats} image`
      : 'is damaged or cut short, or uses a part of its format that cannot be read';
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

async function decode(bytes: Buffer, path: string, mostPixels: number): Promise<ImageFile> {
  if (isBmp(bytes)) {
    refuseTooLarge(bmpSize(bytes), path, mostPixels);
    return decodeBmp(bytes, path);
  }
  const upright = sharp(bytes, { autoOrient: true, limitInputPixels: false });
  const metadata = await upright.metadata();
  refuseTooLarge(metadata.autoOrient, path, mostPixels);
  if (metadata.compression === 'hevc') return decodeHeic(bytes, metadata.icc);
  if (isDeepTiff(metadata)) return decodeDeepTiff(bytes, metadata, path);
  return { ...(await toSrgb(upright)), xml: metadata.format === 'svg' ? bytes : metadata.xmp };
}

/** Reads an image by its content, whatever its name, so that one picture gives the same pixels from every format. */
export async function readImage(path: string, mostPixels: number = MOST_PIXELS): Promise<ImageFile> {
  const bytes = await readBytes(path);
  if (bytes.length === 0) throw new InputError(`${path} is empty.`);
  const decodeOrTidy = (): Promise<ImageFile> =>
    decode(bytes, path, mostPixels).catch((error: unknown) => {
      if (!isJpeg(bytes)) throw error;
      return decode(withTidyHeaders(bytes), path, mostPixels);
    });
  return decoding(path, decodeOrTidy, FORMATS);
}

/** An image laid on the bare canvas, then brought to `size`. */
export function toPixels(image: Image, size: Size, ink: InkChoice = 'dark'): Pixels {
  return resizeByArea(image, size, (ink === 'auto' ? findInk(image) : ink) === 'dark' ? 255 : 0);
}
