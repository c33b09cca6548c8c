import type { Creature } from '../creature/rollout.js';
import { mean } from '../math/functions.js';
import { type CreatureRecipe, creatureRecipe } from '../recipe/recipe.js';
import type { Evaluator, Result } from './evaluation.js';
import type { TrialSettings } from './settings.js';

/** A creature's recipe, and how it did. All is of its first pose, but for the objective, which is the mean of all. */
export interface Trial extends Result {
  recipe: CreatureRecipe;
  /** One for each pose. */
  rollouts: Result[];
}

export interface Examiner {
  settings: TrialSettings;
  /** The hash of the model that the creatures see through. */
  visionModel: string;
  evaluator: Evaluator;
}

/** Lets a creature paint from each of its starting poses. If any rollout has no objective, neither has the creature. */
export async function tryCreature(
  creature: Creature,
  { settings, visionModel, evaluator }: Examiner,
  descriptors?: string[],
): Promise<Trial> {
  const recipe = creatureRecipe(creature, settings, visionModel);
  const jobs = Array.from({ length: settings.rollouts }, (_, pose) => ({
    recipe: { ...recipe, pose },
    objective: settings.objective,
    ...(descriptors && { descriptors }),
  }));
  const rollouts = await Promise.all(jobs.map((job) => evaluator(job)));
  const objectives = rollouts.flatMap(({ objective }) => objective ?? []);
  return { ...rollouts[0], objective: objectives.length < rollouts.length ? null : mean(objectives), recipe, rollouts };
}
