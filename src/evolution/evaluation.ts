import { measure } from '../critic/critic.js';
import { FITNESS_SIDE } from '../critic/fitness.js';
import type { Judgement } from '../critic/measure.js';
import { MEASURE_OF_SCORE } from '../critic/measures.js';
import type { Drawing } from '../drawing/drawing.js';
import { Raster } from '../drawing/raster.js';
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

const painting = new Raster({ width: FITNESS_SIDE, height: FITNESS_SIDE });

/** A rollout and its score, in this thread. Every evaluator comes down to this. */
export async function evaluate({ recipe, objective }: Job, supplies: Supplies): Promise<Result> {
  const { drawing, unstable } = await simulate(recipe, supplies);
  const judgement = measure(painting.prime(drawing).paint(drawing.marks), [
    ...new Set(['fitness', MEASURE_OF_SCORE[objective]] as const),
  ]);
  return { ...judgement, objective: unstable ? null : judgement.scores[objective], unstable, drawing };
}
