// A piece as the URL holds it: a preset, a seed, the keys of a photo and of an opened recipe, and each setting that differs, as text.
import { least } from 'd3-array';
import type { Photo } from '../../../crabs/photo.js';
import { PRESETS, type PresetName, defaultPreset, presetFor } from '../../../crabs/presets.js';
import { type CrabSettings, crabSettings } from '../../../crabs/settings.js';
import type { CrabRecipe } from '../../../recipe/recipe.js';
import { check } from '../../../settings/check.js';
import { describeSettings } from '../../../settings/describe.js';
import { keyOf } from '../../../settings/fields.js';
import { flagsFor } from '../parts/command.js';
import { checkFields } from '../parts/field.js';
import type { Query } from '../place.js';

export const SETTINGS = describeSettings(crabSettings);
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
export const FIRST_SEED = 1;

/** A photo, and the name of its file unless it came out of a recipe. */
export interface NamedPhoto {
  name?: string;
  photo: Photo;
}

/** A guided recipe from a file, and the arguments by which `render` finds it. It is shown until a setting changes. */
export interface OpenedRecipe {
  recipe: CrabRecipe;
  words: string[];
}

export function presetOf({ preset, picture }: Query): PresetName {
  return check(keyOf(PRESETS), preset ?? defaultPreset(picture !== undefined), () => 'The preset');
}

export function settingsOf(query: Query, picture?: Photo): CrabSettings {
  const start = { ...presetFor(presetOf(query), picture), seed: FIRST_SEED, picture };
  return checkFields(crabSettings, { ...query, picture: '' }, start);
}

export function wordsOf(query: Query, picture?: NamedPhoto): string[] {
  if (picture && !picture.name) return ['render', 'the-exported-recipe.json'];
  const given = SETTINGS.filter(({ key }) => query[key]).map(({ key }) => [key, query[key]]);
  const texts = {
    preset: presetOf(query),
    ...(Object.fromEntries(given) as Query),
    seed: query.seed || String(FIRST_SEED),
  };
  return ['crabs', ...flagsFor({ ...texts, ...(picture?.name && { picture: picture.name }) })];
}

/** The shortest query for a recipe's settings, but for its photo. */
export function queryOf({ picture, ...settings }: CrabSettings): Query {
  const queries = PRESET_NAMES.map((preset): Query => {
    const start: Record<string, unknown> = settingsOf({ preset }, picture);
    const differing = Object.entries(settings).filter(([key, value]) => String(value) !== String(start[key]));
    return { preset, ...Object.fromEntries(differing.map(([key, value]) => [key, String(value)])) };
  });
  return least(queries, (query) => Object.keys(query).length)!;
}
