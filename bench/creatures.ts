import type { Job } from '../src/evolution/evaluation.js';
import { Random } from '../src/math/random.js';
import { readJson } from '../src/files/files.js';
import { type CreatureRecipe, checkRecipe } from '../src/recipe/recipe.js';

/** An evolved creature, which paints densely. */
export const EVOLVED = checkRecipe(await readJson('examples/hexapod.json')) as CreatureRecipe;

/** A job for a near relative of the evolved creature, such as a late generation holds. */
export function relativeOf(seed: number, settings: Partial<CreatureRecipe['settings']> = {}): Job {
  const random = Random.of(seed, 'relative');
  const weights = EVOLVED.weights.map((weight) => random.normal(weight, 0.02));
  return { recipe: { ...EVOLVED, weights, settings: { ...EVOLVED.settings, ...settings } }, objective: 'fitness' };
}
