// A creature in parts, for those who step it themselves.
import { growBody } from '../creature/body/body.js';
import { Environment, type EnvironmentSpec } from '../creature/environment.js';
import { POLICIES } from '../creature/policies/policies.js';
import type { Policy } from '../creature/policies/policy.js';
import { weightNamesOf } from '../creature/policies/weights.js';
import { spacesOf } from '../creature/spaces.js';
import { InputError } from '../settings/errors.js';
import { type Supplies, modelFor } from './draw.js';
import { type CreatureRecipe, type EnvironmentSettings, checkRecipe, environmentSpec } from './recipe.js';

function creatureOf(given: unknown): CreatureRecipe {
  const recipe = checkRecipe(given);
  if (recipe.artist !== 'creature') throw new InputError('The recipe is of crabs, but only a creature can be stepped.');
  return recipe;
}

function specOf(given: CreatureRecipe | EnvironmentSettings): EnvironmentSpec & { visionModel: string } {
  return 'artist' in given ? creatureOf(given) : environmentSpec(given);
}

/** The environment of a recipe, or of settings such as `{ body: 'tripod', seconds: 30 }`. */
export async function createEnvironment(
  given: CreatureRecipe | EnvironmentSettings,
  supplies: Supplies,
): Promise<Environment> {
  const spec = specOf(given);
  return new Environment(spec, await modelFor(spec.visionModel, supplies), await supplies.physics());
}

/** A recipe's policy, for one rollout. */
export function createPolicy(recipe: CreatureRecipe): Policy {
  const { body, settings, weights } = creatureOf(recipe);
  return POLICIES[settings.policy].create(weights, spacesOf(growBody(body), settings));
}

/** How many weights a recipe with these settings has. */
export function weightCount(given: CreatureRecipe | EnvironmentSettings = {}): number {
  const { body, settings } = specOf(given);
  return weightNamesOf(growBody(body), settings).length;
}
