// Ross, Ralph and Zong's bell curve measure (Richter, Eq. 3).
import { exp, log, sum } from '../math/functions.js';
import type { Point } from '../math/line.js';
import type { Evidence } from './evidence.js';
import type { Measure } from './measure.js';
import type { Picture } from './picture.js';

const BINS = 100;
const NO_BOUND = 0x7fffffff;

/** How the responses to colour gradients are spread over 100 bins, and the logarithm of the bell curve that fits. */
interface GradientCurve {
  shares: number[];
  logBell: number[];
}

/** A Gaussian at the bins' centres that sums to 1. It stays in logarithms, so that no bin is 0. */
function logGaussian(mean: number, variance: number): number[] {
  const exponents = Array.from(
    { length: BINS },
    (_, bin) => (-(bin + 0.5 - mean) * (bin + 0.5 - mean)) / (2 * variance),
  );
  const peak = Math.max(...exponents);
  const logTotal = log(sum(exponents.map((exponent) => exp(exponent - peak))));
  return exponents.map((exponent) => exponent - peak - logTotal);
}

/** There is no curve for a picture with fewer than two distinct gradients. */
function gradientCurve({ data, width, height, kernels, workspace }: Picture): GradientCurve | undefined {
  const gradients = workspace.take(Int32Array, (width + 3) * height).byteOffset;
  const count = kernels.listGradients(data.byteOffset, width, height, gradients);
  const greatest = kernels.greatestGradient(gradients, count, NO_BOUND);
  if (kernels.greatestGradient(gradients, count, greatest) === 0) return undefined;

  const sums = workspace.take(Float64Array, BINS + 2);
  kernels.sumResponses(gradients, count, greatest, sums.byteOffset);
  // Every statistic is weighted by the response itself.
  const weight = sum(sums.subarray(0, BINS));
  const mean = sums[BINS] / weight;
  // The floor only keeps rounding from making the variance of nearly equal responses 0.
  const variance = Math.max(sums[BINS + 1] / weight - mean * mean, 1e-12);
  return {
    shares: Array.from(sums.subarray(0, BINS), (total) => total / weight),
    logBell: logGaussian(mean, variance),
  };
}

export const rrz: Measure = {
  scores: { rrz: { meaning: 'how far the colour gradients are from a bell curve', range: '0 and up' } },
  judge(picture) {
    const curve = gradientCurve(picture);
    if (!curve) return { scores: { rrz: 0 }, note: 'RRZ 0: fewer than two distinct gradients' };
    return {
      scores: {
        rrz: sum(curve.shares.map((share, bin) => (share > 0 ? share * (log(share) - curve.logBell[bin]) : 0))),
      },
    };
  },
  explain(picture): Evidence {
    const curve = gradientCurve(picture);
    if (!curve) return {};
    const byBin = (shares: number[]): Point[] => shares.map((share, bin) => [bin + 0.5, share]);
    const [data, model] = [
      { name: 'this picture', points: byBin(curve.shares) },
      { name: 'bell curve', points: byBin(curve.logBell.map(exp)) },
    ];
    return {
      gradients: {
        title: 'RRZ: colour gradients',
        style: 'bars',
        x: 'response, with the strongest as 100',
        y: 'weighted share',
        data,
        model,
      },
    };
  },
};
