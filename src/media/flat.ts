import type { Medium } from './medium.js';
import { STRIDE } from './tile.js';

/** Plain discs, as the eye and the critic see them. */
export const flat: Medium = {
  painter({ marks: { x, y, radius, colour }, background, blend }, { tile }) {
    const { pixels, kernels, placement } = tile;
    const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4);
    return {
      pieces: x.length,
      boundsOf: (i) => ({ left: x[i] - radius[i], top: y[i] - radius[i], width: 2 * radius[i], height: 2 * radius[i] }),
      markOf: (i) => i,
      paint(marks) {
        new DataView(pixels.buffer, pixels.byteOffset).setUint32(0, background | 0xff);
        words.fill(words[0]);
        for (const i of marks) {
          const disc = [tile.columnOf(x[i]) + 0.5, tile.rowOf(y[i]) + 0.5, radius[i] * placement.scale] as const;
          kernels.paintDisc(
            pixels.byteOffset,
            STRIDE,
            STRIDE,
            STRIDE,
            ...disc,
            colour[i],
            blend === 'darken',
            background,
          );
        }
      },
    };
  },
};
