import { bfl } from './bfl.js';
import { fitness } from './fitness.js';
import { frd } from './frd.js';
import type { Measure } from './measure.js';
import { rrz } from './rrz.js';

const TABLE = { fitness, bfl, rrz, frd };

export type MeasureName = keyof typeof TABLE;

/** Every measure, by the name that users give it. */
export const MEASURES: Record<MeasureName, Measure> = TABLE;

/** For every score, the measure that gives it. */
export const MEASURE_OF_SCORE: Record<string, MeasureName> = Object.fromEntries(
  Object.entries(MEASURES).flatMap(([name, { scores }]) =>
    Object.keys(scores).map((score) => [score, name as MeasureName]),
  ),
);
