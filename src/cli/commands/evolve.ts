import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Command } from 'commander';
import { type EvolutionSettings, evolutionSettings } from '../../evolution/settings.js';
import { poolSettings } from '../../node/pool.js';
import { RunFolder } from '../../node/run-folder.js';
import { readVisionModel } from '../../node/supplies.js';
import { InputError } from '../../settings/errors.js';
import { drawSeed } from '../../settings/fields.js';
import type { VisionModel } from '../../vision/model.js';
import { type Flags, addConfigFlag, addFlags, fromFlags, readConfig } from '../flags.js';
import { seedList } from '../seeds.js';
import { watchRuns } from '../watch-run.js';

type EvolveFlags = Flags & { out?: string; visionModel?: string; force?: boolean };

const ownFlags = poolSettings.extend({
  seeds: seedList
    .optional()
    .describe('a run for each of these, such as 1-10; repeat the command to finish what is missing'),
});

/** The same settings always lead to the same folder, so that the command can be repeated. */
function folderForSeeds(settings: EvolutionSettings, model: VisionModel): string {
  const hash = createHash('sha256').update(JSON.stringify({ ...settings, seed: 0, generations: 0, model: model.hash }));
  return join('runs', `${settings.vision}-seeds-${hash.digest('hex').slice(0, 6)}`);
}

async function run(flags: EvolveFlags): Promise<void> {
  const settings = fromFlags(evolutionSettings, flags, { seed: drawSeed() }, await readConfig(flags));
  const { seeds, workers } = fromFlags(ownFlags, flags);
  const model = await readVisionModel(flags.visionModel);
  if (!seeds) {
    const run = await RunFolder.create(flags.out ?? RunFolder.freshName('runs', settings), settings, {
      model,
      force: flags.force,
    });
    return void (await watchRuns([run], { workers }, ['resume', run.folder]));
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
    { workers },
    process.argv.slice(2).filter((word) => word !== '--force'),
  );
}

export function define(command: Command): void {
  command.option('--out <dir>', 'the run folder, or with --seeds a folder of them (default: a new one under runs/)');
  addConfigFlag(addFlags(addFlags(command, evolutionSettings), ownFlags))
    .option('--vision-model <file>', 'a model from "vision train", in place of the shipped one')
    .option('--force', 'replace a run that the folder holds')
    .action(run);
}
