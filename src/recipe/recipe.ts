import * as z from 'zod';
import { growBody } from '../creature/body/body.js';
import { genomeSchema } from '../creature/body/genome.js';
import type { Creature } from '../creature/rollout.js';
import { type CreatureSettings, creatureSettings } from '../creature/settings.js';
import { weightCount, wiringOf } from '../creature/policies/weights.js';
import { choiceSchema } from '../crabs/choices.js';
import { type PresetName, PRESETS, presetFor } from '../crabs/presets.js';
import { crabSettings } from '../crabs/settings.js';
import { check } from '../settings/check.js';
import { formatVersion, group, keyOf, oneOf, wholeNumber } from '../settings/fields.js';
import { ENGINE, engineVersion } from './engine.js';

/** Format 1 lacks `guidance`, and `withChoices` migrates it. */
export const CRAB_FORMAT = 2;

/** A creature's format 1 lacks the pose and all settings after `tickRate`. Their defaults give the same marks. */
const FORMATS = { creature: 2, crabs: CRAB_FORMAT };

export const modelHash: z.ZodString = z.string().regex(/^[0-9a-f]{64}$/, { error: 'a SHA-256 in hexadecimal' });

export const creatureRecipeSchema = group({
  format: formatVersion(FORMATS.creature).transform(() => FORMATS.creature),
  engine: engineVersion,
  artist: oneOf(['creature']),
  settings: creatureSettings,
  pose: wholeNumber(0, 1_000_000).default(0),
  visionModel: modelHash,
  body: genomeSchema,
  weights: z.array(z.number()),
}).superRefine(
  ({ body, weights, settings }, context) => {
    const count = weightCount(wiringOf(growBody(body), settings));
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
  format: formatVersion(FORMATS.crabs),
  engine: engineVersion,
  artist: oneOf(['crabs']),
  settings: crabSettings,
  /** What the guide chose for each burrow, and the hash of the settings that it chose for. */
  guidance: group({ madeFor: z.string(), choices: z.array(choiceSchema) }).optional(),
});

export type CrabRecipe = z.output<typeof crabRecipeSchema>;

/** The JSON that makes one drawing again. */
export type Recipe = CreatureRecipe | CrabRecipe;

/** A recipe that may leave out the settings that have a default. */
export type RecipeInput = CreatureRecipe | CrabRecipe | z.input<typeof crabRecipeSchema>;

const SCHEMAS = { creature: creatureRecipeSchema, crabs: crabRecipeSchema };
const headingSchema = z.object({ format: formatVersion(Math.max(...Object.values(FORMATS))), artist: keyOf(SCHEMAS) });

/** A recipe for crabs: a preset, and the settings that differ from it. It spells out every setting. */
export function crabRecipe({ preset, ...given }: z.input<typeof crabSettings> & { preset?: PresetName }): CrabRecipe {
  const name = check(keyOf(PRESETS).optional(), preset, () => 'The preset');
  const settings = check(crabSettings, { ...presetFor(name, given.picture), ...given }, 'The settings');
  return { format: FORMATS.crabs, engine: ENGINE, artist: 'crabs', settings };
}

/** `given` may hold other settings too, which are left out. */
export function creatureRecipe(
  { body, weights }: Creature,
  given: CreatureSettings,
  visionModel: string,
): CreatureRecipe {
  const settings = Object.fromEntries(
    Object.entries(given).filter(([key]) => key in creatureSettings.shape),
  ) as CreatureSettings;
  return {
    format: FORMATS.creature,
    engine: ENGINE,
    artist: 'creature',
    settings,
    pose: 0,
    visionModel,
    body,
    weights,
  };
}

/** Validates parsed JSON. `source` names it in errors. */
export function checkRecipe(value: unknown, source: string = 'The recipe'): Recipe {
  return check<Recipe>(SCHEMAS[check(headingSchema, value, source).artist], value, source);
}
