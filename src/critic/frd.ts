// The fractal dimension measure (Richter, Eq. 4).
import type { Size } from '../drawing/page.js';
import { exp, log } from '../math/functions.js';
import { type Point, fitLogLog } from '../math/line.js';
import { type Evidence, fittedSeries, inkImage } from './evidence.js';
import type { Judgement, Measure } from './measure.js';
import type { Picture } from './picture.js';

const PREFERRED_DIMENSION = 1.35;

/** The level at or below which a pixel is dark, by Otsu's method. A flat picture has none. */
function otsuThreshold({ histogram, area, meanLuminance }: Picture): number | undefined {
  const total = Math.round(meanLuminance * area);
  let best: { level?: number; variance: number } = { variance: 0 };
  for (let level = 0, dark = 0, darkTotal = 0; level < 255; level++) {
    dark += histogram[level];
    darkTotal += histogram[level] * level;
    if (dark === 0 || dark === area) continue;
    const gap = darkTotal / dark - (total - darkTotal) / (area - dark);
    const variance = dark * (area - dark) * gap * gap;
    if (variance > best.variance) best = { level, variance };
  }
  return best.level;
}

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

/** One point for each side 1, 2, 4, ... up to half the shorter edge. */
function boxCounts(picture: Picture, tiling: Tiling = evenTiling): Point[] {
  const { kernels, workspace, luminance, width, height, area } = picture;
  const threshold = otsuThreshold(picture);
  if (threshold === undefined) return [];
  const [grid, lastColumns, lastRows] = [area, width, height].map((length) => workspace.take(Uint8Array, length));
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
  const counts: Point[] = [
    [1, kernels.markInk(luminance.byteOffset, area, threshold, picture.ink === 'light', grid.byteOffset)],
  ];
  for (let side = 2; side <= Math.min(width, height) / 2; side *= 2) counts.push(tiling(count, picture, side));
  return counts;
}

export function judgeDimension(picture: Picture, tiling?: Tiling): Judgement {
  const counts = boxCounts(picture, tiling);
  if (counts.length < 2) {
    return { scores: { dimension: 0, frd: 0 }, note: 'dimension 0: the picture is flat, or under 4 px on a side' };
  }
  const dimension = Math.abs(fitLogLog(counts).slope);
  return { scores: { dimension, frd: Math.max(0, 1 - Math.abs(PREFERRED_DIMENSION - dimension)) } };
}

export const frd: Measure = {
  scores: {
    dimension: { meaning: 'the box-counting dimension of the ink', range: '0 to 2' },
    frd: { meaning: 'how near that dimension is to 1.35', range: '0 to 1' },
  },
  judge: (picture) => judgeDimension(picture),
  explain(picture): Evidence {
    const points = boxCounts(picture);
    if (points.length < 2) return {};
    const threshold = Number(otsuThreshold(picture));
    const data = { name: 'this picture', points };
    return {
      ink: inkImage(
        picture,
        picture.luminance.map((level) => (level <= threshold === (picture.ink === 'dark') ? 255 : 0)),
      ),
      boxes: {
        title: 'FRD: box counting',
        style: 'log-log',
        x: 'side of a box, in pixels',
        y: 'boxes that hold ink',
        data,
        model: fittedSeries(points),
      },
    };
  },
};
