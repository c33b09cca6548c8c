// Keeps a guide's choices in its recipe, for as long as the settings are those that they were made for.
import type { Choice } from '../crabs/choices.js';
import { type Guiding, guideColony } from '../crabs/guide.js';
import { type CrabSettings, crabSettings } from '../crabs/settings.js';
import { TASTE_SCORE, isTasteGoal } from '../critic/goal.js';
import { rateDrawing } from '../critic/taste.js';
import { InputError } from '../settings/errors.js';
import { GUIDING_OF_FORMAT_1 } from '../migrations/guide.js';
import { hashOf } from './hash.js';
import { CRAB_FORMAT, type CrabRecipe, crabRecipe } from './recipe.js';

/** Settings at their default are left out, so that a setting added in a later release changes no hash. */
function settingsHash(settings: CrabSettings): string {
  const defaults: Record<string, unknown> = crabSettings.parse({ seed: 0 });
  const differing = Object.entries(settings).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults[key]),
  );
  return hashOf(Object.fromEntries(differing));
}

function guidingFor({ format, settings: { guide, taste }, style }: CrabRecipe): Guiding | undefined {
  if (taste && isTasteGoal(guide)) {
    return { measurer: (drawing) => ({ [TASTE_SCORE]: rateDrawing(taste, drawing, style) }) };
  }
  return format === 1 ? GUIDING_OF_FORMAT_1 : undefined;
}

/** The last choices. A recipe is mostly drawn and then exported, and both need them. */
let remembered: { key: string; choices: Choice[] } | undefined;

/** The recipe in the newest format, with its guide's choices. The guide runs only if it has none for these settings. */
export function withChoices({ format, guidance, ...recipe }: CrabRecipe): CrabRecipe {
  const { settings } = recipe;
  const newest = { format: CRAB_FORMAT, ...recipe };
  if (settings.guide === undefined) return newest;
  const madeFor = settingsHash(settings);
  if (guidance?.madeFor === madeFor) {
    if (guidance.choices.length === settings.burrows) return { ...newest, guidance };
    throw new InputError(
      `The recipe: "guidance.choices" is a list of ${guidance.choices.length}, but it must have one for each of the ${settings.burrows} burrows.`,
    );
  }
  const key = JSON.stringify([format, madeFor, settings.taste && recipe.style]);
  if (remembered?.key !== key) {
    remembered = { key, choices: guideColony(settings, guidingFor({ format, ...recipe }))! };
  }
  return { ...newest, guidance: { madeFor, choices: remembered.choices } };
}

/** A recipe for these settings. If they are those of `earlier` it is that one, and so gives the same marks. It keeps the style of `earlier`. */
export function recipeFor(settings: CrabSettings, earlier?: CrabRecipe): CrabRecipe {
  return earlier && settingsHash(earlier.settings) === settingsHash(settings)
    ? earlier
    : crabRecipe({ ...settings, ...earlier?.style });
}
