// A piece as the URL holds it: a preset, a seed, the keys of a photo and of an opened recipe, and each setting that differs, as text.
import { least } from 'd3-array';
import type { Photo } from '../../../drawing/photo.js';
import { PRESETS, type PresetName, defaultPreset, presetFor } from '../../../crabs/presets.js';
import { type CrabSettings, crabSettings } from '../../../crabs/settings.js';
import { isTasteGoal } from '../../../critic/goal.js';
import type { Taste } from '../../../critic/taste.js';
import { type Style, styleSettings } from '../../../media/style.js';
import { recipeFor } from '../../../recipe/guidance.js';
import { type CrabRecipe, crabRecipe, withStyle } from '../../../recipe/recipe.js';
import { check } from '../../../settings/check.js';
import { describeSettings } from '../../../settings/describe.js';
import { keyOf } from '../../../settings/fields.js';
import type { OwnFile } from '../../protocol.js';
import { type CommandFile, flagsFor } from '../parts/command.js';
import { checkFields, textsOf } from '../parts/field.js';
import type { NamedPhoto } from '../parts/photo.js';
import { FIRST_SEED } from '../parts/seeds.js';
import { STYLE_SETTINGS } from '../parts/style-controls.js';
import type { Query } from '../place.js';

export const SETTINGS = describeSettings(crabSettings).filter(({ key }) => key !== 'taste');
const FILE = 'colony.json';
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** A recipe from a file, and the arguments by which `render` finds it. It is shown until a setting changes. */
export interface OpenedRecipe {
  recipe: CrabRecipe;
  words: string[];
  earlier?: OwnFile['earlier'];
}

export function presetOf({ preset, picture }: Query): PresetName {
  return check(keyOf(PRESETS), preset ?? defaultPreset(picture !== undefined), () => 'The preset');
}

function settingsOf(query: Query, picture?: Photo, taste?: Taste): CrabSettings {
  const start = {
    ...presetFor(presetOf(query), picture),
    seed: FIRST_SEED,
    picture,
    taste: isTasteGoal(query.guide) ? taste : undefined,
  };
  return checkFields(crabSettings, { ...query, picture: '', taste: '' }, start);
}

function styleOfPreset(preset: PresetName): Style | undefined {
  return crabRecipe({ preset, seed: FIRST_SEED }).style;
}

function wordsOf(query: Query, picture?: NamedPhoto): string[] {
  const texts = { preset: presetOf(query), ...textsOf(SETTINGS, query), seed: query.seed || String(FIRST_SEED) };
  return ['crabs', ...flagsFor({ ...texts, ...(picture?.name && { picture: picture.name }) })];
}

export interface Piece {
  name: PresetName;
  recipe: CrabRecipe;
  /** The command that makes it. */
  words: string[];
  files: CommandFile[];
  earlier?: OwnFile['earlier'];
  /** The style that holds where the query has none. */
  startStyle?: Style;
}

export function pieceOf(query: Query, picture?: NamedPhoto, opened?: OpenedRecipe): Piece {
  const name = presetOf(query);
  const recipe = recipeFor(settingsOf(query, picture?.photo, opened?.recipe.settings.taste), opened?.recipe);
  const isStored = recipe === opened?.recipe;
  const startStyle = isStored ? recipe.style : styleOfPreset(name);
  const styled = withStyle({ ...recipe, style: startStyle }, checkFields(styleSettings, query));
  // A photo or a taste that came out of a recipe has no file that flags could name.
  const needsFile = !isStored && ((picture && !picture.name) || recipe.settings.taste);
  const command = isStored ? ['render', ...opened.words] : needsFile ? ['render', FILE] : wordsOf(query, picture);
  return {
    name,
    recipe: styled,
    files: needsFile ? [{ name: FILE, content: styled }] : [],
    earlier: isStored ? opened.earlier : undefined,
    words: [...command, ...flagsFor(textsOf(STYLE_SETTINGS, query))],
    startStyle,
  };
}

/** The shortest query for a recipe's settings and style, but for its photo. */
export function queryOf({ settings: { picture, ...settings }, style }: CrabRecipe): Query {
  const wanted = Object.entries({ ...settings, taste: undefined, medium: 'flat', ...style });
  const queries = PRESET_NAMES.map((preset): Query => {
    const start: Record<string, unknown> = {
      ...settingsOf({ preset }, picture),
      medium: 'flat',
      ...styleOfPreset(preset),
    };
    const differing = wanted.filter(([key, value]) => String(value) !== String(start[key]));
    return { preset, ...Object.fromEntries(differing.map(([key, value]) => [key, String(value)])) };
  });
  return least(queries, (query) => Object.keys(query).length)!;
}
