import type * as z from 'zod';
import { creatureSettings } from '../creature/rollout.js';
import { MEASURE_OF_SCORE } from '../critic/measures.js';
import { cmaSettings } from '../search/cma.js';
import { group, keyOf, seed, wholeNumber } from '../settings/fields.js';

/** Every setting of a run. The defaults are the paper's experiment. */
export const evolutionSettings = group({
  ...creatureSettings.shape,
  generations: wholeNumber(1, 1_000_000).default(350).describe('generations in all'),
  ...cmaSettings.shape,
  objective: keyOf(MEASURE_OF_SCORE).default('fitness').describe('the score to raise'),
  seed,
});

export type EvolutionSettings = z.output<typeof evolutionSettings>;
