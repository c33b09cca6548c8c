import { log, sum } from './functions.js';

export type Point = [x: number, y: number];

/** The least-squares line of log y on log x, through two or more points that may be weighted by their x. */
export function fitLogLog(
  points: readonly Point[],
  weightAt: (x: number) => number = () => 1,
): { slope: number; intercept: number } {
  const total = sum(points.map(([x]) => weightAt(x)));
  const average = (term: (logX: number, logY: number) => number): number =>
    sum(points.map(([x, y]) => weightAt(x) * term(log(x), log(y)))) / total;
  const [meanX, meanY] = [average((x) => x), average((_, y) => y)];
  const slope = average((x, y) => (x - meanX) * (y - meanY)) / average((x) => (x - meanX) * (x - meanX));
  return { slope, intercept: meanY - slope * meanX };
}
