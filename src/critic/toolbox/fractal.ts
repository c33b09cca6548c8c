// The Toolbox's two fractal dimensions: Spehar's of a thresholded picture, and Mather's of its grey levels as a relief.
import { roundHalfEven } from '../../math/functions.js';
import { type Point, fitLogLog } from '../../math/line.js';
import { logLogChart } from '../evidence.js';
import { family } from './family.js';
import { BICUBIC, type Grey, greyOf, meanOf, powerOfTwoWithin, resized } from './grey.js';

const FEWEST_BOXES = 7;
const LEAST_RELIEF = 8;
const MARKED = 255;

/** Halves a square grid in place. A box is marked if some of its four cells are, but not all. It returns how many. */
function markMixed(grid: Uint8Array, side: number): number {
  const half = side >> 1;
  let count = 0;
  for (let y = 0; y < half; y++) {
    for (let x = 0, at = 2 * y * side; x < half; x++, at += 2) {
      const first = grid[at];
      const mixed = (first ^ grid[at + 1]) | (first ^ grid[at + side]) | (first ^ grid[at + side + 1]);
      grid[y * half + x] = mixed;
      count += mixed / MARKED;
    }
  }
  return count;
}

/** For the picture squeezed into a square and split at its mean: the boxes along a side, and how many are marked. */
function boundaryCounts(grey: Grey): Point[] {
  const { workspace } = grey;
  let side = Math.min(grey.width, grey.height);
  if (side >> 1 < FEWEST_BOXES) return [];
  const square = resized(grey, { width: side, height: side }, BICUBIC);
  const grid = workspace.take(Uint8Array, side * side);
  const threshold = Math.max(Math.ceil(meanOf(square)) - 1, 0);
  workspace.kernels.markInk(square.levels.byteOffset, grid.length, threshold, false, grid.byteOffset);
  const points: Point[] = [];
  for (; side >> 1 >= FEWEST_BOXES; side >>= 1) points.push([side >> 1, markMixed(grid, side)]);
  return points.every(([, count]) => count > 0) ? points : [];
}

/** Every second size, from a power of two near the cube root of the side, while a larger box still means fewer. */
function boxSizes(side: number): number[] {
  const least = 1 << Math.ceil((31 - Math.clz32(side)) / 3);
  let most = least;
  while (Math.ceil(side / most) < Math.ceil(side / (most - 1))) most++;
  return Array.from({ length: ((most - least) >> 1) + 1 }, (_, i) => least + 2 * i);
}

/** For a power of two from the middle: the boxes along a side, and how many it takes to cover the relief. */
function reliefCounts({ levels, width, height, workspace }: Grey): Point[] {
  const side = powerOfTwoWithin({ width, height });
  if (side < LEAST_RELIEF) return [];
  const corner = levels.byteOffset + roundHalfEven((height - side) / 2) * width + roundHalfEven((width - side) / 2);
  const [least, most] = [side, side].map((length) => workspace.take(Uint8Array, length));
  return boxSizes(side).map((size) => {
    let count = 0;
    for (let top = 0; top + size + 1 < side; top += size) {
      workspace.kernels.writeColumnRanges(corner + top * width, width, size, side, least.byteOffset, most.byteOffset);
      // Boxes overlap by one column.
      for (let left = 0; left + size < side; left += size - 1) {
        let low = 255;
        let high = 0;
        for (let x = left; x < left + size; x++) {
          low = Math.min(low, least[x]);
          high = Math.max(high, most[x]);
        }
        count += Math.max(Math.ceil(((high - low) * side) / size), 1);
      }
    }
    return [side / size, count];
  });
}

export const toolboxFractal = family({
  columns: {
    fractal_2d: ['the box-counting dimension of the boundary between dark and light', 'about 1 to 2'],
    fractal_3d: ['the box-counting dimension of the grey levels as a relief', 'about 2 to 3'],
  },
  undefinedIf: 'the picture is under 28 px on a side, or no box of some size holds a boundary',
  judge(picture) {
    const grey = greyOf(picture);
    return { fractal_2d: fitLogLog(boundaryCounts(grey)).slope, fractal_3d: fitLogLog(reliefCounts(grey)).slope };
  },
  explain(picture) {
    const grey = greyOf(picture);
    const x = 'boxes along a side';
    return {
      ...logLogChart('2d', { title: '2D fractal dimension', x, y: 'boxes on a boundary' }, boundaryCounts(grey)),
      ...logLogChart('3d', { title: '3D fractal dimension', x, y: 'boxes that cover the relief' }, reliefCounts(grey)),
    };
  },
});
