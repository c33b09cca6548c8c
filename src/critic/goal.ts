import * as z from 'zod';
import { listOf } from '../settings/errors.js';
import type { Scores } from './measure.js';
import { MEASURE_OF_SCORE, ownScores, tidyName } from './measures.js';

/** The score that a taste gives. It is no row of the table of measures, as each taste is another. */
export const TASTE_SCORE = 'taste';

/** What to do to a score: raise it, lower it, or bring it to a value. */
export interface Goal {
  score: string;
  aim: 'max' | 'min' | number;
}

/** Reads `frd` or `max:frd`, `min:frd` or `frd=0.8`. */
export function readGoal(
  text: string,
  isScore = (name: string): boolean => Object.hasOwn(MEASURE_OF_SCORE, name),
): Goal | undefined {
  const [, direction, name, target] =
    /^(?:(min|max):)?([^=]+)(?:=(.+))?$/.exec(text.toLowerCase().replaceAll(' ', '')) ?? [];
  const score = tidyName(name ?? '');
  if (!(isScore(score) || score === TASTE_SCORE) || (target && (direction || !Number.isFinite(Number(target))))) {
    return undefined;
  }
  return { score, aim: target ? Number(target) : direction === 'min' ? 'min' : 'max' };
}

/** Higher is better: the score, minus the score, or minus its distance from the value. */
export function meritOf({ score, aim }: Goal, scores: Scores): number | null {
  const value = scores[score];
  if (value === null) return null;
  return aim === 'max' ? value : aim === 'min' ? -value : -Math.abs(value - aim);
}

export const GOAL_FORMS = `NAME to raise a score, min:NAME to lower it or NAME=VALUE to aim at a value`;

export function goalError(moreScores: object = {}): string {
  const names = [...ownScores(), ...Object.keys(moreScores), TASTE_SCORE, 'a toolbox_ score from measure --list'];
  return `${GOAL_FORMS}, where NAME is ${listOf(names)}`;
}

export const goalSchema: z.ZodString = z.string().refine((text) => readGoal(text), { error: () => goalError() });

export function isTasteGoal(words: string = ''): boolean {
  return readGoal(words)?.score === TASTE_SCORE;
}
