import type { Command } from 'commander';
import { evolutionSettings } from '../../evolution/settings.js';
import { RunFolder } from '../../node/run-folder.js';
import { group } from '../../settings/fields.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { addVenueFlags, venueOf, venueWords } from '../venue-flags.js';
import { watchRuns } from '../watch-run.js';

const resumeSettings = group({
  generations: evolutionSettings.shape.generations.unwrap().optional().describe('a new total of generations'),
});

export function define(command: Command): void {
  addVenueFlags(addFlags(command.argument('<dir>', 'the run folder'), resumeSettings)).action(
    async (folder: string, flags: Flags) => {
      const options = { ...fromFlags(resumeSettings, flags), ...venueOf(flags) };
      await watchRuns([await RunFolder.open(folder)], options, ['resume', folder, ...venueWords(options)]);
    },
  );
}
