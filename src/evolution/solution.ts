// What a search proposes.
import * as z from 'zod';
import { growBody } from '../creature/body/body.js';
import { genomeSchema } from '../creature/body/genome.js';
import { carried, weightNamesOf, weightSources } from '../creature/policies/weights.js';
import type { Creature } from '../creature/rollout.js';
import { type CreatureSettings, creatureSettings } from '../creature/settings.js';
import { type Style, styleSettings } from '../media/style.js';
import { type CreatureRecipe, recipeOf, withStyle } from '../recipe/recipe.js';
import type { EvolutionSettings } from './settings.js';

export interface Solution extends Creature {
  /** If it was bred: its own settings and style, in place of the run's. The picture stays the run's. */
  traits?: { settings: CreatureSettings; style?: Style };
}

export const solutionSchema: z.ZodType<Solution> = z.object({
  body: genomeSchema,
  weights: z.array(z.number()),
  traits: z.object({ settings: creatureSettings, style: styleSettings.optional() }).optional(),
});

/** Where a run starts: at the champion that its settings name, or else at weights of 0. */
export function firstSolution(settings: EvolutionSettings): Solution {
  const { body, from } = settings;
  const earlier = from ? weightNamesOf(growBody(from.body), from.settings) : [];
  const sources = weightSources(earlier, weightNamesOf(growBody(body), settings));
  return { body, weights: carried(from?.weights ?? [], sources) };
}

export function recipeOfSolution(
  solution: Solution,
  run: CreatureSettings & Style,
  visionModel: string,
): CreatureRecipe {
  const { traits } = solution;
  const settings = traits ? { ...traits.settings, ...(run.picture && { picture: run.picture }) } : run;
  const { medium, inks, ground } = traits ? (traits.style ?? {}) : run;
  return withStyle(recipeOf(solution, settings, visionModel), { medium, inks, ground });
}

/** A creature that was bred, with its traits. */
export function solutionOf({ body, weights, settings, style }: CreatureRecipe): Solution {
  return { body, weights, traits: { settings: { ...settings, picture: undefined }, style } };
}
