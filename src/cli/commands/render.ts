import type { Command } from 'commander';
import { openArtwork } from '../../node/artworks.js';
import { exportArtwork, exportSettings, writerFor } from '../../node/exports.js';
import { group, wholeNumber } from '../../settings/fields.js';
import { type Flags, addFlags, fromFlags } from '../flags.js';

const choice = group({
  generation: wholeNumber(0, 1_000_000).optional().describe("for a run: this generation's best, not the best of all"),
});

export function define(command: Command): void {
  command
    .argument('<input>', 'a run folder or a recipe')
    .requiredOption('-o, --out <file>', 'a .png, or .json for the recipe');
  addFlags(addFlags(command, choice), exportSettings)
    .option('--vision-model <file>', 'the model that a recipe needs, if it is not the shipped one')
    .option('--force', 'overwrite the file if it exists')
    .action(async (input: string, flags: Flags & { out: string; visionModel?: string; force?: boolean }) => {
      const { out, force, visionModel } = flags;
      const settings = fromFlags(exportSettings, flags);
      writerFor(out, force);
      await exportArtwork(await openArtwork(input, { ...fromFlags(choice, flags), visionModel }), out, {
        ...settings,
        force,
      });
      console.log(out);
    });
}
