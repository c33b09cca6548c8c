// A painting as the URL holds it: a preset or where to find a creature, a seed, the key of a photo, and each setting that differs, as text.
import { defaultPaintingPreset } from '../../../creature/presets.js';
import { type Style, styleSettings } from '../../../media/style.js';
import { paintingSettings, settlePainting } from '../../../recipe/painting.js';
import { type CreatureRecipe, withStyle } from '../../../recipe/recipe.js';
import { describeSettings } from '../../../settings/describe.js';
import type { NamedRecipe } from '../../protocol.js';
import { type CommandFile, creatureFile, flagsFor } from '../parts/command.js';
import { checkFields, fieldLayer, textsOf } from '../parts/field.js';
import type { NamedPhoto } from '../parts/photo.js';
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
  files: CommandFile[];
  earlier?: NamedRecipe['earlier'];
  /** The settings and the style that hold where the query has none. */
  start: Record<string, unknown>;
  startStyle?: Style;
}

/** The query's painting, by a creature that was found for it or else by its preset's. */
export function pieceOf(query: Query, creature?: NamedRecipe, picture?: NamedPhoto): Piece {
  const preset = creature ? undefined : (query.preset ?? defaultPaintingPreset(picture !== undefined));
  const seed = creature?.recipe.pose ?? FIRST_SEED;
  const first = { values: { preset, seed, picture: picture?.photo }, source: () => 'The preset' };
  const texts = textsOf(SETTINGS, { ...query, picture: '' });
  // Until a setting changes, a stored recipe is shown as it is.
  const isStored = creature && !picture && Object.keys(texts).length === 0;
  const recipe = isStored
    ? creature.recipe
    : settlePainting([first, fieldLayer(paintingSettings, texts)], creature?.recipe);
  const file = creature && creatureFile(creature);
  const command = isStored
    ? ['render', ...creature.words]
    : [
        'paint',
        ...(file ? [file.path] : ['--preset', preset!]),
        ...flagsFor({ ...(picture?.name && { picture: picture.name }), seed: String(seed), ...texts }),
      ];
  const start = creature && !picture ? creature.recipe : settlePainting([first], creature?.recipe);
  return {
    name: creature?.name ?? preset!,
    recipe: withStyle(recipe, checkFields(styleSettings, query)),
    words: [...command, ...flagsFor(textsOf(STYLE_SETTINGS, query))],
    files: isStored || !file ? [] : file.files,
    earlier: isStored ? creature.earlier : undefined,
    // A palette that is typed turns the photo's colours off.
    start: {
      aspect: 1,
      ...start.settings,
      seed,
      ...(!texts.photoColours && { photoColours: recipe.settings.photoColours }),
    },
    startStyle: recipe.style,
  };
}
