// run.json, and what must be settled before a run's folder is made.
import * as z from 'zod';
import { isModule, moduleName } from '../evolution/objective.js';
import { type EvolutionSettings, evolutionSettings, upgradeSettings } from '../evolution/settings.js';
import { ENGINE, engineVersion } from '../recipe/engine.js';
import { modelHash } from '../recipe/recipe.js';
import { InputError } from '../settings/errors.js';
import { formatVersion, group } from '../settings/fields.js';
import type { VisionModel } from '../vision/model.js';
import { hashModule, loadObjective } from './objective-module.js';

/** Earlier formats have fewer settings. But for `upgradeSettings`, the defaults of the others are what they ran with. */
const FORMAT = 3;

export const recordSchema = group({
  format: formatVersion(FORMAT).transform(() => FORMAT),
  engine: engineVersion,
  settings: z.preprocess(upgradeSettings, evolutionSettings).transform(asStored),
  visionModel: modelHash,
  /** The hash of the user's own objective. */
  objectiveModule: modelHash.optional(),
});

export type RunRecord = z.output<typeof recordSchema>;

/** The settings as a run stores them. */
export function asStored(settings: EvolutionSettings): EvolutionSettings {
  return isModule(settings.objective) ? { ...settings, objective: moduleName(settings.objective) } : settings;
}

export async function newRecord(settings: EvolutionSettings, model: VisionModel): Promise<RunRecord> {
  const { from, objective } = settings;
  if (from && from.visionModel !== model.hash) {
    throw new InputError(
      `The champion to start from sees through vision model ${from.visionModel.slice(0, 12)}, but the run would use ${model.hash.slice(0, 12)}.`,
    );
  }
  const objectiveModule = isModule(objective) ? await hashModule(objective) : undefined;
  if (objectiveModule) await loadObjective(objective);
  return {
    format: FORMAT,
    engine: ENGINE,
    settings: asStored(settings),
    visionModel: model.hash,
    objectiveModule,
  };
}
