import * as z from 'zod';
import { bodySchema } from '../creature/body/bodies.js';
import { growBody } from '../creature/body/body.js';
import { genomeSchema } from '../creature/body/genome.js';
import type { EnvironmentSpec } from '../creature/environment.js';
import type { Creature } from '../creature/rollout.js';
import { type CreatureSettings, creatureSettings } from '../creature/settings.js';
import { weightNamesOf } from '../creature/policies/weights.js';
import { choiceSchema } from '../crabs/choices.js';
import { type PresetName, presetStyle, settleCrabs } from '../crabs/presets.js';
import { crabSettings } from '../crabs/settings.js';
import { scoresOfGoal } from '../critic/taste.js';
import { type Style, styleSettings } from '../media/style.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { LARGEST_SEED, formatVersion, group, keyOf, oneOf, wholeNumber } from '../settings/fields.js';
import { settle } from '../settings/layers.js';
import { SHIPPED_MODEL_HASH } from '../vision/model.js';
import { ENGINE, engineVersion } from './engine.js';
import { pluginIds, pluginsFor, requirePlugins } from './plugins.js';

/** Format 1 lacks `guidance`, and `withChoices` migrates it. */
export const CRAB_FORMAT = 2;

/** A creature's earlier formats lack some settings. Their defaults give the same marks. */
const FORMATS = { creature: 3, crabs: CRAB_FORMAT };

export const modelHash: z.ZodString = z.string().regex(/^[0-9a-f]{64}$/, { error: 'a SHA-256 in hexadecimal' });

export const creatureRecipeSchema = group({
  format: formatVersion(FORMATS.creature).transform(() => FORMATS.creature),
  engine: engineVersion,
  artist: oneOf(['creature']),
  plugins: pluginIds.optional(),
  settings: creatureSettings,
  style: styleSettings.optional(),
  pose: wholeNumber(0, LARGEST_SEED).default(0),
  visionModel: modelHash,
  body: genomeSchema,
  weights: z.array(z.number()),
}).superRefine(
  ({ body, weights, settings }, context) => {
    const count = weightNamesOf(growBody(body), settings).length;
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
  plugins: pluginIds.optional(),
  settings: crabSettings,
  style: styleSettings.optional(),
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

/** A recipe for crabs: a preset, and the settings that differ from it, style included. It spells out every setting. */
export function crabRecipe({
  medium,
  inks,
  ground,
  ...given
}: z.input<typeof crabSettings> & z.input<typeof styleSettings> & { preset?: PresetName }): CrabRecipe {
  const settings = settleCrabs([{ values: given }]);
  const plugins = pluginsFor({ score: scoresOfGoal(settings.guide, settings.taste) });
  const recipe: CrabRecipe = {
    format: FORMATS.crabs,
    engine: ENGINE,
    artist: 'crabs',
    ...(plugins && { plugins }),
    settings,
  };
  return withStyle(withStyle(recipe, presetStyle(given.preset)), { medium, inks, ground });
}

/** The rows of tables that a creature's settings name. */
export function partsOf({ brush, coats = [], policy }: CreatureSettings): Record<'brush' | 'policy', string[]> {
  return { brush: [brush, ...coats.flatMap((coat) => coat.brush ?? [])], policy: [policy] };
}

/** The recipe of a creature whose settings are checked. `given` may hold other settings too, which are left out. */
export function recipeOf({ body, weights }: Creature, given: CreatureSettings, visionModel: string): CreatureRecipe {
  const entries = Object.entries(given).filter(([key]) => key in creatureSettings.shape);
  const settings = Object.fromEntries(entries) as CreatureSettings;
  const plugins = pluginsFor(partsOf(settings));
  const heading = {
    format: FORMATS.creature,
    engine: ENGINE,
    artist: 'creature' as const,
    ...(plugins && { plugins }),
  };
  return { ...heading, settings, pose: 0, visionModel, body, weights };
}

const environmentSettings = creatureSettings.extend({
  body: bodySchema.prefault('hexapod'),
  pose: creatureRecipeSchema.shape.pose,
  visionModel: modelHash.default(SHIPPED_MODEL_HASH),
});

/** A body, a pose, a vision model's hash and a creature's settings. What is left out is the paper's. */
export type EnvironmentSettings = z.input<typeof environmentSettings>;

export function environmentSpec(given: EnvironmentSettings): EnvironmentSpec & { visionModel: string } {
  const { body, pose, visionModel, ...settings } = check(environmentSettings, given, 'The settings');
  return { body, pose, visionModel, settings };
}

/** A recipe for a creature with these weights. It spells out every setting. */
export function creatureRecipe({
  weights,
  ...given
}: EnvironmentSettings & { weights: ArrayLike<number> }): CreatureRecipe {
  const { body, pose, visionModel, settings } = environmentSpec(given);
  const recipe = recipeOf({ body, weights: Array.from(weights ?? []) }, settings, visionModel);
  return check(creatureRecipeSchema, { ...recipe, pose }, 'The recipe');
}

/** The recipe with some of its style changed. */
export function withStyle<R extends Recipe>(recipe: R, changes: z.input<typeof styleSettings> | undefined): R {
  const style: Style = settle(styleSettings, [{ values: recipe.style }, { values: changes, source: 'The style' }]);
  if (Object.keys(style).length === 0) return recipe;
  const { settings } = recipe;
  const parts = 'brush' in settings ? partsOf(settings) : { score: scoresOfGoal(settings.guide, settings.taste) };
  return { ...recipe, plugins: pluginsFor({ ...parts, medium: style.medium }), style };
}

/** Validates parsed JSON. `source` names it in errors. */
export function checkRecipe(value: unknown, source: string = 'The recipe'): Recipe {
  const { artist } = check(headingSchema, value, source);
  requirePlugins(value, source);
  return check<Recipe>(SCHEMAS[artist], value, source);
}

/** The same where only a creature will do. */
export function checkCreature(value: unknown, source: string = 'The recipe'): CreatureRecipe {
  const recipe = checkRecipe(value, source);
  if (recipe.artist !== 'creature') throw new InputError(`${source} is of crabs, but a creature is needed.`);
  return recipe;
}
