import * as z from 'zod';
import { listOf } from '../settings/errors.js';
import { balance } from './balance.js';
import { bfl } from './bfl.js';
import { colourEntropy } from './colour-entropy.js';
import { colourfulness } from './colourfulness.js';
import { contrast } from './contrast.js';
import { edgeDensity } from './edge-density.js';
import { entropy } from './entropy.js';
import { fitness } from './fitness.js';
import { fourierSlope } from './fourier-slope.js';
import { frd } from './frd.js';
import { gcf } from './gcf.js';
import type { Measure } from './measure.js';
import { rrz } from './rrz.js';
import { symmetry } from './symmetry.js';

const TABLE = {
  fitness,
  bfl,
  rrz,
  frd,
  gcf,
  symmetry,
  contrast,
  entropy,
  colour_entropy: colourEntropy,
  edge_density: edgeDensity,
  fourier_slope: fourierSlope,
  balance,
  colourfulness,
};

/** A built-in measure's name, or a plugin's. */
export type MeasureName = keyof typeof TABLE | (string & {});

/** Every measure, by the name that users give it. */
export const MEASURES: Record<string, Measure> = TABLE;

/** For every score, the measure that gives it. */
export const MEASURE_OF_SCORE: Record<string, MeasureName> = Object.fromEntries(
  Object.keys(TABLE).flatMap((name) => Object.keys(MEASURES[name].scores).map((score) => [score, name])),
);

/** Adds a plugin's measure. A score that it leaves out, or that is no finite number, becomes `null`. */
export function addMeasure(name: string, measure: Measure): void {
  const names = Object.keys(measure.scores);
  for (const score of names) MEASURE_OF_SCORE[score] = name;
  MEASURES[name] = {
    ...measure,
    judge(picture) {
      const { scores, note } = measure.judge(picture);
      const finite = names.map((score) => [score, Number.isFinite(scores[score]) ? scores[score] : null] as const);
      return { scores: Object.fromEntries(finite), note };
    },
  };
}

/** A name as it is typed, in the spelling of the table. */
export function tidyName(text: string): string {
  if (Object.hasOwn(MEASURE_OF_SCORE, text)) return text;
  return text.trim().toLowerCase().replaceAll('-', '_').replace('color', 'colour');
}

/** `all`, or names in a list or with commas between them. A score's name stands for the measure that gives it. */
export const measureList: z.ZodType<MeasureName[], string | readonly string[]> = z
  .custom<string | readonly string[]>()
  .transform((input, context) => {
    const names = String(input).split(',').map(tidyName).filter(Boolean);
    const unknown =
      names.length === 0
        ? ''
        : names.find(
            (name) => name !== 'all' && !(Object.hasOwn(MEASURE_OF_SCORE, name) || Object.hasOwn(MEASURES, name)),
          );
    if (unknown === undefined) {
      return [
        ...new Set(
          names.flatMap((name) => (name === 'all' ? Object.keys(MEASURES) : (MEASURE_OF_SCORE[name] ?? name))),
        ),
      ];
    }
    context.issues.push({ code: 'custom', input: unknown, message: listOf(['all', ...Object.keys(MEASURES)]) });
    return z.NEVER;
  });

/** Measures in groups that take the same pixels: a square of their own `side`, or else any size. */
export function bySide(measures: readonly MeasureName[]): { side?: number; names: MeasureName[] }[] {
  const sides = new Set(measures.map((name) => MEASURES[name].side));
  return [...sides].map((side) => ({ side, names: measures.filter((name) => MEASURES[name].side === side) }));
}
