// Mirror symmetry as the correlation of a picture's halves, after Mayer and Landwehr (2018).
import { clamp } from '../math/functions.js';
import type { Measure } from './measure.js';

/** Pearson's correlation of the first half of every line with its mirror image. Steps are along a line and between lines. */
function mirrorCorrelation(
  levels: Uint8Array,
  length: number,
  step: number,
  lines: number,
  lineStep: number,
): number | null {
  const half = Math.floor(length / 2);
  let [sumA, sumB, squaresA, squaresB, products] = [0, 0, 0, 0, 0];
  for (let line = 0; line < lines; line++) {
    for (let i = 0; i < half; i++) {
      const a = levels[line * lineStep + i * step];
      const b = levels[line * lineStep + (length - 1 - i) * step];
      sumA += a;
      sumB += b;
      squaresA += a * a;
      squaresB += b * b;
      products += a * b;
    }
  }
  const [meanA, meanB] = [sumA / (half * lines), sumB / (half * lines)];
  const spread = Math.sqrt((squaresA - sumA * meanA) * (squaresB - sumB * meanB));
  return spread > 0 ? clamp((products - sumA * meanB) / spread, -1, 1) : null;
}

export const symmetry: Measure = {
  scores: {
    symmetry: { meaning: 'how well the left half correlates with the mirrored right', range: '-1 to 1' },
    symmetry_tb: { meaning: 'the same for the top and bottom halves', range: '-1 to 1' },
  },
  judge({ luminance, width, height }) {
    const scores = {
      symmetry: mirrorCorrelation(luminance, width, 1, height, width),
      symmetry_tb: mirrorCorrelation(luminance, height, width, width, 1),
    };
    return { scores, ...(Object.values(scores).includes(null) && { note: 'no symmetry: a half is flat' }) };
  },
};
