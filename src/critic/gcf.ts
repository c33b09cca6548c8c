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

/** For each of `pixels` in a line, the first of `cells` equal cells that it lies in, and its share in that one. */
function overlaps(pixels: number, cells: number): { cell: Int32Array; share: Float64Array } {
  const cell = Int32Array.from({ length: pixels }, (_, i) => Math.floor((i * cells) / pixels));
  return {
    cell,
    share: Float64Array.from(cell, (first, i) => Math.min(1, ((first + 1) * pixels - i * cells) / cells)),
  };
}

/** The perceived luminance of equal superpixels that tile the picture exactly. They average linear light. */
function superpixels({ luminance, width, height, area, workspace }: Picture, grid: Size): Float64Array {
  const [across, down] = [overlaps(width, grid.width), overlaps(height, grid.height)];
  const cells = workspace.take(Float64Array, grid.width * (grid.height + 1));
  const row = new Float64Array(grid.width + 1);
  for (let y = 0; y < height; y++) {
    row.fill(0);
    for (let x = 0; x < width; x++) {
      const light = LINEAR[luminance[y * width + x]];
      row[across.cell[x]] += light * across.share[x];
      row[across.cell[x] + 1] += light * (1 - across.share[x]);
    }
    for (let x = 0, at = down.cell[y] * grid.width; x < grid.width; x++, at++) {
      cells[at] += row[x] * down.share[y];
      cells[at + grid.width] += row[x] * (1 - down.share[y]);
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
