// Scores for other people's optimisers: weights in, one line each, and answers out in the same order.
import { pMapIterable } from 'p-map';
import * as z from 'zod';
import { buildBody } from '../creature/buildable.js';
import { weightNamesOf } from '../creature/policies/weights.js';
import type { ScoringSettings } from '../evolution/settings.js';
import { type EvaluationContext, tryCreature } from '../evolution/candidate.js';
import { mean } from '../math/functions.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { group } from '../settings/fields.js';
import { parseJson } from '../settings/json.js';
import { LARGEST_JSON } from '../files/files.js';

/** Lines are read this far ahead of the answers, which is the largest population. */
const MOST_AWAITED = 4096;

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

function answerer(context: EvaluationContext): (line: string, source: string) => Promise<Answer> {
  const count = weightsNeeded(context.settings);
  const error = `a list of ${count} numbers`;
  const schema = group({
    id: z.unknown().optional(),
    weights: z.array(z.number(), { error }).length(count, { error }),
    recipe: z.boolean().optional(),
  });
  return async (line, source) => {
    let id: unknown;
    try {
      if (line.length > LARGEST_JSON) throw new InputError(`${source} is over 10 MB, which is the limit.`);
      const value = parseJson(line, source);
      id = (value as Answer | null)?.id;
      const asked = check(schema, Array.isArray(value) ? { weights: value } : value, source);
      const { objective, rollouts, recipe } = await tryCreature(
        { body: context.settings.body, weights: asked.weights },
        context,
      );
      const scores = Object.keys(rollouts[0].scores).map((name) => {
        const values = rollouts.flatMap((each) => each.scores[name] ?? []);
        return [name, values.length < rollouts.length ? null : mean(values)] as const;
      });
      const unstable = rollouts.some((each) => each.unstable);
      return { id, objective, ...Object.fromEntries(scores), unstable, ...(asked.recipe && { recipe }) };
    } catch (fault) {
      return { id, error: (fault as Error).message };
    }
  };
}

/** Answers every line that is not blank. Lines are worked on together, and each answer is given as soon as those before it are. */
export async function answerLines(
  lines: AsyncIterable<string>,
  context: EvaluationContext,
  onAnswer: (answer: Answer) => void,
): Promise<void> {
  const answerFor = answerer(context);
  const answer = (line: string, index: number): Promise<Answer> | undefined =>
    line.trim() === '' ? undefined : answerFor(line.trim(), `Line ${index + 1}`);
  for await (const next of pMapIterable(lines, answer, { concurrency: MOST_AWAITED })) if (next) onAnswer(next);
}
