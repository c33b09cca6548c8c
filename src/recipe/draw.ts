import { drawColony } from '../crabs/guide.js';
import { type Rollout, type Watcher, rollout } from '../creature/rollout.js';
import type { Physics } from '../creature/world.js';
import type { Drawing } from '../drawing/drawing.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import type { VisionModel } from '../vision/model.js';
import { requireEngine } from './engine.js';
import { type CreatureRecipe, type Recipe, creatureRecipeSchema } from './recipe.js';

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

export async function simulate(recipe: CreatureRecipe, supplies: Supplies, watch?: Watcher): Promise<Rollout> {
  requireEngine(recipe.engine, 'The recipe');
  const model = await supplies.visionModel(recipe.visionModel);
  if (model.hash !== recipe.visionModel) {
    throw new InputError(
      `The recipe needs vision model ${recipe.visionModel.slice(0, 12)}, but was given ${model.hash.slice(0, 12)}.`,
    );
  }
  return rollout(recipe, model, await supplies.physics(), watch);
}

/** Makes a recipe's drawing again, mark for mark. Crabs need no supplies. */
export async function draw(recipe: Recipe, supplies?: Supplies): Promise<Drawing> {
  requireEngine(recipe.engine, 'The recipe');
  if (recipe.artist === 'crabs') return drawColony(recipe.settings);
  if (!supplies) throw new InputError('A creature needs physics and a vision model: pass draw() its supplies.');
  return (await simulate(check(creatureRecipeSchema, recipe, 'The recipe'), supplies)).drawing;
}
