import { digColony } from '../crabs/choices.js';
import { type Rollout, rollout } from '../creature/rollout.js';
import type { Physics } from '../creature/world/world.js';
import type { Drawing } from '../drawing/drawing.js';
import { InputError } from '../settings/errors.js';
import type { VisionModel } from '../vision/model.js';
import { ENGINE, requireEngine } from './engine.js';
import { withChoices } from './guidance.js';
import { type CrabRecipe, type CreatureRecipe, type Recipe, type RecipeInput, checkRecipe } from './recipe.js';

/** What a creature needs that the core cannot fetch for itself. */
export interface Supplies {
  physics(): Promise<Physics>;
  visionModel(hash: string): Promise<VisionModel>;
}

/** A drawing with the recipe that made it. */
export interface Artwork {
  recipe: Recipe;
  drawing: Drawing;
}

export async function modelFor(hash: string, supplies: Supplies): Promise<VisionModel> {
  const model = await supplies.visionModel(hash);
  if (model.hash === hash) return model;
  throw new InputError(`The recipe needs vision model ${hash.slice(0, 12)}, but was given ${model.hash.slice(0, 12)}.`);
}

export async function simulate(
  recipe: CreatureRecipe,
  supplies: Supplies,
  keepsTrajectory?: boolean,
): Promise<Rollout> {
  requireEngine(recipe.engine, 'The recipe');
  return rollout(recipe, await modelFor(recipe.visionModel, supplies), await supplies.physics(), keepsTrajectory);
}

export function drawCrabs(recipe: CrabRecipe): Drawing {
  return digColony(recipe.settings, withChoices(recipe).guidance?.choices);
}

/** Makes a recipe's drawing again, mark for mark. Crabs need no supplies. */
export async function draw(given: RecipeInput, supplies?: Supplies): Promise<Drawing> {
  const recipe = checkRecipe(given);
  requireEngine(recipe.engine, 'The recipe');
  if (recipe.artist === 'crabs') return drawCrabs(recipe);
  if (!supplies) throw new InputError('A creature needs physics and a vision model: pass draw() its supplies.');
  return (await simulate(recipe, supplies)).drawing;
}

/** A recipe as it is written to a file: in the newest format, with every setting and a guide's choices. */
export function toStore(given: RecipeInput): Recipe {
  if (given.artist === 'creature') return given;
  const recipe = checkRecipe(given) as CrabRecipe;
  // Another engine's guide would choose otherwise.
  return recipe.engine === ENGINE ? withChoices(recipe) : recipe;
}
