// What a search raises. Users give it in words, and jobs carry it as a tagged value.
import * as z from 'zod';
import { measureDrawing } from '../critic/critic.js';
import { GOAL_FORMS, TASTE_SCORE, goalError, meritOf, readGoal } from '../critic/goal.js';
import type { Judgement, Scores } from '../critic/measure.js';
import { MEASURE_OF_SCORE } from '../critic/measures.js';
import { type Taste, rateDrawing, tasteSchema } from '../critic/taste.js';
import type { Drawing } from '../drawing/drawing.js';
import { type Pixels } from '../drawing/raster.js';
import type { Photo } from '../drawing/photo.js';
import { rasterise } from '../media/easel.js';
import type { Style } from '../media/style.js';
import { InputError } from '../settings/errors.js';
import { group } from '../settings/fields.js';
import { MARK_SCORES, isDescriptor, judgedSize, withScore } from './descriptors.js';
import { likeness } from './likeness.js';

/** What a user's own objective is given. */
export interface Painting {
  /** 256 px along its longer side, on white. */
  pixels: Pixels;
  drawing: Drawing;
  /** Every score by name. Each is worked out when it is first read. */
  measures: Scores;
}

/** A user's own objective. Higher is better; `null`, NaN and infinities rank last. */
export type ObjectiveFunction = (painting: Painting) => number | null | Promise<number | null>;

/** The words that stand for a function of the calling program's, in settings that are stored. */
export const FUNCTION_WORDS = 'function';

const aim = z.union([z.enum(['max', 'min']), z.number()]);

/** Each kind of objective, with its parameters. */
export const taggedObjective = z.discriminatedUnion('kind', [
  group({
    kind: z.literal('score'),
    score: z.string().refine(isDescriptor, { error: 'a score' }),
    aim,
  }),
  group({ kind: z.literal('taste'), taste: tasteSchema, aim }),
  /** To the picture in the job's recipe. */
  group({ kind: z.literal('likeness') }),
  group({ kind: z.literal('module'), name: z.string() }),
  group({ kind: z.literal('function') }),
]);

export type Objective = z.output<typeof taggedObjective>;

export function isModule(words: string): boolean {
  return /\.[mc]?js$/i.test(words);
}

/** A module's file name. Its folder would tell others of the user's machine, so that is neither stored nor shown. */
export function moduleName(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}

function parse(words: string): Objective | undefined {
  if (words === FUNCTION_WORDS) return { kind: 'function' };
  if (words === 'likeness') return { kind: 'likeness' };
  if (isModule(words)) return { kind: 'module', name: moduleName(words) };
  const goal = readGoal(words, isDescriptor);
  return goal && { kind: 'score', ...goal };
}

export function readObjective(words: string, taste?: Taste): Objective {
  const objective = parse(words);
  if (!objective) throw new InputError(`The objective is "${words}", but it must be ${goalError(MARK_SCORES)}.`);
  if (objective.kind !== 'score' || objective.score !== TASTE_SCORE) return objective;
  if (!taste) throw new InputError('The objective taste needs a taste; give one with --taste.');
  return { kind: 'taste', taste, aim: objective.aim };
}

export const objectiveSchema: z.ZodString = z
  .string()
  .refine((words) => parse(words), { error: () => `a .mjs file of your own, or ${goalError(MARK_SCORES)}` })
  .describe(`${GOAL_FORMS}; taste, with a taste; likeness, with a picture; or a .mjs file of your own`);

/** The user's function gets copies, so that nothing it does can change what is stored. */
function paintingFor(drawing: Drawing, scores: Scores): Painting {
  let known = scores;
  const measures: Scores = {};
  for (const score of Object.keys(MEASURE_OF_SCORE)) {
    const get = (): number | null => (known = withScore(known, score, drawing))[score];
    Object.defineProperty(measures, score, { get, enumerable: true });
  }
  let pixels: Pixels | undefined;
  return {
    get pixels() {
      return (pixels ??= rasterise(drawing, judgedSize(drawing)));
    },
    drawing: structuredClone(drawing),
    measures,
  };
}

/** What a user's function makes of a painting. `name` is for its errors. */
export async function applyFunction(
  own: ObjectiveFunction,
  name: string,
  drawing: Drawing,
  scores: Scores,
): Promise<number | null> {
  let value: unknown;
  try {
    value = await own(paintingFor(drawing, scores));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`The objective ${name} failed: ${reason}.`, { cause });
  }
  if (typeof value !== 'number' && value !== null) {
    throw new Error(`The objective ${name} returned ${typeof value}, but it must return a number.`);
  }
  return Number.isFinite(value) ? value : null;
}

/** A painting's scores, which always include the fitness, and its objective. A module or a function is passed in as `own`. */
export async function judgePainting(
  drawing: Drawing,
  objective: Objective,
  own?: ObjectiveFunction,
  { picture, style }: { picture?: Photo; style?: Style } = {},
): Promise<Judgement & { objective: number | null }> {
  const name = objective.kind === 'module' ? objective.name : FUNCTION_WORDS;
  if (own) {
    const judgement = measureDrawing(drawing, ['fitness'], judgedSize(drawing));
    return { ...judgement, objective: await applyFunction(own, name, drawing, judgement.scores) };
  }
  if (objective.kind === 'likeness') {
    if (!picture) throw new InputError('The objective likeness needs a picture; give one with --picture.');
    return { ...measureDrawing(drawing, ['fitness'], judgedSize(drawing)), objective: likeness(drawing, picture) };
  }
  if (objective.kind === 'taste') {
    const { scores: known, note } = measureDrawing(drawing, ['fitness'], judgedSize(drawing));
    const scores = { ...known, [TASTE_SCORE]: rateDrawing(objective.taste, drawing, style) };
    return { scores, note, objective: meritOf({ score: TASTE_SCORE, aim: objective.aim }, scores) };
  }
  if (objective.kind !== 'score') {
    throw new InputError(`The objective ${name} is code of your own, which was not given.`);
  }
  const { score } = objective;
  const judgement = measureDrawing(drawing, score in MARK_SCORES ? 'fitness' : ['fitness', score], judgedSize(drawing));
  const scores = withScore(judgement.scores, score, drawing);
  return { ...judgement, scores, objective: meritOf(objective, scores) };
}
