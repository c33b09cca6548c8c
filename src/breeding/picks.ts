// Picks teach a taste: a pick is rated 1, and the rest of its brood 0.
import { type Lesson, learnTaste, LEAST_RATED } from '../critic/learning.js';
import type { Scores } from '../critic/measure.js';
import { measureList } from '../critic/measures.js';
import type { Image } from '../critic/resize.js';
import { scoresForTaste } from '../critic/taste.js';

/** A breeder's taste sees what she sees. */
export const SEEN = { view: 'styled', side: 384 } as const;

/** Few enough to be quick, and to be learnt from a few dozen picks. */
const MEASURES = measureList.parse(
  'rrz,gcf,symmetry,contrast,entropy,colour_entropy,edge_density,fourier_slope,balance,colourfulness,frd_boundary,toolbox_colour',
);

/** The scores of a picture that `imageForTaste` has painted as `SEEN`. */
export function scoresForPicks(image: Image): Scores {
  return scoresForTaste(image, MEASURES, SEEN.side);
}

/** A brood as it was shown. */
export type Shown = { scores: Scores; isPicked: boolean }[];

/** What the picks teach. A brood says nothing if all of it was picked, or none, and with too few pictures there is no lesson. */
export function learnFromPicks(broods: readonly Shown[]): Lesson | undefined {
  const rated = broods.flatMap((brood, group) =>
    new Set(brood.map(({ isPicked }) => isPicked)).size < 2
      ? []
      : brood.map(({ scores, isPicked }) => ({ scores, rating: Number(isPicked), group })),
  );
  return rated.length < LEAST_RATED ? undefined : learnTaste(rated, SEEN);
}
