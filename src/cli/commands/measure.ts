import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { MEASURES } from '../../critic/measures.js';
import { findImages } from '../../operations/find-images.js';
import { measureSettings } from '../../operations/measure-file.js';
import { measureFiles } from '../../operations/measure-files.js';
import { readTaste } from '../../files/taste-file.js';
import { poolSettings } from '../../workers/pool.js';
import { InputError, listOf } from '../../settings/errors.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { Progress } from '../progress.js';
import { csvPrinter, jsonPrinter, tablePrinter } from '../row-printers.js';

type MeasureFlags = Flags &
  Partial<Record<'list' | 'json' | 'csv' | 'force', boolean>> &
  Partial<Record<'explain' | 'visionModel' | 'taste', string>>;

function list(json?: boolean): void {
  const entries = Object.entries(MEASURES).flatMap(([measure, { scores }]) =>
    Object.entries(scores).map(([score, about]) => ({ measure, score, ...about })),
  );
  if (json) return console.log(JSON.stringify(entries, null, 2));
  for (const { measure, score, range, meaning } of [
    { measure: 'measure', score: 'score', range: 'range', meaning: 'meaning' },
    ...entries,
  ]) {
    console.log(measure.padEnd(17) + score.padEnd(27) + range.padEnd(22) + meaning);
  }
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

async function run(paths: string[], flags: MeasureFlags): Promise<void> {
  if (flags.list) return list(flags.json);
  if (paths.length === 0) {
    throw new InputError('Name a picture, a folder, a recipe or a run to measure, or ask for --list.');
  }
  const settings = fromFlags(measureSettings, { ...flags, taste: flags.taste && (await readTaste(flags.taste)) });
  const files = await findImages(paths);
  if (files.length === 0) throw new InputError(`There is no picture in ${listOf(paths)}.`);
  const rows = measureFiles(files, {
    ...settings,
    ...fromFlags(poolSettings, flags),
    explain: flags.explain,
    force: flags.force,
    visionModel: flags.visionModel,
  });

  const printer = flags.json ? jsonPrinter() : flags.csv ? csvPrinter(settings) : tablePrinter(settings, files);
  await print(printer.start);
  // JSON rows end in mid-line, where a bar on the same terminal would overwrite them.
  const progress = files.length > 1 && !(flags.json && process.stdout.isTTY) ? new Progress(files.length) : undefined;
  let [done, failed] = [0, 0];
  for await (const row of rows) {
    progress?.makeWay();
    await print(printer.row(row, done++));
    if (row.error) failed++;
    progress?.advance(`${done}/${files.length} pictures`);
  }
  progress?.stop();
  await print(printer.end);
  if (failed === 0) return;
  console.error(`${failed} of ${files.length} could not be measured; their rows say why.`);
  process.exitCode = 1;
}

export function define(command: Command): void {
  addFlags(command.argument('[path...]', 'pictures, folders to search, .json recipes and runs'), measureSettings)
    .option('--list', "print each measure's meaning and range")
    .addOption(new Option('--json', 'print an array with one object a file').conflicts('csv'))
    .option('--csv', 'print CSV')
    .option('--vision-model <file>', 'the vision model that a recipe needs, if it is not the shipped one')
    .option('--explain <dir>', 'save what the critic saw')
    .option('--force', 'overwrite explanations that exist');
  addFlags(command, poolSettings).action(run);
}
