import { log, sum } from './functions.js';

export type Point = [x: number, y: number];

interface Line {
  slope: number;
  intercept: number;
}

/** The least-squares line through points that may each have a weight. Its slope is NaN with fewer than two. */
export function fitLine(points: readonly Point[], weights: readonly number[] = points.map(() => 1)): Line {
  const total = sum(weights);
  const average = (term: (x: number, y: number) => number): number =>
    sum(points.map(([x, y], i) => weights[i] * term(x, y))) / total;
  const [meanX, meanY] = [average((x) => x), average((_, y) => y)];
  const slope = average((x, y) => (x - meanX) * (y - meanY)) / average((x) => (x - meanX) * (x - meanX));
  return { slope, intercept: meanY - slope * meanX };
}

/** The least-squares line of log y on log x, through points that may be weighted by their x. */
export function fitLogLog(points: readonly Point[], weightAt: (x: number) => number = () => 1): Line {
  return fitLine(
    points.map(([x, y]) => [log(x), log(y)]),
    points.map(([x]) => weightAt(x)),
  );
}
