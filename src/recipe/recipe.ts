import * as z from 'zod';
import { growBody } from '../creature/body.js';
import { weightCount } from '../creature/controller.js';
import { genomeSchema } from '../creature/genome.js';
import { type Creature, type CreatureSettings, creatureSettings } from '../creature/rollout.js';
import { check } from '../settings/check.js';
import { formatVersion, group, oneOf, wholeNumber } from '../settings/fields.js';

const FORMAT = 1;
/** Raise this with any change that makes a recipe give other marks. */
export const ENGINE = 1;

export const engineVersion: z.ZodNumber = wholeNumber(1, 1_000_000);
export const modelHash: z.ZodString = z.string().regex(/^[0-9a-f]{64}$/, { error: 'a SHA-256 in hexadecimal' });

const creatureRecipeSchema = group({
  format: formatVersion(FORMAT),
  engine: engineVersion,
  artist: oneOf(['creature']),
  settings: creatureSettings,
  visionModel: modelHash,
  body: genomeSchema,
  weights: z.array(z.number()),
}).superRefine(
  ({ body, weights }, context) => {
    const count = weightCount(growBody(body));
    if (weights.length !== count)
      context.addIssue({
        code: 'custom',
        input: weights,
        path: ['weights'],
        message: `a list of ${count} for this body`,
      });
  },
  { when: ({ issues }) => issues.length === 0 },
);

export type CreatureRecipe = z.output<typeof creatureRecipeSchema>;

/** The JSON that makes one drawing again. */
export type Recipe = CreatureRecipe;

export function creatureRecipe(
  { body, weights }: Creature,
  { vision, seconds, tickRate }: CreatureSettings,
  visionModel: string,
): CreatureRecipe {
  return {
    format: FORMAT,
    engine: ENGINE,
    artist: 'creature',
    settings: { vision, seconds, tickRate },
    visionModel,
    body,
    weights,
  };
}

/** Validates parsed JSON. `source` names it in errors. */
export function checkRecipe(value: unknown, source: string = 'The recipe'): Recipe {
  return check(creatureRecipeSchema, value, source);
}
