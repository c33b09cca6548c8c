import type { Command } from 'commander';
import { measure } from '../../critic/critic.js';
import { FITNESS_SIDE } from '../../critic/fitness.js';
import { readImage, toPixels } from '../../node/images.js';
import { group, oneOf } from '../../settings/fields.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';

const measureSettings = group({
  ink: oneOf(['dark', 'light']).default('dark').describe('whether the marks are darker or lighter than the canvas'),
});

export function define(command: Command): void {
  addFlags(command.argument('<file...>', 'pictures'), measureSettings)
    .option('--json', 'print an array with one object a file')
    .action(async (files: string[], flags: Flags) => {
      const { ink } = fromFlags(measureSettings, flags);
      const rows = [];
      for (const file of files) {
        try {
          const { scores, note } = measure(
            await toPixels(await readImage(file), { width: FITNESS_SIDE, height: FITNESS_SIDE }, ink),
            ['fitness'],
            ink,
          );
          rows.push({ file, ...scores, ...(note && { note }) });
        } catch (error) {
          rows.push({ file, error: (error as Error).message });
          process.exitCode = 1;
        }
      }
      if (flags.json) console.log(JSON.stringify(rows, null, 2));
      else console.table(rows);
    });
}
