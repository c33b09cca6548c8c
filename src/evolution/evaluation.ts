import * as z from 'zod';
import type { Rollout } from '../creature/rollout.js';
import { type Supplies, simulate } from '../recipe/draw.js';
import { type CreatureRecipe, creatureRecipeSchema } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { group } from '../settings/fields.js';
import { isDescriptor } from './descriptors.js';
import { type ObjectiveFunction, type Verdict, judgePainting, withScore } from './objective.js';

const jobSchema = group({
  recipe: creatureRecipeSchema,
  objective: z.string(),
  descriptors: z.array(z.string().refine(isDescriptor, { error: 'a descriptor' })).optional(),
});

/** One rollout to do. It is plain data, so it can go to another thread. */
export interface Job {
  recipe: CreatureRecipe;
  objective: string;
  /** The names of more scores that are wanted. */
  descriptors?: string[];
}

/** An unstable rollout has no objective, and so ranks last. */
export type Result = Rollout & Verdict;

/** Does jobs somewhere. It is handed a whole generation's at once. */
export type Evaluator = (job: Job) => Promise<Result>;

/** A rollout and its score, in this thread. Every evaluator comes down to this, so it is here that a job is validated. */
export async function evaluate(job: Job, supplies: Supplies, own?: ObjectiveFunction): Promise<Result> {
  const { recipe, objective, descriptors = [] } = check(jobSchema, job, 'A job');
  const made = await simulate(recipe, supplies);
  const verdict = await judgePainting(made.drawing, objective, own);
  const scores = descriptors.reduce((known, name) => withScore(known, name, made.drawing), verdict.scores);
  return { ...made, ...verdict, scores, objective: made.unstable ? null : verdict.objective };
}
