import type { Command } from 'commander';
import * as z from 'zod';
import type { Photo } from '../../crabs/photo.js';
import { PRESETS, presetFor } from '../../crabs/presets.js';
import { type CrabSettings, crabSettings } from '../../crabs/settings.js';
import { checkExport, exportArtwork } from '../../node/exports/export.js';
import { poolSettings } from '../../node/pool.js';
import { planSeries, writeSeries } from '../../node/series.js';
import { draw } from '../../recipe/draw.js';
import { crabRecipe } from '../../recipe/recipe.js';
import { drawSeed, group, keyOf, wholeNumber } from '../../settings/fields.js';
import { OUTPUT_FORMS, addExportFlags, exportOptions } from '../export-flags.js';
import { type Flags, addConfigFlag, addFlags, fromFlags } from '../flags.js';
import { Progress, showingProgress } from '../progress.js';
import { readGiven } from '../setting-files.js';

const presetSetting = z.object({
  preset: keyOf(PRESETS)
    .optional()
    .describe('the settings to start from: nocturne by default, or pointillist with a picture'),
});

const seriesSetting = group({
  count: wholeNumber(1, 1000).optional().describe('write this many PNGs, for successive seeds, and a contact sheet'),
});

async function settingsFrom(given: Flags): Promise<CrabSettings> {
  const { flags, file } = await readGiven(given);
  const { preset } = fromFlags(presetSetting, flags, {}, file);
  delete file?.values.preset;
  // What a recipe leaves out takes the paper's value, as it does in `render`.
  const start = presetFor(
    preset ?? (file?.isStored ? 'paper' : undefined),
    (flags.picture ?? file?.values.picture) as Photo | undefined,
  );
  return fromFlags(crabSettings, flags, { ...start, seed: drawSeed() }, file);
}

async function run(flags: Flags & { out: string }): Promise<void> {
  const recipe = crabRecipe(await settingsFrom(flags));
  const options = exportOptions(flags);
  const { count } = fromFlags(seriesSetting, flags);
  const { workers } = fromFlags(poolSettings, flags);
  const { seed } = recipe.settings;

  if (count === undefined) {
    checkExport(flags.out, options);
    const drawing = await draw(recipe);
    await showingProgress((onFrame) => exportArtwork({ recipe, drawing }, flags.out, { ...options, onFrame }));
    console.error(`seed ${seed}, ${drawing.marks.x.length} pellets`);
    return console.log(flags.out);
  }
  const paths = planSeries(recipe, count, flags.out, options);
  console.error(`seeds ${seed} to ${seed + count - 1}`);
  const progress = new Progress(count);
  await progress.during(writeSeries(recipe, paths, options, { workers, onPicture: () => progress.advance() }));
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
