// Scores for other people's optimisers: weights in, one line each, and answers out in the same order.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { pMapIterable } from 'p-map';
import * as z from 'zod';
import { buildBody } from '../creature/buildable.js';
import { weightNamesOf } from '../creature/policies/weights.js';
import { MEASURES, measureList, tidyName } from '../critic/measures.js';
import type { Drawing } from '../drawing/drawing.js';
import { USUAL_DESCRIPTORS, isDescriptor } from '../evolution/descriptors.js';
import { type ScoringSettings, scoringSettings } from '../evolution/settings.js';
import { type EvaluationContext, tryCreature } from '../evolution/candidate.js';
import { mean } from '../math/functions.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { group, wholeNumber } from '../settings/fields.js';
import { parseJson } from '../settings/json.js';
import { LARGEST_JSON } from '../files/files.js';

/** Lines are read this far ahead of the answers, which is the largest population. */
const MOST_AWAITED = 4096;

const pose = wholeNumber(0, 4.2e9);

export const answerSettings = scoringSettings.extend({
  pose: pose.default(0).describe('the number of the starting pose, unless a line gives its own'),
  descriptors: z
    .string()
    .transform((text) => text.split(',').map((part) => tidyName(part.split('=')[0])))
    .refine((names) => names.every(isDescriptor), {
      error: `scores with commas between them, such as ${USUAL_DESCRIPTORS}`,
    })
    .optional()
    .describe(`more scores to answer with, such as ${USUAL_DESCRIPTORS}`),
  measures: measureList.optional().describe('measures to answer with, as for the command measure'),
});

type AnswerSettings = z.output<typeof answerSettings>;
type AnswerContext = EvaluationContext & { settings: AnswerSettings };

export interface Answer {
  id?: unknown;
  /** Why the line has no scores. */
  error?: string;
  recipe?: CreatureRecipe;
  [score: string]: unknown;
}

export function weightsNeeded(settings: ScoringSettings): number {
  return weightNamesOf(buildBody(settings.body, settings), settings).length;
}

/** The scores that are asked for, beyond the fitness and the objective's own. */
export function scoresAsked({ descriptors = [], measures = [] }: AnswerSettings): string[] {
  return [...descriptors, ...measures.flatMap((name) => Object.keys(MEASURES[name].scores))];
}

/** The linter's TypeScript does not know `JSON.rawJSON` yet. */
const { rawJSON: rawJson } = JSON as unknown as { rawJSON: (text: string) => unknown };

/** A line's `id` with its numbers as they were written, since a long one has more digits than a double holds. */
function exactId(line: string, parsed: unknown): unknown {
  const tree = parseTree(line);
  const id = tree && findNodeAtLocation(tree, ['id']);
  return id?.type === 'number' ? rawJson(line.slice(id.offset, id.offset + id.length)) : parsed;
}

function marksOf({ marks }: Drawing): Record<string, number[]> {
  return Object.fromEntries(
    Object.entries(marks).map(([key, values]) => [key, Array.from(values as ArrayLike<number>)]),
  );
}

function answerer(context: AnswerContext): (line: string, source: string) => Promise<Answer> {
  const { settings } = context;
  const [count, descriptors] = [weightsNeeded(settings), scoresAsked(settings)];
  const error = `a list of ${count} numbers`;
  const schema = group({
    id: z.unknown().optional(),
    weights: z.array(z.number(), { error }).length(count, { error }),
    pose: pose.default(settings.pose),
    recipe: z.boolean().optional(),
    marks: z.boolean().optional(),
    trajectory: z.boolean().optional(),
  });
  return async (line, source) => {
    let id: unknown;
    try {
      if (line.length > LARGEST_JSON) throw new InputError(`${source} is over 10 MB, which is the limit.`);
      const value = parseJson(line, source);
      id = (value as Answer | null)?.id;
      if (typeof id === 'number') id = exactId(line, id);
      const asked = check(schema, Array.isArray(value) ? { weights: value } : value, source);
      const { objective, rollouts, recipe, drawing, trajectory } = await tryCreature(
        { body: settings.body, weights: asked.weights },
        { ...context, firstPose: asked.pose },
        { descriptors, trajectory: asked.trajectory },
      );
      const scores = Object.keys(rollouts[0].scores).map((name) => {
        const values = rollouts.flatMap((each) => each.scores[name] ?? []);
        return [name, values.length < rollouts.length ? null : mean(values)] as const;
      });
      const unstable = rollouts.some((each) => each.unstable);
      const extras = { ...(asked.recipe && { recipe }), ...(asked.marks && { marks: marksOf(drawing) }), trajectory };
      return { id, objective, ...Object.fromEntries(scores), unstable, ...extras };
    } catch (fault) {
      return { id, error: (fault as Error).message };
    }
  };
}

/** Answers every line that is not blank. Lines are worked on together, and each answer is given as soon as those before it are. */
export async function answerLines(
  lines: AsyncIterable<string>,
  context: AnswerContext,
  onAnswer: (answer: Answer) => void,
): Promise<void> {
  const answerFor = answerer(context);
  const answer = (line: string, index: number): Promise<Answer> | undefined =>
    line.trim() === '' ? undefined : answerFor(line.trim(), `Line ${index + 1}`);
  for await (const next of pMapIterable(lines, answer, { concurrency: MOST_AWAITED })) if (next) onAnswer(next);
}
