// Shannon's entropy (1948) of the luminance histogram.
import { log } from '../math/functions.js';
import type { Measure } from './measure.js';

/** In bits. */
export function entropyOf(counts: Int32Array | Float64Array): number {
  let total = 0;
  let nats = 0;
  for (let i = 0; i < counts.length; i++) total += counts[i];
  for (let i = 0; i < counts.length; i++) if (counts[i] > 0) nats += counts[i] * log(total / counts[i]);
  return nats / total / Math.LN2;
}

export const entropy: Measure = {
  scores: { entropy: { meaning: 'the entropy of the 256 luminance levels, in bits', range: '0 to 8' } },
  judge: ({ histogram }) => ({ scores: { entropy: entropyOf(histogram) } }),
};
