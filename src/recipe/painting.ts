// A new painting by a creature that is already evolved.
import type * as z from 'zod';
import { growBody } from '../creature/body/body.js';
import { carried, weightNamesOf, weightSources } from '../creature/policies/weights.js';
import {
  defaultPaintingPreset,
  requireMatchingBrush,
  PAINTING_PRESETS,
  paintingPresetSetting,
} from '../creature/presets.js';
import { creatureSettings } from '../creature/settings.js';
import { aspectOf } from '../drawing/photo.js';
import { styleSettings } from '../media/style.js';
import { seed } from '../settings/fields.js';
import { type Layer, settle } from '../settings/layers.js';
import { PAINTERS } from './painters/painters.js';
import { type CreatureRecipe, checkCreature, recipeOf, withStyle } from './recipe.js';

/** The creature's senses, tick rate and policy are its own. */
export const paintingSettings = creatureSettings.omit({ vision: true, tickRate: true, policy: true }).extend({ seed });

const requestSchema = paintingSettings.extend({ ...paintingPresetSetting.shape, ...styleSettings.shape });

export type PaintingSettings = z.input<typeof requestSchema>;

/** The medium that shows a swinging brush best, for a painting that names none. */
const MEDIUM_OF_BRUSH: Record<string, string> = { pour: 'enamel', trail: 'ink', sketch: 'ink', scribble: 'line' };

/** The recipe that some layers ask for. Under them lie the preset that they name, and under that the creature's own settings. */
export function settlePainting(layers: Layer[], creature?: CreatureRecipe): CreatureRecipe {
  const asked = settle(paintingPresetSetting.extend(paintingSettings.pick({ picture: true }).shape), layers);
  const { picture } = asked;
  const name = asked.preset ?? (creature && !picture ? undefined : defaultPaintingPreset(picture !== undefined));
  const painter = checkCreature(creature ?? PAINTERS[name!]);
  const { vision, tickRate, policy, ...own } = painter.settings;
  const start = name
    ? { ...PAINTING_PRESETS[name].settings, ...PAINTING_PRESETS[name].style }
    : { ...own, ...painter.style };
  const hasOwnPalette = layers.some(({ values = {} }) => 'palette' in values && values.palette !== undefined);
  const implied = {
    aspect: picture && aspectOf(picture),
    photoColours: hasOwnPalette && 'photoColours' in start ? false : undefined,
  };
  const {
    seed: pose,
    medium,
    inks,
    ground,
    ...chosen
  } = settle(requestSchema, [{ values: start }, { values: implied }, ...layers]);
  const settings = { vision, tickRate, policy, ...chosen };
  requireMatchingBrush(settings, settings.picture !== undefined);
  const body = growBody(painter.body);
  const sources = weightSources(weightNamesOf(body, painter.settings), weightNamesOf(body, settings));
  const recipe = recipeOf(
    { body: painter.body, weights: carried(painter.weights, sources) },
    settings,
    painter.visionModel,
  );
  const byBrush = chosen.brush === painter.settings.brush ? undefined : MEDIUM_OF_BRUSH[chosen.brush];
  return withStyle({ ...recipe, pose }, { medium: medium ?? byBrush, inks, ground });
}

/** A recipe for a new painting, by a preset's creature or by one of your own. The seed says where it is set down. */
export function paintingRecipe({
  creature,
  ...given
}: PaintingSettings & { creature?: CreatureRecipe }): CreatureRecipe {
  return settlePainting([{ values: given }], creature);
}
