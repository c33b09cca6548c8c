import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { type EvolutionSettings, evolutionSettings } from '../../evolution/settings.js';
import { poolSettings } from '../../node/pool.js';
import { RunFolder } from '../../node/run-folder.js';
import { readVisionModel } from '../../node/supplies.js';
import { drawSeed } from '../../settings/fields.js';
import { type Flags, addConfigFlag, addFlags, fromFlags, readConfig } from '../flags.js';
import { watchRun } from '../watch-run.js';

function newFolder({ vision, seed }: EvolutionSettings): string {
  const first = join('runs', `${vision}-${seed}`);
  let folder = first;
  for (let copy = 2; existsSync(folder); copy++) folder = `${first}-${copy}`;
  return folder;
}

export function define(command: Command): void {
  command.option('--out <dir>', 'the run folder (default: a new one under runs/)');
  addFlags(command, evolutionSettings);
  addFlags(command, poolSettings);
  addConfigFlag(command)
    .option('--vision-model <file>', 'a model from "vision train", in place of the shipped one')
    .option('--force', 'replace a run that the folder holds')
    .action(async (flags: Flags & { out?: string; visionModel?: string; force?: boolean }) => {
      const settings = fromFlags(evolutionSettings, flags, { seed: drawSeed() }, await readConfig(flags));
      const threads = fromFlags(poolSettings, flags);
      const model = await readVisionModel(flags.visionModel);
      await watchRun(
        await RunFolder.create(flags.out ?? newFolder(settings), settings, { model, force: flags.force }),
        threads,
      );
    });
}
