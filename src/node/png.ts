import sharp, { type Sharp } from 'sharp';
import type { Pixels, Size } from '../drawing/raster.js';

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
