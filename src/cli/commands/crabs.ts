import type { Command } from 'commander';
import { presetSetting, settleCrabs } from '../../crabs/presets.js';
import { crabSettings } from '../../crabs/settings.js';
import { readRecipe } from '../../operations/artworks.js';
import { checkExport, exportArtwork } from '../../exports/export.js';
import { poolSettings } from '../../workers/pool.js';
import { planSeries, seededAsBegun, writeSeries } from '../../operations/series.js';
import { draw } from '../../recipe/draw.js';
import { ENGINE } from '../../recipe/engine.js';
import { recipeFor } from '../../recipe/guidance.js';
import type { CrabRecipe } from '../../recipe/recipe.js';
import { drawSeed, group, wholeNumber } from '../../settings/fields.js';
import { OUTPUT_FORMS, addExportFlags, exportOptions } from '../export-flags.js';
import { type Flags, addConfigFlag, addFlags, fromFlags, layersOf } from '../flags.js';
import { Progress, showingProgress } from '../progress.js';
import { type Given, readGiven } from '../setting-files.js';

const seriesSetting = group({
  count: wholeNumber(1, 1000).optional().describe('write this many PNGs, for successive seeds, and a contact sheet'),
});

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
  const recipe = await recipeFrom(given);
  const options = exportOptions(flags);
  const { count } = fromFlags(seriesSetting, flags);
  const { workers } = fromFlags(poolSettings, flags);

  if (count === undefined) {
    checkExport(flags.out, options);
    const drawing = await draw(recipe);
    await showingProgress((onFrame) => exportArtwork({ recipe, drawing }, flags.out, { ...options, onFrame }));
    console.error(`seed ${recipe.settings.seed}, ${drawing.marks.x.length} pellets`);
    return console.log(flags.out);
  }
  const isSeeded = (flags.seed ?? given.file?.values.seed) !== undefined;
  const first = isSeeded ? recipe : await seededAsBegun(recipe, flags.out, options);
  const { seed } = first.settings;
  const paths = planSeries(first, count, flags.out, options);
  console.error(`seeds ${seed} to ${seed + count - 1}`);
  const progress = new Progress(count);
  await progress.during(writeSeries(first, paths, options, { workers, onPicture: () => progress.advance() }));
  console.log(paths.at(-1));
}

export function define(command: Command): void {
  command.requiredOption('-o, --out <file>', `${OUTPUT_FORMS}; with --count, a folder`);
  addConfigFlag(addFlags(addFlags(command, presetSetting), seriesSetting));
  addFlags(
    command.optionsGroup("Colony (a preset sets each of these; the paper's values are shown):"),
    crabSettings,
    'paper',
  );
  addExportFlags(command).action(run);
}
