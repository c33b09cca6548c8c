// The spectrum of a square, averaged over rings of whole frequencies.
import { transformer } from '../fourier-transform.js';
import type { Grey } from './grey.js';

/** The square of a grey picture whose top left pixel has the index `corner`. */
export interface Square {
  grey: Grey;
  corner: number;
  side: number;
}

/** The first `kept` frequencies of each row, column by column. Two real rows share one complex transform. */
function rowSpectra({ grey, corner, side }: Square, kept: number): Float64Array {
  const { levels, width, workspace } = grey;
  const spectra = workspace.take(Float64Array, 2 * kept * side);
  const [row, transform] = transformer(side, workspace);
  for (let y = 0; y < side; y += 2) {
    const start = corner + y * width;
    const hasSecond = y + 1 < side;
    for (let x = 0; x < side; x++) {
      row[2 * x] = levels[start + x];
      row[2 * x + 1] = hasSecond ? levels[start + width + x] : 0;
    }
    transform();
    for (let u = 0; u < kept; u++) {
      const mirror = u === 0 ? 0 : 2 * (side - u);
      const at = 2 * (u * side + y);
      spectra[at] = (row[2 * u] + row[mirror]) / 2;
      spectra[at + 1] = (row[2 * u + 1] - row[mirror + 1]) / 2;
      if (!hasSecond) continue;
      spectra[at + 2] = (row[2 * u + 1] + row[mirror + 1]) / 2;
      spectra[at + 3] = (row[mirror] - row[2 * u]) / 2;
    }
  }
  return spectra;
}

/** The mean of each ring from 0 to `highest` cycles. With an odd side, the Toolbox's rings are centred on (1, 1). */
export function ringMeans(square: Square, highest: number, of: 'power' | 'amplitude'): Float64Array {
  const { side } = square;
  const centre = side % 2;
  const kept = highest + centre + 1;
  const spectra = rowSpectra(square, kept);
  const [column, transform] = transformer(side, square.grey.workspace);
  const [totals, counts] = [new Float64Array(highest + 1), new Float64Array(highest + 1)];
  const add = (u: number, v: number, at: number): void => {
    const ring = (Math.sqrt((u - centre) * (u - centre) + (v - centre) * (v - centre)) + 0.5) | 0;
    if (ring > highest) return;
    const power = column[at] * column[at] + column[at + 1] * column[at + 1];
    totals[ring] += of === 'power' ? power : Math.sqrt(power);
    counts[ring]++;
  };
  for (let u = 0; u < kept; u++) {
    column.set(spectra.subarray(2 * u * side, 2 * (u + 1) * side));
    transform();
    for (let v = Math.max(-kept, -(side >> 1)); v <= kept && 2 * v < side; v++) {
      const at = 2 * (v < 0 ? v + side : v);
      // The columns that were not kept mirror these.
      if (2 * u < side) add(u, v, at);
      if (u > 0) add(-u, -v, at);
    }
  }
  return totals.map((total, ring) => total / counts[ring]);
}
