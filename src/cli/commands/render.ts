import { basename, dirname, join, parse, resolve } from 'node:path';
import type { Command } from 'commander';
import * as z from 'zod';
import { cellSchema } from '../../evolution/descriptors.js';
import { filledCells, render } from '../../operations/artworks.js';
import { checkExport, checkExportFolder } from '../../exports/export.js';
import { SETTINGS_OF_FORMAT } from '../../exports/settings.js';
import { isFolder } from '../../files/files.js';
import { Pool, poolSettings } from '../../workers/pool.js';
import { InputError } from '../../settings/errors.js';
import { group, keyOf, wholeNumber } from '../../settings/fields.js';
import { OUTPUT_FORMS, addExportFlags, exportOptions } from '../export-flags.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { Progress, showingProgress } from '../progress.js';
import { addStyleFlags, readStyle } from '../style-flags.js';

const renderSettings = group({
  generation: wholeNumber(0, 1_000_000).optional().describe("for a run: this generation's best, not the best of all"),
  cell: z
    .union([z.literal('all'), cellSchema], { error: 'two whole numbers, such as 3,7, or all' })
    .optional()
    .describe("for a run with a map of styles: this cell's best, such as 3,7, or all for a folder of every cell's"),
  format: keyOf(SETTINGS_OF_FORMAT).optional().describe('the format of files written to a folder, png unless given'),
});

type RenderFlags = Flags & { out: string; visionModel?: string; picture?: string };
type RenderOptions = NonNullable<Parameters<typeof render>[2]>;
type Job = [input: string, output: string, options: RenderOptions];

/** A name for each input's export. Where names clash, they take their own folder's name too. */
function namesFor(inputs: string[]): string[] {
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
  return names;
}

/** A file for each cell of a run's map, such as `3-7.png`. */
async function mapJobs(run: string, folder: string, format: string, options: RenderOptions): Promise<Job[]> {
  const cells = await filledCells(run);
  return cells.map((cell) => [run, join(folder, `${cell.join('-')}.${format}`), { ...options, cell }]);
}

/** One failure does not stop the others. */
async function renderMany(jobs: Job[], workers?: number): Promise<void> {
  await using pool = new Pool(workers);
  const progress = new Progress(jobs.length);
  const tasks = jobs.map((job) => pool.run('renderFile', job).finally(() => progress.advance()));
  const results = await progress.during(Promise.allSettled(tasks));
  results.forEach((result, i) => {
    const [, output] = jobs[i];
    if (result.status === 'rejected') {
      console.error((result.reason as Error).message);
      process.exitCode = 1;
      return;
    }
    for (const note of result.value) console.error(`${output}: ${note}`);
    console.log(output);
  });
}

async function run(inputs: string[], flags: RenderFlags): Promise<void> {
  const { generation, cell, format } = fromFlags(renderSettings, flags);
  const { workers } = fromFlags(poolSettings, flags);
  const { out, visionModel, picture } = flags;
  const exporting = { ...exportOptions(flags), ...(await readStyle(flags)) };
  const options = { ...exporting, generation, visionModel, picture };
  if (cell !== 'all' && inputs.length === 1 && !format && !isFolder(out) && !out.endsWith('/')) {
    await showingProgress((onFrame) => render(inputs[0], out, { ...options, cell, onFrame, onNote: console.error }));
    return console.log(out);
  }
  if (cell === 'all' && generation !== undefined) {
    throw new InputError('--cell all takes the best of every generation, so --generation must be left out.');
  }
  checkExportFolder(out, cell === 'all' ? 'with --cell all' : 'with several inputs or --format');
  const extension = format ?? 'png';
  const jobs: Job[] = [];
  for (const [i, name] of namesFor(inputs).entries()) {
    if (cell !== 'all') jobs.push([inputs[i], join(out, `${name}.${extension}`), { ...options, cell }]);
    else jobs.push(...(await mapJobs(inputs[i], inputs.length > 1 ? join(out, name) : out, extension, options)));
  }
  for (const [, output] of jobs) checkExport(output, exporting);
  await renderMany(jobs, workers);
}

export function define(command: Command): void {
  command
    .argument('<input...>', 'run folders, recipes, or pictures that Bowerbird made')
    .requiredOption('-o, --out <file>', `${OUTPUT_FORMS}; for several inputs or --cell all, a folder`);
  addFlags(command, renderSettings)
    .option('--vision-model <file>', 'the model that a recipe needs, if it is not the shipped one')
    .option('--picture <file>', 'the photo that an export was made from, if it holds only its hash');
  addExportFlags(addStyleFlags(command)).action(run);
}
