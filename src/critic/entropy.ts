// Shannon's entropy (1948) of the luminance histogram.
import { log, sum } from '../math/functions.js';
import type { Measure } from './measure.js';

/** In bits. */
export function entropyOf(counts: Int32Array | Float64Array): number {
  const total = sum(counts);
  let nats = 0;
  for (const count of counts) if (count > 0) nats += count * log(total / count);
  return nats / total / Math.LN2;
}

export const entropy: Measure = {
  scores: { entropy: { meaning: 'the entropy of the 256 luminance levels, in bits', range: '0 to 8' } },
  judge: ({ histogram }) => ({ scores: { entropy: entropyOf(histogram) } }),
};
