// The fractal dimension measure (Richter, Eq. 4).
import type { Size } from '../drawing/page.js';
import { exp, log } from '../math/functions.js';
import { type Point, fitLogLog } from '../math/line.js';
import { type Evidence, inkImage, logLogChart } from './evidence.js';
import type { Judgement, Measure } from './measure.js';
import { otsuThreshold } from './otsu.js';
import type { Picture } from './picture.js';

const PREFERRED_DIMENSION = 1.35;

/** Counts the boxes that hold ink, in a grid of this many columns and rows that is stretched over `span` pixels each way. */
type BoxCounter = (columns: number, rows: number, span?: Size) => number;

/** The point of the log-log plot for boxes of about this side: their true side, and how many hold ink. */
export type Tiling = (count: BoxCounter, picture: Size, side: number) => Point;

/**
 * Boxes that tile the picture with none left partial. A whole number of them spans the shorter edge. Squares of that side
 * seldom fit the longer edge, so the count is interpolated, as a power law, between the two grids that do.
 */
const evenTiling: Tiling = (count, { width, height }, side) => {
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  const across = Math.round(shorter / side);
  const along = (across * longer) / shorter;
  const countWith = (boxes: number): number => (width < height ? count(across, boxes) : count(boxes, across));
  const fewer = Math.floor(along);
  const inked = countWith(fewer);
  if (fewer === along) return [shorter / across, inked];
  const power = log(countWith(fewer + 1) / inked) / log((fewer + 1) / fewer);
  return [shorter / across, inked * exp(power * log(along / fewer))];
};

/** The pixels whose boxes are counted, as 255 among zeros, and how many they are. */
export interface Marked {
  grid: Uint8Array;
  pixels: number;
}

/** One side of Otsu's threshold. A flat picture has none. */
export function markInk({ kernels, workspace, luminance, histogram, area, ink }: Picture): Marked | undefined {
  const threshold = otsuThreshold(histogram);
  if (threshold === undefined) return undefined;
  const grid = workspace.take(Uint8Array, area);
  return { grid, pixels: kernels.markInk(luminance.byteOffset, area, threshold, ink === 'light', grid.byteOffset) };
}

/** One point for each side 1, 2, 4, ... up to half the shorter edge. */
function boxCounts(picture: Picture, { grid, pixels }: Marked, tiling: Tiling = evenTiling): Point[] {
  const { kernels, workspace, width, height } = picture;
  const [lastColumns, lastRows] = [width, height].map((length) => workspace.take(Uint8Array, length));
  const divide = (lasts: Uint8Array, boxes: number, span: number): number => {
    lasts.fill(0);
    // A pixel lies in the box that holds its centre.
    for (let box = 1; box <= boxes; box++) {
      lasts[Math.min(Math.ceil((box * span) / boxes - 0.5), lasts.length) - 1] = 255;
    }
    return lasts.byteOffset;
  };
  const count: BoxCounter = (columns, rows, span = picture) =>
    kernels.countBoxes(
      grid.byteOffset,
      width,
      height,
      divide(lastColumns, columns, span.width),
      divide(lastRows, rows, span.height),
    );
  const counts: Point[] = [[1, pixels]];
  for (let side = 2; side <= Math.min(width, height) / 2; side *= 2) counts.push(tiling(count, picture, side));
  return counts;
}

/** The box-counting dimension of what is marked, and how near it is to 1.35. There is none under 4 px on a side. */
export function dimensionOf(
  picture: Picture,
  marked?: Marked,
  tiling?: Tiling,
): { dimension: number; frd: number } | undefined {
  const counts = marked ? boxCounts(picture, marked, tiling) : [];
  if (counts.length < 2) return undefined;
  const dimension = Math.abs(fitLogLog(counts).slope);
  return { dimension, frd: Math.max(0, 1 - Math.abs(PREFERRED_DIMENSION - dimension)) };
}

/** What is marked, under its `name`, and its box counts. */
export function explainDimension(picture: Picture, marked: Marked | undefined, name: string): Evidence {
  const points = marked ? boxCounts(picture, marked) : [];
  if (!marked || points.length < 2) return {};
  const labels = { title: 'FRD: box counting', x: 'side of a box, in pixels', y: `boxes that hold ${name}` };
  return { [name]: inkImage(picture, marked.grid), ...logLogChart('boxes', labels, points) };
}

export function judgeDimension(picture: Picture, tiling?: Tiling): Judgement {
  const scores = dimensionOf(picture, markInk(picture), tiling);
  if (scores) return { scores };
  return { scores: { dimension: 0, frd: 0 }, note: 'dimension 0: the picture is flat, or under 4 px on a side' };
}

export const frd: Measure = {
  scores: {
    dimension: { meaning: 'the box-counting dimension of the ink', range: '0 to 2' },
    frd: { meaning: 'how near that dimension is to 1.35', range: '0 to 1' },
  },
  judge: (picture) => judgeDimension(picture),
  explain: (picture) => explainDimension(picture, markInk(picture), 'ink'),
};
