import type * as z from 'zod';
import { creatureSettings } from '../creature/settings.js';
import { cmaSettings } from '../search/cma.js';
import { group, seed, wholeNumber } from '../settings/fields.js';
import { objectiveSchema } from './objective.js';

/** Every setting of a run. The defaults are the paper's experiment. */
export const evolutionSettings = group({
  ...creatureSettings.shape,
  generations: wholeNumber(1, 1_000_000).default(350).describe('generations in all'),
  ...cmaSettings.shape,
  objective: objectiveSchema.default('fitness'),
  seed,
});

export type EvolutionSettings = z.output<typeof evolutionSettings>;
