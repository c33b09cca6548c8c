// The fractal dimension measure (Richter, Eq. 4).
import { type Point, fitLogLog } from '../math/line.js';
import { type Evidence, fittedSeries, inkImage } from './evidence.js';
import type { Measure } from './measure.js';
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

/** For sides 1, 2, 4, ... up to half the shorter edge: the side, and how many boxes of that side hold ink. */
function boxCounts(picture: Picture): Point[] {
  const { kernels, workspace, luminance, area } = picture;
  const threshold = otsuThreshold(picture);
  if (threshold === undefined) return [];
  let { width, height } = picture;
  let grid = workspace.take(Uint8Array, area);
  const counts: Point[] = [
    [1, kernels.markInk(luminance.byteOffset, area, threshold, picture.ink === 'light', grid.byteOffset)],
  ];
  for (let side = 2; side <= Math.min(picture.width, picture.height) / 2; side *= 2) {
    const merged = workspace.take(Uint8Array, Math.ceil(width / 2) * Math.ceil(height / 2));
    counts.push([side, kernels.mergeBoxes(grid.byteOffset, width, height, merged.byteOffset)]);
    [grid, width, height] = [merged, Math.ceil(width / 2), Math.ceil(height / 2)];
  }
  return counts;
}

export const frd: Measure = {
  scores: {
    dimension: { meaning: 'the box-counting dimension of the ink', range: '0 to 2' },
    frd: { meaning: 'how near that dimension is to 1.35', range: '0 to 1' },
  },
  judge(picture) {
    const counts = boxCounts(picture);
    if (counts.length < 2) {
      return { scores: { dimension: 0, frd: 0 }, note: 'dimension 0: the picture is flat, or under 4 px on a side' };
    }
    const dimension = Math.abs(fitLogLog(counts).slope);
    return { scores: { dimension, frd: Math.max(0, 1 - Math.abs(PREFERRED_DIMENSION - dimension)) } };
  },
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
