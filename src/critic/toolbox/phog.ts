// The pyramid of histograms of oriented gradients (Amirshahi, Koch, Denzler and Redies, 2012), as the Toolbox computes it.
import { median } from 'd3-array';
import { mean, roundHalfEven, sum } from '../../math/functions.js';
import { type Evidence, sharesChart } from '../evidence.js';
import type { Picture } from '../picture.js';
import { family } from './family.js';
import { labReader } from './lab.js';

const BINS = 16;
/** The cells along a side, at the finest level. */
const FINEST = 8;

/** The strength of the gradients in each direction. */
type Histogram = Float64Array;

/** Planes of L*, a* and b* in 8 bits. L* is rounded, and the other two are rounded down. */
function labPlanes(picture: Picture): Uint8Array {
  const { width, height, area } = picture;
  const planes = picture.workspace.take(Uint8Array, 3 * area);
  const readRow = labReader(picture, width);
  for (let y = 0; y < height; y++) {
    const [lightness, a, b] = readRow(0, y);
    for (let x = 0, at = y * width; x < width; x++, at++) {
      planes[at] = lightness[x] * 2.55 + 0.5;
      planes[area + at] = a[x] + 128;
      planes[2 * area + at] = b[x] + 128;
    }
  }
  return planes;
}

/** The finest level's histograms, row by row. */
function finestCells(picture: Picture): Histogram[] {
  const { width, height, area, workspace, kernels } = picture;
  const planes = labPlanes(picture);
  const [bins, strengths] = [workspace.take(Int32Array, width), workspace.take(Float32Array, width)];
  const writeGradients = (x: number, y: number, count: number): void =>
    kernels.writeOrientedGradients(
      planes.byteOffset + y * width + x,
      count,
      area,
      x > 0 ? 1 : 0,
      x < width - 1 ? 1 : 0,
      y > 0 ? width : 0,
      y < height - 1 ? width : 0,
      bins.byteOffset + 4 * x,
      strengths.byteOffset + 4 * x,
    );
  const cut = (length: number, cell: number): number => roundHalfEven((cell * length) / FINEST);
  const cells = Array.from({ length: FINEST * FINEST }, () => new Float64Array(BINS));
  for (let row = 0; row < FINEST; row++) {
    for (let y = cut(height, row); y < cut(height, row + 1); y++) {
      writeGradients(0, y, 1);
      writeGradients(1, y, width - 2);
      writeGradients(width - 1, y, 1);
      for (let column = 0, x = 0; column < FINEST; column++) {
        const cell = cells[row * FINEST + column];
        for (const end = cut(width, column + 1); x < end; x++) cell[bins[x]] += strengths[x];
      }
    }
  }
  return cells;
}

/** The levels of 1, 4, 16 and 64 cells. */
function pyramidOf(picture: Picture): Histogram[][] {
  const levels = [finestCells(picture)];
  for (let side = FINEST / 2; side >= 1; side /= 2) {
    const [finer] = levels;
    const cells = Array.from({ length: side * side }, (_, cell) => {
      const corner = 4 * side * Math.floor(cell / side) + 2 * (cell % side);
      const quarters = [0, 1, 2 * side, 2 * side + 1].map((offset) => finer[corner + offset]);
      return Float64Array.from({ length: BINS }, (_, bin) => sum(quarters.map((quarter) => quarter[bin])));
    });
    levels.unshift(cells);
  }
  return levels;
}

function sharesOf(histogram: Histogram): Histogram {
  const total = sum(histogram);
  return total > 0 ? histogram.map((strength) => strength / total) : histogram;
}

/** The overlap of a cell's shares with the whole's, times the ratio of the weaker to the stronger for equal areas. */
function likeness(cell: Histogram, cellsOfLevel: number, whole: Histogram): number {
  const strengths = [sum(cell) * cellsOfLevel, sum(whole)];
  if (strengths[0] === 0) return 0;
  const wholeShares = sharesOf(whole);
  const overlap = sum(sharesOf(cell).map((share, bin) => Math.min(share, wholeShares[bin])));
  return (overlap * Math.min(...strengths)) / Math.max(...strengths);
}

/** The deviation of the finest level's shares, with the shares of all levels scaled to add up to 1. */
function anisotropyOf(pyramid: Histogram[][]): number {
  const shares = pyramid[pyramid.length - 1].flatMap((cell) => [...sharesOf(cell)]);
  const meanShare = mean(shares);
  const deviation = Math.sqrt(mean(shares.map((share) => (share - meanShare) * (share - meanShare))));
  return deviation / Math.max(pyramid.flat().filter((cell) => sum(cell) > 0).length, 1);
}

function isTooSmall({ width, height }: Picture): boolean {
  return Math.min(width, height) < FINEST;
}

export const toolboxPhog = family({
  columns: {
    phog_selfsim: ["how like the whole picture's gradients those of its parts are", '0 to 1'],
    phog_complexity: ['the mean strength of the gradient in L*a*b*', '0 or more'],
    phog_anisotropy: ['how much the strength of gradients varies with their direction', '0 to about 0.01'],
  },
  undefinedIf: 'the picture is under 8 px on a side',
  judge(picture) {
    if (isTooSmall(picture)) return {};
    const pyramid = pyramidOf(picture);
    const [[whole], ...parts] = pyramid;
    return {
      phog_selfsim: mean(parts.map((cells) => Number(median(cells, (cell) => likeness(cell, cells.length, whole))))),
      phog_complexity: sum(whole) / picture.area,
      phog_anisotropy: anisotropyOf(pyramid),
    };
  },
  explain(picture): Evidence {
    if (isTooSmall(picture)) return {};
    const [[whole]] = pyramidOf(picture);
    if (sum(whole) === 0) return {};
    const labels = {
      title: 'PHOG: directions of the gradients',
      x: 'steps of 22.5°, clockwise from leftward',
      y: 'share of their strength',
    };
    return { directions: sharesChart(labels, whole) };
  },
});
