import * as z from 'zod';
import type { Rollout } from '../creature/rollout.js';
import type { Judgement } from '../critic/measure.js';
import { type Supplies, simulate } from '../recipe/draw.js';
import { requirePlugins } from '../recipe/plugins.js';
import { type CreatureRecipe, creatureRecipeSchema } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { group } from '../settings/fields.js';
import { isDescriptor, withScore } from './descriptors.js';
import { type Objective, type ObjectiveFunction, judgePainting, readObjective, taggedObjective } from './objective.js';

const jobSchema = group({
  recipe: creatureRecipeSchema,
  objective: z.preprocess((given) => (typeof given === 'string' ? readObjective(given) : given), taggedObjective),
  descriptors: z.array(z.string().refine(isDescriptor, { error: 'a descriptor' })).optional(),
  trajectory: z.boolean().optional(),
});

/** One rollout to do. It is plain data, so it can go to another thread. */
export interface Job {
  recipe: CreatureRecipe;
  /** As a tagged value, or in the words of `--objective`. */
  objective: Objective | string;
  /** The names of more scores that are wanted. */
  descriptors?: string[];
  /** Whether the result is to have one. */
  trajectory?: boolean;
}

/** A rollout and its scores. */
export interface Result extends Rollout, Judgement {
  /** What the search raises. An unstable rollout has none, and so ranks last. */
  objective: number | null;
}

/** Does jobs somewhere. It is handed a whole generation's at once. */
export type Evaluator = (job: Job) => Promise<Result>;

/** A rollout and its score, in this thread. Every evaluator comes down to this, so it is here that a job is validated. */
export async function evaluate(job: Job, supplies: Supplies, own?: ObjectiveFunction): Promise<Result> {
  requirePlugins(job.recipe, 'A job');
  const { recipe, objective, descriptors = [], trajectory } = check(jobSchema, job, 'A job');
  const made = await simulate(recipe, supplies, trajectory);
  const judged = await judgePainting(made.drawing, objective, own, { ...recipe.settings, style: recipe.style });
  const scores = descriptors.reduce((known, name) => withScore(known, name, made.drawing), judged.scores);
  return { ...made, ...judged, scores, objective: made.unstable ? null : judged.objective };
}
