// A creature in parts, for those who step it themselves.
import { growBody } from '../creature/body/body.js';
import { Environment, type EnvironmentSpec } from '../creature/environment.js';
import { POLICIES } from '../creature/policies/policies.js';
import type { Policy } from '../creature/policies/policy.js';
import { weightNamesOf } from '../creature/policies/weights.js';
import { spacesOf } from '../creature/spaces.js';
import { type Supplies, modelFor } from './draw.js';
import { type CreatureRecipe, type EnvironmentSettings, checkCreature, environmentSpec } from './recipe.js';

function specOf(given: CreatureRecipe | EnvironmentSettings): EnvironmentSpec & { visionModel: string } {
  return 'artist' in given ? checkCreature(given) : environmentSpec(given);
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
  const { body, settings, weights } = checkCreature(recipe);
  return POLICIES[settings.policy].create(weights, spacesOf(growBody(body), settings));
}

/** How many weights a recipe with these settings has. */
export function weightCount(given: CreatureRecipe | EnvironmentSettings = {}): number {
  const { body, settings } = specOf(given);
  return weightNamesOf(growBody(body), settings).length;
}
