import * as z from 'zod';
import { growBody } from '../creature/body.js';
import { weightCount } from '../creature/controller.js';
import { genomeSchema } from '../creature/genome.js';
import type { Creature } from '../creature/rollout.js';
import { type CreatureSettings, creatureSettings } from '../creature/settings.js';
import { type PresetName, PRESETS, presetFor } from '../crabs/presets.js';
import { crabSettings } from '../crabs/settings.js';
import { check } from '../settings/check.js';
import { formatVersion, group, keyOf, oneOf } from '../settings/fields.js';
import { ENGINE, engineVersion } from './engine.js';

const FORMAT = 1;

export const modelHash: z.ZodString = z.string().regex(/^[0-9a-f]{64}$/, { error: 'a SHA-256 in hexadecimal' });

export const creatureRecipeSchema = group({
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
    if (weights.length !== count) {
      context.addIssue({
        code: 'custom',
        input: weights,
        path: ['weights'],
        message: `a list of ${count} for this body`,
      });
    }
  },
  { when: ({ issues }) => issues.length === 0 },
);

export type CreatureRecipe = z.output<typeof creatureRecipeSchema>;

const crabRecipeSchema = group({
  format: formatVersion(FORMAT),
  engine: engineVersion,
  artist: oneOf(['crabs']),
  settings: crabSettings,
});

export type CrabRecipe = z.output<typeof crabRecipeSchema>;

/** The JSON that makes one drawing again. */
export type Recipe = CreatureRecipe | CrabRecipe;

const SCHEMAS = { creature: creatureRecipeSchema, crabs: crabRecipeSchema };
const headingSchema = z.object({ format: formatVersion(FORMAT), artist: keyOf(SCHEMAS) });

/** A recipe for crabs: a preset, and the settings that differ from it. It spells out every setting. */
export function crabRecipe({ preset, ...given }: z.input<typeof crabSettings> & { preset?: PresetName }): CrabRecipe {
  const name = check(keyOf(PRESETS).optional(), preset, () => 'The preset');
  const settings = check(crabSettings, { ...presetFor(name, given.picture), ...given }, 'The settings');
  return { format: FORMAT, engine: ENGINE, artist: 'crabs', settings };
}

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
  return check<Recipe>(SCHEMAS[check(headingSchema, value, source).artist], value, source);
}
