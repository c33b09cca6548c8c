// Shannon's entropy (1948) of the luminance histogram.
import { log, sum } from '../math/functions.js';
import type { Measure } from './measure.js';

/** In bits. */
export function entropyOf(counts: Int32Array): number {
  const total = sum(counts);
  return sum(Array.from(counts, (count) => (count > 0 ? count * log(total / count) : 0))) / total / Math.LN2;
}

export const entropy: Measure = {
  scores: { entropy: { meaning: 'the entropy of the 256 luminance levels, in bits', range: '0 to 8' } },
  judge: ({ histogram }) => ({ scores: { entropy: entropyOf(histogram) } }),
};
