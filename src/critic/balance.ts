// The balance score of Wilson and Chatterjee (2005), as Hübner and Fillinger (2016) compute it.
import { clamp, sum } from '../math/functions.js';
import type { Measure } from './measure.js';

/** A straight line across the picture: where `across` u + `down` v is 0, with u and v from -1/2 to 1/2. */
interface Axis {
  across: number;
  down: number;
  /** The band within this of the axis holds half of the picture's area. */
  inner: number;
}

const AXES: Axis[] = [
  { across: 1, down: 0, inner: 1 / 4 },
  { across: 0, down: 1, inner: 1 / 4 },
  { across: 1, down: 1, inner: 1 - Math.SQRT1_2 },
  { across: 1, down: -1, inner: 1 - Math.SQRT1_2 },
];

/** The ink where an axis's coordinate is below `bound`. A pixel that the bound crosses is shared between the sides. */
function inkBelow(ink: Uint8Array, width: number, height: number, { across, down }: Axis, bound: number): number {
  const pixelsAUnit = 1 / Math.max(Math.abs(across) / width, Math.abs(down) / height);
  const step = (across / width) * pixelsAUnit;
  let total = 0;
  for (let y = 0; y < height; y++) {
    const first = 0.5 + (bound - across * (0.5 / width - 0.5) - down * ((y + 0.5) / height - 0.5)) * pixelsAUnit;
    // A pixel's share falls from `first` by `step`, so the row is whole pixels, then a few shared, then none.
    const whole = step === 0 ? 0 : clamp(Math.floor((first - 1) / step) + 1, 0, width);
    const end = step === 0 ? (first > 0 ? width : 0) : clamp(Math.ceil(first / step), 0, width);
    for (let x = 0; x < whole; x++) total += ink[y * width + x];
    for (let x = whole; x < end; x++) total += ink[y * width + x] * Math.min(first - x * step, 1);
  }
  return total;
}

export const balance: Measure = {
  scores: {
    balance: { meaning: 'how unevenly the ink lies about four axes, in percent: 0 is balanced', range: '0 to 100' },
  },
  judge(picture) {
    const { width, height, area, meanLuminance } = picture;
    const total = area * (picture.ink === 'dark' ? 255 - meanLuminance : meanLuminance);
    if (total === 0) return { scores: { balance: null }, note: 'no balance: there is no ink' };
    const ink = picture.inkLevels();
    const imbalances = AXES.flatMap((axis) => {
      const [before, middle, after] = [-axis.inner, 0, axis.inner].map(
        (bound) => inkBelow(ink, width, height, axis, bound) / total,
      );
      // One side against the other, and the inner band against the outer two.
      return [middle, after - before].map((share) => Math.abs(2 * share - 1));
    });
    return { scores: { balance: (100 * sum(imbalances)) / imbalances.length } };
  },
};
