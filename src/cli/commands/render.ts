import { basename, dirname, join, parse, resolve } from 'node:path';
import type { Command } from 'commander';
import { cellSchema } from '../../evolution/descriptors.js';
import { render } from '../../operations/artworks.js';
import { checkExport, checkExportFolder } from '../../exports/export.js';
import { SETTINGS_OF_FORMAT } from '../../exports/settings.js';
import { isFolder } from '../../files/files.js';
import { Pool, poolSettings } from '../../workers/pool.js';
import { InputError } from '../../settings/errors.js';
import { group, keyOf, wholeNumber } from '../../settings/fields.js';
import { OUTPUT_FORMS, addExportFlags, exportOptions } from '../export-flags.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { Progress, showingProgress } from '../progress.js';

const renderSettings = group({
  generation: wholeNumber(0, 1_000_000).optional().describe("for a run: this generation's best, not the best of all"),
  cell: cellSchema.optional().describe("for a run with a map of styles: this cell's best, such as 3,7"),
  format: keyOf(SETTINGS_OF_FORMAT).optional().describe('the format of files written to a folder, png unless given'),
});

type RenderFlags = Flags & { out: string; visionModel?: string; picture?: string };
type RenderOptions = NonNullable<Parameters<typeof render>[2]>;

/** A file in `folder` for each input, named after it. Where names clash, they take their own folder's name too. */
function outputsIn(folder: string, inputs: string[], format: string): string[] {
  checkExportFolder(folder, 'with several inputs or --format');
  const stems = inputs.map((input) => (isFolder(input) ? basename(resolve(input)) : parse(input).name));
  const names = stems.map((stem, i) =>
    stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : `${basename(dirname(resolve(inputs[i])))}-${stem}`,
  );
  const twice = names.findIndex((name, i) => names.indexOf(name) < i);
  if (twice >= 0) {
    throw new InputError(
      `${inputs[names.indexOf(names[twice])]} and ${inputs[twice]} would be written to one file; render them apart.`,
    );
  }
  return names.map((name) => join(folder, `${name}.${format}`));
}

/** One failure does not stop the others. */
async function renderMany(
  inputs: string[],
  outputs: string[],
  options: RenderOptions,
  workers?: number,
): Promise<void> {
  const pool = new Pool(workers);
  const progress = new Progress(inputs.length);
  const tasks = inputs.map((input, i) =>
    pool.run('renderFile', [input, outputs[i], options]).finally(() => progress.advance()),
  );
  const results = await progress.during(Promise.allSettled(tasks));
  await pool.close();
  results.forEach((result, i) => {
    if (result.status === 'fulfilled') return console.log(outputs[i]);
    console.error((result.reason as Error).message);
    process.exitCode = 1;
  });
}

async function run(inputs: string[], flags: RenderFlags): Promise<void> {
  const { generation, cell, format } = fromFlags(renderSettings, flags);
  const { workers } = fromFlags(poolSettings, flags);
  const exporting = exportOptions(flags);
  const options = { ...exporting, generation, cell, visionModel: flags.visionModel, picture: flags.picture };
  if (inputs.length === 1 && !format && !isFolder(flags.out) && !flags.out.endsWith('/')) {
    await showingProgress((onFrame) => render(inputs[0], flags.out, { ...options, onFrame }));
    return console.log(flags.out);
  }
  const outputs = outputsIn(flags.out, inputs, format ?? 'png');
  for (const output of outputs) checkExport(output, exporting);
  await renderMany(inputs, outputs, options, workers);
}

export function define(command: Command): void {
  command
    .argument('<input...>', 'run folders, recipes, or pictures that Bowerbird made')
    .requiredOption('-o, --out <file>', `${OUTPUT_FORMS}; for several inputs, a folder`);
  addFlags(command, renderSettings)
    .option('--vision-model <file>', 'the model that a recipe needs, if it is not the shipped one')
    .option('--picture <file>', 'the photo that an export was made from, if it holds only its hash');
  addExportFlags(command).action(run);
}
