import { deviation, median, quantile } from 'd3-array';
import { log, mean, sum, tanh } from './functions.js';
import type { Point } from './line.js';
import { Random } from './random.js';

const RESAMPLES = 500;

/** An estimate and its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const NORMAL_95 = 1.959964;

/** Student's t for a 95% interval. From 3 degrees of freedom, it is the series of Abramowitz and Stegun, 26.7.5. */
function studentsT(freedom: number): number {
  if (freedom < 3) return freedom < 2 ? 12.706 : 4.303;
  return NORMAL_95 + (2.372271 + (2.822499 + (2.55585 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

/** The mean, with an interval by Student's t. */
export function meanEstimate(values: readonly number[]): Estimate {
  const [value, reach] = [
    mean(values),
    (studentsT(values.length - 1) * (deviation(values) ?? 0)) / Math.sqrt(values.length),
  ];
  return { value, low: value - reach, high: value + reach };
}

/** The median, with a percentile bootstrap. The same values always give the same interval. */
export function medianEstimate(values: readonly number[]): Estimate {
  const value = median(values) ?? NaN;
  if (values.length < 2) return { value, low: value, high: value };
  const random = Random.of('bootstrap');
  const medians = Array.from({ length: RESAMPLES }, () => median(values.map(() => random.pick(values))));
  return { value, low: Number(quantile(medians, 0.025)), high: Number(quantile(medians, 0.975)) };
}

/** Pearson's r. It is `null` where either coordinate does not vary. */
export function correlation(points: readonly Point[]): number | null {
  const [meanX, meanY] = [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
  const total = (term: (x: number, y: number) => number): number =>
    sum(points.map(([x, y]) => term(x - meanX, y - meanY)));
  const spread = Math.sqrt(total((x) => x * x) * total((_, y) => y * y));
  return spread > 0 ? total((x, y) => x * y) / spread : null;
}

/** Pearson's r, or 0 where a coordinate does not vary, with an interval by Fisher's transformation. */
export function correlationEstimate(points: readonly Point[]): Estimate {
  const value = correlation(points) ?? 0;
  const [centre, reach] = [log((1 + value) / Math.max(1 - value, 0)) / 2, NORMAL_95 / Math.sqrt(points.length - 3)];
  return { value, low: tanh(centre - reach), high: tanh(centre + reach) };
}
