// The global contrast factor of Matković, Neumann, Neumann, Psik and Purgathofer (2005).
import type { Size } from '../drawing/page.js';
import { pow, sum } from '../math/functions.js';
import type { Measure } from './measure.js';
import type { Picture } from './picture.js';

const SUPERPIXEL_SIDES = [1, 2, 4, 8, 16, 25, 50, 100, 200];
const LINEAR = Float64Array.from({ length: 256 }, (_, level) => pow(level / 255, 2.2));

/** The weight of the i-th resolution, from 1, as the authors fitted it to viewers' rankings. */
function weightOf(i: number): number {
  return ((-0.406385 * i) / 9 + 0.334573) * (i / 9) + 0.0877526;
}

/** The linear light of a row, summed over `sums.length` equal cells. `running` is scratch, two longer than the row. */
function sumRow(levels: Uint8Array, running: Float64Array, sums: Float64Array): void {
  for (let x = 0, total = 0; x < levels.length; x++) running[x + 1] = total += LINEAR[levels[x]];
  for (let cell = 0, before = 0; cell < sums.length; cell++) {
    const edge = ((cell + 1) * levels.length) / sums.length;
    const whole = edge | 0;
    const upToEdge = running[whole] + (edge - whole) * (running[whole + 1] - running[whole]);
    sums[cell] = upToEdge - before;
    before = upToEdge;
  }
}

/** The perceived luminance of equal superpixels that tile the picture exactly. They average linear light. */
function superpixels({ luminance, width, height, area, workspace }: Picture, grid: Size): Float64Array {
  const cells = workspace.take(Float64Array, grid.width * (grid.height + 1));
  const [running, row] = [new Float64Array(width + 2), new Float64Array(grid.width)];
  for (let y = 0; y < height; y++) {
    sumRow(luminance.subarray(y * width, (y + 1) * width), running, row);
    const upper = Math.floor((y * grid.height) / height);
    const share = Math.min(1, ((upper + 1) * height - y * grid.height) / grid.height);
    for (let x = 0, at = upper * row.length; x < row.length; x++, at++) {
      cells[at] += row[x] * share;
      cells[at + row.length] += row[x] * (1 - share);
    }
  }
  const scale = (grid.width * grid.height) / area;
  for (let at = 0; at < cells.length; at++) cells[at] = 100 * Math.sqrt(cells[at] * scale);
  return cells;
}

/** The mean over cells of a cell's mean difference from those of its four neighbours that exist. */
function localContrast(cells: Float64Array, { width, height }: Size): number {
  let total = 0;
  for (let y = 0, at = 0; y < height; y++) {
    const [up, down] = [y > 0 ? 1 : 0, y < height - 1 ? 1 : 0];
    for (let x = 0; x < width; x++, at++) {
      const left = x > 0 ? 1 : 0;
      const right = x < width - 1 ? 1 : 0;
      const here = cells[at];
      const differences =
        Math.abs(here - cells[at - left]) +
        Math.abs(here - cells[at + right]) +
        Math.abs(here - cells[at - up * width]) +
        Math.abs(here - cells[at + down * width]);
      total += differences / Math.max(left + right + up + down, 1);
    }
  }
  return total / (width * height);
}

export const gcf: Measure = {
  scores: {
    gcf: { meaning: 'global contrast factor: local contrast, summed over nine resolutions', range: '0 to about 100' },
  },
  judge(picture) {
    if (picture.isFlat) return { scores: { gcf: 0 } };
    const contrasts = SUPERPIXEL_SIDES.map((side) => {
      const [width, height] = [picture.width, picture.height].map((length) => Math.max(1, Math.round(length / side)));
      return picture.workspace.borrow(() => localContrast(superpixels(picture, { width, height }), { width, height }));
    });
    return { scores: { gcf: sum(contrasts.map((contrast, i) => weightOf(i + 1) * contrast)) } };
  },
};
