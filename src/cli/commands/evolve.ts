import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Command } from 'commander';
import pMap from 'p-map';
import { paintingPresetSetting } from '../../creature/presets.js';
import {
  type EvolutionSettings,
  MOST_PICTURES,
  evolutionSettings,
  settleRun,
  unusualSettings,
} from '../../evolution/settings.js';
import { readPhoto } from '../../files/colour-files.js';
import { isFolder } from '../../files/files.js';
import { findImages } from '../../operations/find-images.js';
import { checkRedis } from '../../workers/evaluators.js';
import { RunFolder } from '../../runs/run-folder.js';
import { upgradeSettings } from '../../migrations/run.js';
import { InputError } from '../../settings/errors.js';
import { drawSeed, group } from '../../settings/fields.js';
import type { VisionModel } from '../../vision/model.js';
import { type Flags, addConfigFlag, addFlags, fromFlags, layersOf } from '../flags.js';
import { seedList } from '../seeds.js';
import { type Given, modelFor, readGiven, refuseUnnamedModule } from '../setting-files.js';
import { addEvaluatorFlags, evaluatorOptions } from '../evaluator-flags.js';
import { addReportFlag, resumeWords, watchRuns } from '../watch-run.js';

type EvolveFlags = Flags & { out?: string; force?: boolean; report: boolean };

const ownFlags = group({
  seeds: seedList
    .optional()
    .describe('a run for each of these, such as 1-10; repeat the command to finish what is missing'),
});

/** The same settings always lead to the same folder, so that the command can be repeated. */
function folderForSeeds(settings: EvolutionSettings, model: VisionModel): string {
  const { vision, seconds, tickRate, population, stepSize, objective } = settings;
  const paper = {
    vision,
    seconds,
    tickRate,
    generations: 0,
    population,
    stepSize,
    objective,
    seed: 0,
    model: model.hash,
  };
  // Settings beyond the paper's count only when they are used, so a new one moves no folder.
  const unusual = Object.entries(unusualSettings(settings)).filter(([key]) => !(key in paper));
  const hash = createHash('sha256').update(JSON.stringify({ ...paper, ...Object.fromEntries(unusual) }));
  return join('runs', `${vision}-seeds-${hash.digest('hex').slice(0, 6)}`);
}

function settingsFrom({ flags, file: read, style }: Given): EvolutionSettings {
  const file = read?.isStored ? { ...read, values: upgradeSettings(read.values) as Flags } : read;
  const shape = { ...evolutionSettings.shape, ...paintingPresetSetting.shape };
  return settleRun([...layersOf({ shape }, flags, { seed: drawSeed() }, file), { values: style }]);
}

/** A run holds all of its pictures, and scores their likeness at 64 px, so small copies serve. */
const TRAINING_SIDE = 128;

/** The flags, with a folder for `--picture` read in as `pictures`. */
async function withPicturesRead({ picture, ...flags }: Flags): Promise<Flags> {
  if (typeof picture !== 'string' || !isFolder(picture)) return picture === undefined ? flags : { ...flags, picture };
  const files = await findImages([picture]);
  if (files.length === 0 || files.length > MOST_PICTURES) {
    throw new InputError(`${picture} holds ${files.length} pictures, but it must hold from 1 to ${MOST_PICTURES}.`);
  }
  return { ...flags, pictures: await pMap(files, (file) => readPhoto(file, TRAINING_SIDE), { concurrency: 2 }) };
}

async function run(flags: EvolveFlags): Promise<void> {
  const given = await readGiven(await withPicturesRead(flags));
  refuseUnnamedModule(given);
  const settings = settingsFrom(given);
  const model = await modelFor(given, settings.from);
  const { seeds } = fromFlags(ownFlags, flags);
  const evaluating = { ...evaluatorOptions(flags), report: flags.report };
  await checkRedis(evaluating);
  if (!seeds) {
    const run = await RunFolder.create(flags.out ?? RunFolder.freshName('runs', settings), settings, {
      model,
      force: flags.force,
    });
    return void (await watchRuns([run], evaluating, resumeWords(run.folder, flags)));
  }

  if ('seed' in flags) throw new InputError('--seed and --seeds are both given, but only one can be.');
  const folder = flags.out ?? folderForSeeds(settings, model);
  if (RunFolder.holdsRun(folder)) {
    throw new InputError(`${folder} holds a single run; choose another folder for --seeds.`);
  }
  const runs: RunFolder[] = [];
  for (const seed of seeds) {
    runs.push(
      await RunFolder.openOrCreate(join(folder, `seed-${seed}`), { ...settings, seed }, { model, force: flags.force }),
    );
  }
  await watchRuns(
    runs,
    evaluating,
    process.argv.slice(2).filter((word) => word !== '--force'),
  );
}

export function define(command: Command): void {
  command.option('--out <dir>', 'the run folder, or with --seeds a folder of them (default: a new one under runs/)');
  addConfigFlag(addFlags(addFlags(addFlags(command, paintingPresetSetting), evolutionSettings), ownFlags));
  addReportFlag(addEvaluatorFlags(command))
    .option('--vision-model <file>', 'a model from "vision train", in place of the shipped one')
    .option('--force', 'replace a run that the folder holds')
    .action(run);
}
