// A painting's score is partly luck. A creature's usual score is its mean over poses that no search has seen.
import { range } from 'd3-array';
import * as z from 'zod';
import { growBody } from '../creature/body/body.js';
import { weightNamesOf } from '../creature/policies/weights.js';
import { SENSES } from '../creature/senses/senses.js';
import type { Scores } from '../critic/measure.js';
import { meanEstimate } from '../math/statistics.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { group } from '../settings/fields.js';
import type { Evaluator, Job } from './evaluation.js';

/** A search counts its poses from 0. A run picks among its best on others, and figures are reported from others again. */
export const FIRST_POSE = { toPick: 3e9, toReport: 4e9 };

export const intervalSchema = group({ mean: z.number(), low: z.number(), high: z.number() });

/** A mean, and its 95% interval. */
export type Interval = z.output<typeof intervalSchema>;

/** For each pose, its scores and its `objective`. */
export type Samples = Scores[];

export async function tryPoses(
  job: Job,
  count: number,
  evaluator: Evaluator,
  first: number = FIRST_POSE.toReport,
): Promise<Samples> {
  return Promise.all(
    range(first, first + count).map(async (pose) => {
      const { scores, objective } = await evaluator({ ...job, recipe: { ...job.recipe, pose } });
      return { objective, ...scores };
    }),
  );
}

/** Of the values that are numbers, if two or more are. */
function intervalOf(values: readonly (number | null | undefined)[]): Interval | null {
  const known = values.flatMap((value) => value ?? []);
  if (known.length < 2) return null;
  const { value: mean, low, high } = meanEstimate(known);
  return { mean, low, high };
}

export function usualScores(samples: Samples): Record<string, Interval | null> {
  return Object.fromEntries(
    Object.keys(samples[0]).map((name) => [name, intervalOf(samples.map((each) => each[name]))]),
  );
}

/** How much higher the first samples' objective is than the second's, pose by pose. */
export function advantageOf(first: Samples, second: Samples): Interval | null {
  return intervalOf(
    first.map(({ objective }, i) =>
      objective === null || second[i].objective === null ? null : objective - second[i].objective,
    ),
  );
}

/** The creature as if its sense gave only zeros. There is none if it is blind already, or if its policy has no weights from the sense. */
export function withEyesClosed(recipe: CreatureRecipe): CreatureRecipe | undefined {
  const { settings, weights } = recipe;
  const readings = SENSES[settings.vision].observations;
  const isSensed = weightNamesOf(growBody(recipe.body), settings).map((name) =>
    readings.includes(name.split(' to ')[0]),
  );
  if (settings.vision === 'none' || !isSensed.includes(true)) return undefined;
  return { ...recipe, weights: weights.map((weight, i) => (isSensed[i] ? 0 : weight)) };
}
