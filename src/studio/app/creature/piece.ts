// A painting as the URL holds it: a preset or where to find a creature, a seed, and each setting that differs, as text.
import { defaultPaintingPreset } from '../../../creature/presets.js';
import { type Style, styleSettings } from '../../../media/style.js';
import { paintingSettings, settlePainting } from '../../../recipe/painting.js';
import { type CreatureRecipe, withStyle } from '../../../recipe/recipe.js';
import { describeSettings } from '../../../settings/describe.js';
import type { NamedRecipe } from '../../protocol.js';
import { flagsFor, pathOf } from '../parts/command.js';
import { checkFields, fieldLayer, textsOf } from '../parts/field.js';
import { FIRST_SEED } from '../parts/seeds.js';
import { STYLE_SETTINGS } from '../parts/style-controls.js';
import type { Query } from '../place.js';

export const SETTINGS = describeSettings(paintingSettings);

export interface Piece {
  /** The preset's, or the creature's. */
  name: string;
  recipe: CreatureRecipe;
  /** The command that makes it. */
  words: string[];
  /** The settings and the style that hold where the query has none. */
  start: Record<string, unknown>;
  startStyle?: Style;
}

/** The query's painting, by a creature that was found for it or else by its preset's. */
export function pieceOf(query: Query, creature?: NamedRecipe): Piece {
  const preset = creature ? undefined : (query.preset ?? defaultPaintingPreset(false));
  const seed = creature?.recipe.pose ?? FIRST_SEED;
  const first = { values: { preset, seed }, source: () => 'The preset' };
  const texts = textsOf(SETTINGS, query);
  // Until a setting changes, a stored recipe is shown as it is.
  const isStored = creature && Object.keys(texts).length === 0;
  const recipe = isStored
    ? creature.recipe
    : settlePainting([first, fieldLayer(paintingSettings, texts)], creature?.recipe);
  const command = isStored
    ? ['render', ...creature.words]
    : [
        'paint',
        ...(creature ? [pathOf(creature)] : ['--preset', preset!]),
        ...flagsFor({ seed: String(seed), ...texts }),
      ];
  return {
    name: creature?.name ?? preset!,
    recipe: withStyle(recipe, checkFields(styleSettings, query)),
    words: [...command, ...flagsFor(textsOf(STYLE_SETTINGS, query))],
    start: { aspect: 1, ...(creature?.recipe ?? settlePainting([first])).settings, seed },
    startStyle: recipe.style,
  };
}
