// What a creature's children inherit. Its path is chaotic, so they share its composition only while it walks exactly as it did.
import { growBody } from '../creature/body/body.js';
import { SWINGS } from '../creature/brushes/settings.js';
import { buildBody } from '../creature/buildable.js';
import type { Coat } from '../creature/coats.js';
import { buildableMutant } from '../creature/mutation.js';
import { carried, weightNamesOf, weightSources } from '../creature/policies/weights.js';
import { presetsFor } from '../creature/presets.js';
import type { CreatureSettings } from '../creature/settings.js';
import { paintingRecipe } from '../recipe/painting.js';
import type { CreatureRecipe } from '../recipe/recipe.js';
import { driftedInks, paletteTrait } from './colours.js';
import { type Species, type Trait, drifted, driftedAll, mediumTrait, valuesAt } from './trait.js';

type CreatureTrait = Trait<CreatureRecipe>;

const WEIGHT_SPREAD = 0.12;
const BRUSH_GENES = {
  brushSize: { least: 0.25, most: 3.5, spread: 0.25 },
  flow: { least: 0.25, most: 12, spread: 0.3 },
  swing: { least: 0.5, most: 8, spread: 0.14 },
  damping: { least: 0.04, most: 1.2, spread: 0.2 },
  reach: { least: 0.4, most: 5, spread: 0.12 },
  hatching: { least: 0, most: 1, spread: 0.1, isAdded: true },
};
const COAT_GENES = {
  size: { least: 0.15, most: 6, spread: 0.22 },
  opacity: { least: 0.08, most: 1, spread: 0.16 },
  reach: { least: 0.3, most: 3, spread: 0.08 },
};
const SECONDS_GENE = { least: 12, most: 480, spread: 0.28, isWhole: true };
const ARENA_GENES = {
  walls: { least: 2, most: 7, spread: 0.1 },
  aspect: { least: 0.6, most: 1.8, spread: 0.1 },
};

/** The recipe with some settings changed. They may add or remove actions, so its weights are carried over by name. */
function withSettings(recipe: CreatureRecipe, changes: Partial<CreatureSettings>): CreatureRecipe {
  const [body, settings] = [growBody(recipe.body), { ...recipe.settings, ...changes }];
  const sources = weightSources(weightNamesOf(body, recipe.settings), weightNamesOf(body, settings));
  return { ...recipe, settings, weights: carried(recipe.weights, sources) };
}

function taking(...keys: (keyof CreatureSettings)[]): NonNullable<CreatureTrait['take']> {
  return (recipe, donor) => withSettings(recipe, valuesAt(donor.settings, keys));
}

const gait: CreatureTrait = {
  chance: 0.35,
  drift: (recipe, random, step) => ({
    ...recipe,
    weights: recipe.weights.map((weight) => random.normal(weight, WEIGHT_SPREAD * step)),
  }),
};

const body: CreatureTrait = {
  chance: 0.1,
  brings: 'gait',
  take({ settings, style, pose }, donor) {
    const { palette, coats } = settings;
    const animal = withSettings(donor, { palette, coats });
    const senses = valuesAt(donor.settings, ['vision', 'tickRate', 'policy']);
    return { ...animal, settings: { ...settings, ...senses }, style, pose };
  },
  drift(recipe, random, step) {
    if (random.uniform() >= step) return recipe;
    const { settings } = recipe;
    const mutant = buildableMutant(recipe.body, settings, random);
    const sources = weightSources(weightNamesOf(growBody(recipe.body), settings), weightNamesOf(mutant.body, settings));
    return { ...recipe, body: mutant.genome, weights: carried(recipe.weights, sources) };
  },
};

const brush: CreatureTrait = {
  chance: 0.75,
  // The coats' sizes and times suit their own brush, and would flood the canvas or starve it with another.
  brings: 'coats',
  take: taking('brush', 'coats', 'seconds', ...(Object.keys(BRUSH_GENES) as (keyof typeof BRUSH_GENES)[])),
  drift(recipe, random, step) {
    const { settings } = recipe;
    const usual = SWINGS[settings.brush];
    const { swing = usual?.swing, damping = usual?.damping, flow = usual && 1, reach = usual && 1 } = settings;
    return withSettings(recipe, driftedAll({ ...settings, swing, damping, flow, reach }, BRUSH_GENES, random, step));
  },
};

const coats: CreatureTrait = {
  chance: 0.7,
  drift(recipe, random, step) {
    const { coats: before, seconds } = recipe.settings;
    return withSettings(recipe, {
      coats: before?.map((coat): Coat => ({ ...coat, ...driftedAll(coat, COAT_GENES, random, step) })),
      // Another length of time is another composition.
      seconds: random.uniform() < 0.5 ? drifted(seconds, SECONDS_GENE, random, step) : seconds,
    });
  },
};

const palette = paletteTrait<CreatureRecipe>({
  chance: 0.8,
  take: taking('palette', 'photoColours'),
  drift: (recipe, random, step) =>
    withSettings(recipe, { palette: driftedInks(recipe.settings.palette, random, step) }),
});

const arena: CreatureTrait = {
  chance: 0.25,
  take: taking('canvas', 'aspect', 'walls', 'enclosure', 'obstacles'),
  drift: (recipe, random, step) =>
    withSettings(
      recipe,
      driftedAll({ ...recipe.settings, aspect: recipe.settings.aspect ?? 1 }, ARENA_GENES, random, step),
    ),
};

function donors(picture?: CreatureSettings['picture']): { name: string; recipe: CreatureRecipe }[] {
  return presetsFor(picture !== undefined).map((preset) => ({
    name: preset,
    recipe: paintingRecipe({ preset, picture, seed: 1 }),
  }));
}

export const CREATURES: Species<CreatureRecipe> = {
  traits: { gait, body, brush, coats, palette, medium: mediumTrait(['ink', 'wash', 'enamel', 'line']), arena },
  donors,
  finish(child, parent) {
    const { picture, aspect } = parent.settings;
    const settings = picture ? { ...child.settings, aspect } : child.settings;
    buildBody(child.body, settings);
    return { ...child, settings };
  },
};
