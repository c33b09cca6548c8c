import { once } from 'node:events';
import type { Command } from 'commander';
import { group, wholeNumber } from '../../settings/fields.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';
import { stopSignal } from '../stopping.js';

const studioSettings = group({
  port: wholeNumber(0, 65535).default(4747).describe('the port on localhost; 0 takes any free one'),
});

export function define(command: Command): void {
  addFlags(command.argument('[dir]', 'the folder of runs', 'runs'), studioSettings).action(
    async (folder: string, flags: Flags) => {
      const stopped = once(stopSignal(), 'abort');
      const { openStudio } = await import('../../studio/server/server.js');
      const studio = await openStudio(folder, fromFlags(studioSettings, flags).port, console.error);
      console.error(
        `The studio is open, with the runs in ${folder}. Ctrl-C closes it, and stops the runs that it started. Keep this link to yourself:`,
      );
      console.log(studio.link);
      await stopped;
      await studio.close();
    },
  );
}
