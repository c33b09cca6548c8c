import type { Command } from 'commander';
import { paintingPresetSetting } from '../../creature/presets.js';
import type { Taste } from '../../critic/taste.js';
import { modelFilesNear } from '../../files/supplies.js';
import { paintingSettings, settlePainting } from '../../recipe/painting.js';
import { drawSeed } from '../../settings/fields.js';
import { addExportFlags } from '../export-flags.js';
import { type Flags, addConfigFlag, addFlags, layersOf } from '../flags.js';
import { addOutputFlags, makePictures } from '../make-pictures.js';
import { readChampion, readGiven } from '../setting-files.js';
import { addStyleFlags } from '../style-flags.js';

async function run(named: string | undefined, typed: Flags & { out: string; visionModel?: string }): Promise<void> {
  const { flags, file, style } = await readGiven(typed);
  // A recipe given as the settings is a creature too.
  const path = named ?? (file?.isStored ? file.path : undefined);
  const creature = path === undefined ? undefined : await readChampion(path);
  const shape = { ...paintingSettings.shape, ...paintingPresetSetting.shape };
  const layers = layersOf({ shape }, flags, { seed: drawSeed() }, file?.isStored ? undefined : file);
  await makePictures(settlePainting([...layers, { values: style }], creature), typed, {
    taste: flags.taste as Taste | undefined,
    isSeeded: (flags.seed ?? file?.values.seed) !== undefined,
    modelFiles: typed.visionModel ? [typed.visionModel] : path ? modelFilesNear(path) : [],
  });
}

export function define(command: Command): void {
  command.argument('[creature]', `a run, recipe or picture of your own (default: the preset's)`);
  addConfigFlag(addFlags(addOutputFlags(command), paintingPresetSetting));
  command.option('--vision-model <file>', "the creature's model, if it is not the shipped one");
  command.option('--taste <file>', 'a file from the command taste, which scores the picture or ranks the sheet');
  addFlags(
    command.optionsGroup("Painting (a preset or the creature sets these; the paper's values are shown):"),
    paintingSettings,
    'paper',
  );
  addExportFlags(addStyleFlags(command)).action(run);
}
