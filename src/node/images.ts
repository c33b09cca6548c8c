import { extname } from 'node:path';
import { decode } from 'bmp-ts';
import sharp, { type Sharp } from 'sharp';
import type { Ink } from '../critic/picture.js';
import type { Pixels } from '../drawing/raster.js';
import { readBytes, reading } from './files.js';
import { toSharp } from './png.js';

const MOST_PIXELS = 100_000_000;

function openImage(bytes: Buffer, path: string): Sharp {
  if (extname(path).toLowerCase() !== '.bmp') return sharp(bytes, { autoOrient: true, limitInputPixels: MOST_PIXELS });
  return toSharp(decode(bytes, { toRGBA: true }));
}

/** Reads an image upright, in sRGB, on the bare canvas, and stretched to a square. */
export function readSquare(path: string, side: number, ink: Ink): Promise<Pixels> {
  return reading(path, async () => {
    const image = openImage(await readBytes(path), path).flatten({ background: ink === 'dark' ? 'white' : 'black' });
    const { data, info } = await image.resize(side, side, { fit: 'fill' }).raw().toBuffer({ resolveWithObject: true });
    return { width: side, height: side, data: await sharp(data, { raw: info }).ensureAlpha().raw().toBuffer() };
  });
}
