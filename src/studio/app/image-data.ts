import type { Pixels } from '../../drawing/raster.js';

/** The same memory, in the form that a canvas takes. */
export function imageData({ width, height, data }: Pixels): ImageData {
  return new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length), width, height);
}
