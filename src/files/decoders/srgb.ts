import { crc32, deflateSync } from 'node:zlib';
import type { Sharp } from 'sharp';
import type { Image } from '../../critic/resize.js';
import { sharp } from '../sharp.js';

/** Where a PNG's signature and header end. */
const AFTER_HEADER = 33;

/** The pixels of a pipeline, which sharp brings to 8-bit sRGB. */
export async function toSrgb(pipeline: Sharp): Promise<Image> {
  const { data, info } = await pipeline.raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, channels: info.channels as Image['channels'], data };
}

/** The same for bare levels that an ICC profile describes. sharp takes a profile only from a file, so this makes one. */
export async function toSrgbFrom(profile: Buffer, levels: Sharp): Promise<Image> {
  const png = await levels.png({ compressionLevel: 0 }).toBuffer();
  const chunk = Buffer.concat([Buffer.from('....iCCPicc\0\0'), deflateSync(profile), Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  const tagged = Buffer.concat([png.subarray(0, AFTER_HEADER), chunk, png.subarray(AFTER_HEADER)]);
  return toSrgb(sharp(tagged, { limitInputPixels: false }));
}
