// Benford's law measure (Richter, Eq. 2, with the absolute value that it omits).
import { sum } from '../math/functions.js';
import type { Point } from '../math/line.js';
import type { Measure } from './measure.js';
import type { Picture } from './picture.js';

const BENFORD: readonly number[] = [0.301, 0.176, 0.125, 0.097, 0.079, 0.067, 0.058, 0.051, 0.046];
/** The distance of a flat picture, which is the greatest there is. */
const FARTHEST = 1.398;

/** The shares of the pixels in nine bins of luminance, largest first. */
function sortedShares({ histogram, area }: Picture): number[] {
  const bins = BENFORD.map(() => 0);
  histogram.forEach((count, level) => (bins[Math.floor((9 * level) / 256)] += count));
  return bins.map((count) => count / area).sort((a, b) => b - a);
}

export const bfl: Measure = {
  scores: { bfl: { meaning: "how nearly the luminance histogram follows Benford's law", range: '0 to 1' } },
  judge(picture) {
    const shares = sortedShares(picture);
    const distance = sum(shares.map((share, bin) => Math.abs(share - BENFORD[bin])));
    return { scores: { bfl: shares[0] === 1 ? 0 : 1 - distance / FARTHEST } };
  },
  explain(picture) {
    const byRank = (shares: readonly number[]): Point[] => shares.map((share, bin) => [bin + 1, share]);
    const [data, model] = [
      { name: 'this picture', points: byRank(sortedShares(picture)) },
      { name: "Benford's law", points: byRank(BENFORD) },
    ];
    return {
      histogram: {
        title: 'BFL: luminance histogram',
        style: 'bars',
        x: 'bin, fullest first',
        y: 'share of pixels',
        data,
        model,
      },
    };
  },
};
