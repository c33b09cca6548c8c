// RMS contrast (Peli, 1990).
import { sum } from '../math/functions.js';
import type { Measure } from './measure.js';

export const contrast: Measure = {
  scores: {
    contrast: { meaning: 'RMS contrast: the standard deviation of luminance, with white as 1', range: '0 to 0.5' },
  },
  judge({ histogram, area, meanLuminance }) {
    const squares = sum(
      Array.from(histogram, (count, level) => count * (level - meanLuminance) * (level - meanLuminance)),
    );
    return { scores: { contrast: Math.sqrt(squares / area) / 255 } };
  },
};
