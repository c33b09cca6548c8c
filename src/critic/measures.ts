import { fitness } from './fitness.js';
import type { Measure } from './measure.js';

/** Every measure, by the name that users give it. */
export const MEASURES = { fitness } satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

/** For every score, the measure that gives it. */
export const MEASURE_OF_SCORE: Record<string, MeasureName> = Object.fromEntries(
  Object.entries(MEASURES).flatMap(([name, { scores }]) =>
    Object.keys(scores).map((score) => [score, name as MeasureName]),
  ),
);
