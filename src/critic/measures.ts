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

export type MeasureName = keyof typeof TABLE;

/** Every measure, by the name that users give it. */
export const MEASURES: Record<MeasureName, Measure> = TABLE;

const NAMES = Object.keys(TABLE) as MeasureName[];

/** For every score, the measure that gives it. */
export const MEASURE_OF_SCORE: Record<string, MeasureName> = Object.fromEntries(
  NAMES.flatMap((name) => Object.keys(MEASURES[name].scores).map((score) => [score, name])),
);

/** A name as it is typed, in the spelling of the table. */
export function tidyName(text: string): string {
  return text.trim().toLowerCase().replaceAll('-', '_').replace('color', 'colour');
}

/** `all`, or names in a list or with commas between them. A score's name stands for the measure that gives it. */
export const measureList: z.ZodType<MeasureName[], string | readonly string[]> = z
  .custom<string | readonly string[]>()
  .transform((input, context) => {
    const names = String(input).split(',').map(tidyName).filter(Boolean);
    const unknown =
      names.length === 0 ? '' : names.find((name) => name !== 'all' && !Object.hasOwn(MEASURE_OF_SCORE, name));
    if (unknown === undefined) {
      return [...new Set(names.flatMap((name) => (name === 'all' ? NAMES : MEASURE_OF_SCORE[name])))];
    }
    context.issues.push({ code: 'custom', input: unknown, message: listOf(['all', ...NAMES]) });
    return z.NEVER;
  });

/** Measures in groups that take the same pixels: a square of their own `side`, or else any size. */
export function bySide(measures: readonly MeasureName[]): { side?: number; names: MeasureName[] }[] {
  const sides = new Set(measures.map((name) => MEASURES[name].side));
  return [...sides].map((side) => ({ side, names: measures.filter((name) => MEASURES[name].side === side) }));
}
