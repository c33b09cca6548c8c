import type { Command } from 'commander';
import { presetSetting, presetStyle, settleCrabs } from '../../crabs/presets.js';
import { crabSettings } from '../../crabs/settings.js';
import type { Taste } from '../../critic/taste.js';
import { readRecipe } from '../../operations/artworks.js';
import { ENGINE } from '../../recipe/engine.js';
import { recipeFor } from '../../recipe/guidance.js';
import { type CrabRecipe, withStyle } from '../../recipe/recipe.js';
import { drawSeed } from '../../settings/fields.js';
import { addExportFlags } from '../export-flags.js';
import { type Flags, addConfigFlag, addFlags, fromFlags, layersOf } from '../flags.js';
import { addOutputFlags, makePictures } from '../make-pictures.js';
import { type Given, readGiven } from '../setting-files.js';
import { addStyleFlags } from '../style-flags.js';

async function recipeFrom({ flags, file }: Given): Promise<CrabRecipe> {
  // What a recipe leaves out takes the paper's value, as it does in `render`.
  const fallbacks = { preset: file?.isStored ? 'paper' : undefined, seed: drawSeed() };
  const settings = settleCrabs(
    layersOf({ shape: { ...crabSettings.shape, ...presetSetting.shape } }, flags, fallbacks, file),
  );
  // A file that is no whole recipe still gives settings, but has no marks to keep.
  const stored = file?.isStored ? await readRecipe(file.path).catch(() => undefined) : undefined;
  return recipeFor(settings, stored?.artist === 'crabs' && stored.engine === ENGINE ? stored : undefined);
}

async function run(flags: Flags & { out: string }): Promise<void> {
  const given = await readGiven(flags);
  const isSeeded = (flags.seed ?? given.file?.values.seed) !== undefined;
  const { preset } = fromFlags(presetSetting, flags, {}, given.file);
  const recipe = withStyle(withStyle(await recipeFrom(given), presetStyle(preset)), given.style);
  await makePictures(recipe, flags, {
    isSeeded,
    taste: (given.flags.taste as Taste | undefined) ?? recipe.settings.taste,
  });
}

export function define(command: Command): void {
  addConfigFlag(addFlags(addOutputFlags(command), presetSetting));
  addFlags(
    command.optionsGroup("Colony (a preset sets each of these; the paper's values are shown):"),
    crabSettings,
    'paper',
  );
  addExportFlags(addStyleFlags(command)).action(run);
}
