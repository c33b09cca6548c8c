import type { Command } from 'commander';
import { evolutionSettings } from '../../evolution/settings.js';
import { poolSettings } from '../../node/pool.js';
import { RunFolder } from '../../node/run-folder.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { watchRuns } from '../watch-run.js';

const resumeSettings = poolSettings.extend({
  generations: evolutionSettings.shape.generations.unwrap().optional().describe('a new total of generations'),
});

export function define(command: Command): void {
  addFlags(command.argument('<dir>', 'the run folder'), resumeSettings).action(async (folder: string, flags: Flags) => {
    const options = fromFlags(resumeSettings, flags);
    await watchRuns([await RunFolder.open(folder)], options, ['resume', folder]);
  });
}
