import { measureDrawing } from '../critic/critic.js';
import { FITNESS_SIDE } from '../critic/fitness.js';
import type { Judgement } from '../critic/measure.js';
import { GOAL_ERROR, readGoal } from '../critic/goal.js';
import type { Drawing } from '../drawing/drawing.js';
import { InputError } from '../settings/errors.js';
import { type Supplies, simulate } from '../recipe/draw.js';
import type { CreatureRecipe } from '../recipe/recipe.js';

/** One rollout to do. It is plain data, so it can go to another thread. */
export interface Job {
  recipe: CreatureRecipe;
  objective: string;
}

export interface Result extends Judgement {
  /** What the search raises. `null` ranks last. */
  objective: number | null;
  unstable: boolean;
  drawing: Drawing;
}

/** Does jobs somewhere. It is handed a whole generation's at once. */
export type Evaluator = (job: Job) => Promise<Result>;

const PAINTING = { width: FITNESS_SIDE, height: FITNESS_SIDE };

/** A rollout and its score, in this thread. Every evaluator comes down to this. */
export async function evaluate({ recipe, objective }: Job, supplies: Supplies): Promise<Result> {
  const goal = readGoal(objective);
  if (!goal) throw new InputError(`The objective is "${objective}", but it must be ${GOAL_ERROR}.`);
  const { drawing, unstable } = await simulate(recipe, supplies);
  const judgement = measureDrawing(drawing, [...new Set(['fitness', goal.measure] as const)], PAINTING);
  return { ...judgement, objective: unstable ? null : goal.merit(judgement.scores), unstable, drawing };
}
