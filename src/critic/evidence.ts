import type { Size } from '../drawing/page.js';
import { exp, pow, sum } from '../math/functions.js';
import { type Point, fitLogLog } from '../math/line.js';

export interface Series {
  name: string;
  points: Point[];
}

/** What was measured, as bars or as dots on logarithmic axes, against a line for what it is compared with. */
export interface Chart {
  title: string;
  style: 'bars' | 'log-log';
  x: string;
  y: string;
  data: Series;
  model: Series;
}

/** One level a pixel, to be shown black on white. */
export interface InkImage extends Size {
  ink: Uint8Array;
}

/** What a measure saw, by name. */
export type Evidence = Record<string, Chart | InkImage>;

/** A copy of levels that outlasts the picture they were taken from. */
export function inkImage({ width, height }: Size, levels: Uint8Array): InkImage {
  return { width, height, ink: levels.slice() };
}

type Labels = Pick<Chart, 'title' | 'x' | 'y'>;

/** Points with their power law, under a name. With fewer than two there is nothing to show. */
export function logLogChart(name: string, labels: Labels, points: Point[]): Evidence {
  if (points.length < 2) return {};
  return {
    [name]: { ...labels, style: 'log-log', data: { name: 'this picture', points }, model: fittedSeries(points) },
  };
}

/** The shares of a histogram, against equal ones. */
export function sharesChart(labels: Labels, histogram: Float64Array): Chart {
  const total = sum(histogram);
  const points = Array.from(histogram, (weight, bin): Point => [bin, weight / total]);
  const model = { name: 'all equal', points: points.map(([bin]): Point => [bin, 1 / points.length]) };
  return { ...labels, style: 'bars', data: { name: 'this picture', points }, model };
}

/** The power law that fits some points. */
export function fittedSeries(points: Point[], weightAt?: (x: number) => number): Series {
  const { slope, intercept } = fitLogLog(points, weightAt);
  return { name: `fitted slope ${slope.toFixed(3)}`, points: points.map(([x]) => [x, exp(intercept) * pow(x, slope)]) };
}
