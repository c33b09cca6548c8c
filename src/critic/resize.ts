import type { Size } from '../drawing/page.js';
import type { Pixels } from '../drawing/raster.js';
import { Workspace } from '../kernels/workspace.js';

/** 8-bit sRGB levels, row by row: RGB, or RGBA if there are four channels. */
export interface Image extends Size {
  channels: 3 | 4;
  data: Uint8Array | Uint8ClampedArray;
}

/** The kernels hold an old row, its sums and a new row: at most this much for each of their pixels. */
const BYTES_A_PIXEL = 20;
const SPARE_BYTES = 1024;

const shared = new Workspace(1 << 20);

/**
 * Lays an image on the grey level `ground`, and gives each new pixel the exact mean of the area that it covers. Sharper
 * filters ring at edges, and the measures would count the ringing. Photos are known by the hash of this result, so it
 * must never change.
 */
export function resizeByArea(image: Image, { width, height }: Size, ground: number): Pixels {
  const needed = BYTES_A_PIXEL * (image.width + width) + SPARE_BYTES;
  const workspace = needed <= shared.free ? shared : new Workspace(needed);
  const { kernels } = workspace;
  const { channels } = image;
  const stride = image.width * channels;
  const data = new Uint8Array(width * height * 4);
  workspace.borrow(() => {
    const oldRow = workspace.take(Uint8Array, stride);
    const sums = workspace.take(Int32Array, stride);
    const newRow = workspace.take(Uint8Array, width * 4);
    // Down the picture, an old row is `height` long and a new one `image.height` long.
    let [rowsRead, unused] = [0, 0];
    for (let y = 0; y < height; y++) {
      sums.fill(0);
      for (let missing = image.height; missing > 0;) {
        if (unused === 0) {
          oldRow.set(image.data.subarray(rowsRead * stride, ++rowsRead * stride));
          if (channels === 4) kernels.layOnGrey(oldRow.byteOffset, image.width, ground);
          unused = height;
        }
        const overlap = Math.min(missing, unused);
        kernels.addWeightedRow(oldRow.byteOffset, sums.byteOffset, stride, overlap);
        missing -= overlap;
        unused -= overlap;
      }
      const area = image.width * image.height;
      kernels.writeAreaMeans(sums.byteOffset, channels, image.width, newRow.byteOffset, width, area);
      data.set(newRow, y * newRow.length);
    }
  });
  return { width, height, data };
}
