// What a colony's children inherit. They keep its seed, so its burrows stay much where they were.
import { roughCount } from '../crabs/colony.js';
import { paletteOf } from '../crabs/colouring.js';
import { PRESETS, type PresetName } from '../crabs/presets.js';
import type { CrabSettings } from '../crabs/settings.js';
import { TEMPLATE_NAMES } from '../crabs/templates.js';
import { toHex } from '../drawing/colour.js';
import type { Random } from '../math/random.js';
import { type CrabRecipe, crabRecipe } from '../recipe/recipe.js';
import { InputError } from '../settings/errors.js';
import { driftedGround, driftedInks, paletteTrait } from './colours.js';
import { type Gene, type Species, type Trait, driftedAll, mediumTrait, valuesAt } from './trait.js';

type Key = keyof CrabSettings;
type NumberKey = { [Each in Key]-?: CrabSettings[Each] extends number ? Each : never }[Key];

/** A child has no more pellets than this, or than its parent, so that a brood stays quick. */
const MOST_PELLETS = 150_000;
/** The paper's colonies and those for photos are drawn to other scales. */
const NO_DONORS: PresetName[] = ['paper', 'pointillist'];

function withSettings(recipe: CrabRecipe, changes: Partial<CrabSettings>): CrabRecipe {
  return { ...recipe, settings: { ...recipe.settings, ...changes } };
}

/** A trait of some numbers that drift, and of `others` that only pass on, or that `more` changes. */
function traitOf(
  genes: Partial<Record<NumberKey, Gene>>,
  others: Key[],
  more?: (settings: CrabSettings, random: Random, step: number) => Partial<CrabSettings>,
): Trait<CrabRecipe> {
  return {
    chance: 0.75,
    take: (recipe, donor) =>
      withSettings(recipe, valuesAt(donor.settings, [...(Object.keys(genes) as Key[]), ...others])),
    drift: (recipe, random, step) =>
      withSettings(recipe, {
        ...driftedAll(recipe.settings, genes as Record<NumberKey, Gene>, random, step),
        ...more?.(recipe.settings, random, step),
      }),
  };
}

const layout = traitOf(
  {
    burrows: { least: 1, most: 300, spread: 0.2, isWhole: true },
    spread: { least: 4, most: 60, spread: 0.1 },
    spacing: { least: 12, most: 70, spread: 0.08 },
    scaleVariety: { least: 1, most: 2.6, spread: 0.08 },
    fill: { least: 0.7, most: 1.5, spread: 0.04 },
  },
  ['layout', 'relaxation', 'territorial', 'aspect'],
);

const trenches = traitOf(
  {
    leastSweep: { least: 120, most: 360, spread: 25, isAdded: true },
    trenchLength: { least: 8, most: 60, spread: 0.1 },
    growth: { least: 0.05, most: 0.8, spread: 0.2 },
    gaps: { least: 1, most: 7, spread: 0.5, isAdded: true, isWhole: true },
    gapWidth: { least: 1, most: 6, spread: 0.15 },
    burrowGap: { least: 2, most: 14, spread: 0.15 },
    curl: { least: 0, most: 540, spread: 45, isAdded: true },
    meander: { least: 0, most: 4, spread: 0.3, isAdded: true },
    unevenness: { least: 0, most: 1, spread: 0.1, isAdded: true },
    ragged: { least: 0, most: 1, spread: 0.15, isAdded: true },
  },
  ['template', 'trenches', 'leastTrenches', 'lengthVariance'],
  (settings, random, step) => {
    const { trenches: most } = driftedAll(
      settings,
      { trenches: { least: 6, most: 200, spread: 0.2, isWhole: true } },
      random,
      step,
    );
    return {
      trenches: most,
      leastTrenches: Math.max(1, Math.round((settings.leastTrenches * most!) / settings.trenches)),
      template: random.uniform() < 0.1 * step ? random.pick([...TEMPLATE_NAMES, 'mixed' as const]) : settings.template,
    };
  },
);

const pellets = traitOf(
  {
    pelletDistance: { least: 0.2, most: 3.5, spread: 0.16 },
    pelletRadius: { least: 0.15, most: 2.2, spread: 0.18 },
    pelletVariety: { least: 1, most: 2.5, spread: 0.07 },
    pelletTaper: { least: -1, most: 1, spread: 0.18, isAdded: true },
    noise: { least: 0.002, most: 0.5, spread: 0.4 },
    opacity: { least: 0.45, most: 1, spread: 0.05 },
  },
  ['pelletUnit', 'drift', 'solid', 'lane', 'heaping', 'clearing'],
);

const colours = traitOf(
  {
    shading: { least: 0, most: 0.7, spread: 0.05, isAdded: true },
    speckle: { least: 0, most: 0.5, spread: 0.02, isAdded: true },
  },
  ['palette', 'background', 'colouring'],
  (settings, random, step) => ({
    palette: driftedInks(paletteOf(settings).map(toHex), random, step),
    background: driftedGround(settings.background, random, step),
  }),
);

export const CRABS: Species<CrabRecipe> = {
  traits: {
    layout,
    trenches,
    pellets,
    palette: paletteTrait(colours),
    medium: mediumTrait(['flat', 'sand', 'wash', 'enamel', 'ink']),
  },
  donors: (picture) =>
    (Object.keys(PRESETS) as PresetName[])
      .filter((preset) => (picture ? preset === 'pointillist' : !NO_DONORS.includes(preset)))
      .map((preset) => ({ name: preset, recipe: crabRecipe({ preset, picture, seed: 1 }) })),
  finish(child, parent) {
    if (roughCount(child.settings) > Math.max(MOST_PELLETS, roughCount(parent.settings))) {
      throw new InputError('The child has too many pellets.');
    }
    // A guide's choices hold only for the settings that it made them for.
    const unguided = withSettings(child, { guide: undefined, taste: undefined, lookahead: 1 });
    return { ...unguided, guidance: undefined };
  },
};
