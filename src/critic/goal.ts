import * as z from 'zod';
import { listOf } from '../settings/errors.js';
import type { Scores } from './measure.js';
import { MEASURE_OF_SCORE, type MeasureName, tidyName } from './measures.js';

/** What to do to a score. */
export interface Goal {
  score: string;
  measure: MeasureName;
  /** Higher is better: the score, minus the score, or minus its distance from the target. */
  merit(scores: Scores): number | null;
}

/** Reads `frd` or `max:frd` (raise it), `min:frd` (lower it) or `frd=0.8` (bring it to a target). */
export function readGoal(text: string): Goal | undefined {
  const [, direction, name, target] =
    /^(?:(min|max):)?([^=]+)(?:=(.+))?$/.exec(text.toLowerCase().replaceAll(' ', '')) ?? [];
  const score = tidyName(name ?? '');
  if (!Object.hasOwn(MEASURE_OF_SCORE, score) || (target && (direction || !Number.isFinite(Number(target))))) {
    return undefined;
  }
  const meritOf = (value: number): number =>
    target ? -Math.abs(value - Number(target)) : direction === 'min' ? -value : value;
  return {
    score,
    measure: MEASURE_OF_SCORE[score],
    merit: ({ [score]: value }) => (value === null ? null : meritOf(value)),
  };
}

export const GOAL_FORMS = `NAME to raise a score, min:NAME to lower it or NAME=VALUE to aim at a value`;
export const GOAL_ERROR = `${GOAL_FORMS}, where NAME is ${listOf(Object.keys(MEASURE_OF_SCORE))}`;

export const goalSchema: z.ZodString = z.string().refine(readGoal, { error: GOAL_ERROR });
