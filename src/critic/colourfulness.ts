// Hasler and Süsstrunk's third metric of colourfulness (2003).
import type { Measure } from './measure.js';

export const colourfulness: Measure = {
  scores: { colourfulness: { meaning: 'the spread and strength of the opponent colours', range: '0 to about 300' } },
  judge({ data, area }) {
    let [redGreen, yellowBlue, squares] = [0, 0, 0];
    for (let at = 0; at < data.length; at += 4) {
      const rg = data[at] - data[at + 1];
      const yb = (data[at] + data[at + 1]) / 2 - data[at + 2];
      redGreen += rg;
      yellowBlue += yb;
      squares += rg * rg + yb * yb;
    }
    const squaredMean = (redGreen / area) * (redGreen / area) + (yellowBlue / area) * (yellowBlue / area);
    return {
      scores: { colourfulness: Math.sqrt(Math.max(squares / area - squaredMean, 0)) + 0.3 * Math.sqrt(squaredMean) },
    };
  },
};
