import { mean, sum } from './functions.js';

export type Point = [x: number, y: number];

export interface Line {
  slope: number;
  intercept: number;
}

/** The least-squares line through two or more points. */
export function fitLine(points: readonly Point[]): Line {
  const [meanX, meanY] = [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
  const slope =
    sum(points.map(([x, y]) => (x - meanX) * (y - meanY))) / sum(points.map(([x]) => (x - meanX) * (x - meanX)));
  return { slope, intercept: meanY - slope * meanX };
}
