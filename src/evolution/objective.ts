import * as z from 'zod';
import { measureDrawing } from '../critic/critic.js';
import { FITNESS_SIDE } from '../critic/fitness.js';
import { GOAL_ERROR, GOAL_FORMS, readGoal } from '../critic/goal.js';
import type { Judgement, Scores } from '../critic/measure.js';
import { MEASURE_OF_SCORE } from '../critic/measures.js';
import type { Drawing } from '../drawing/drawing.js';
import { type Pixels, rasterise } from '../drawing/raster.js';
import { InputError } from '../settings/errors.js';
import { HABITS } from './descriptors.js';

const PAINTING = { width: FITNESS_SIDE, height: FITNESS_SIDE };

/** What a user's own objective is given. */
export interface Painting {
  /** 256 x 256, black on white. */
  pixels: Pixels;
  drawing: Drawing;
  /** Every built-in score by name. Each is worked out when it is first read. */
  measures: Scores;
}

/** A user's own objective. Higher is better; `null`, NaN and infinities rank last. */
export type ObjectiveFunction = (painting: Painting) => number | null | Promise<number | null>;

/** A painting's scores, which always include the fitness, and the number that the search raises. */
export interface Verdict extends Judgement {
  objective: number | null;
}

export function isModule(objective: string): boolean {
  return /\.[mc]?js$/i.test(objective);
}

/** A module's file name. Its folder would tell others of the user's machine, so that is neither stored nor shown. */
export function moduleName(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}

export const objectiveSchema: z.ZodString = z
  .string()
  .refine((text) => isModule(text) || readGoal(text), { error: `a .mjs file of your own, or ${GOAL_ERROR}` })
  .describe(`${GOAL_FORMS}; or a .mjs file of your own`);

/** A painting's scores, with one more: a descriptor, or any of the critic's. */
export function withScore(known: Scores, name: string, drawing: Drawing): Scores {
  if (name in known) return known;
  if (name in HABITS) return { ...known, [name]: HABITS[name](drawing.marks) };
  return { ...known, ...measureDrawing(drawing, [name], PAINTING).scores };
}

/** The user's function gets copies, so that nothing it does can change what is stored. */
function paintingFor(drawing: Drawing, fitness: Scores): Painting {
  let known = fitness;
  const measures: Scores = {};
  for (const score of Object.keys(MEASURE_OF_SCORE)) {
    const get = (): number | null => (known = withScore(known, score, drawing))[score];
    Object.defineProperty(measures, score, { get, enumerable: true });
  }
  let pixels: Pixels | undefined;
  return {
    get pixels() {
      return (pixels ??= rasterise(drawing, PAINTING));
    },
    drawing: structuredClone(drawing),
    measures,
  };
}

async function applyOwn(objective: string, own: ObjectiveFunction, drawing: Drawing): Promise<Verdict> {
  const judgement = measureDrawing(drawing, ['fitness'], PAINTING);
  let value: unknown;
  try {
    value = await own(paintingFor(drawing, judgement.scores));
  } catch (cause) {
    throw new Error(`The objective ${objective} failed: ${cause instanceof Error ? cause.message : String(cause)}.`, {
      cause,
    });
  }
  if (typeof value !== 'number' && value !== null) {
    throw new Error(`The objective ${objective} returned ${typeof value}, but it must return a number.`);
  }
  return { ...judgement, objective: Number.isFinite(value) ? value : null };
}

/** Scores a painting. An objective that names a module needs that module's function as `own`. */
export async function judgePainting(drawing: Drawing, objective: string, own?: ObjectiveFunction): Promise<Verdict> {
  if (own) return applyOwn(objective, own, drawing);
  const goal = readGoal(objective);
  if (!goal) {
    throw new InputError(
      `The objective is "${objective}", but without a function of your own it must be ${GOAL_ERROR}.`,
    );
  }
  const judgement = measureDrawing(drawing, [...new Set(['fitness', goal.measure] as const)], PAINTING);
  return { ...judgement, objective: goal.merit(judgement.scores) };
}
