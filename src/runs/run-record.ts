// run.json, and what must be settled before a run's folder is made.
import * as z from 'zod';
import { isModule, moduleName } from '../evolution/objective.js';
import { type EvolutionSettings, evolutionSettings, pluginsOfRun } from '../evolution/settings.js';
import { hashModule, loadObjective } from '../files/modules.js';
import { upgradeSettings } from '../migrations/run.js';
import { ENGINE, engineVersion } from '../recipe/engine.js';
import { pluginIds, requirePlugins } from '../recipe/plugins.js';
import { modelHash } from '../recipe/recipe.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { formatVersion, group, oneOf } from '../settings/fields.js';
import type { VisionModel } from '../vision/model.js';

const FORMAT = 4;

/** What a program can pass to `evolve` in place of a built-in part. */
export const OWN_PARTS = ['search', 'evaluator', 'judge'] as const;

/** The settings as a run stores them. */
export function asStored(settings: EvolutionSettings): EvolutionSettings {
  return isModule(settings.objective) ? { ...settings, objective: moduleName(settings.objective) } : settings;
}

export const storedSettings = z.preprocess(upgradeSettings, evolutionSettings).transform(asStored);

const recordSchema = group({
  format: formatVersion(FORMAT).transform(() => FORMAT),
  engine: engineVersion,
  settings: storedSettings,
  visionModel: modelHash,
  /** The hash of the user's own objective. */
  objectiveModule: modelHash.optional(),
  plugins: pluginIds.optional(),
  own: z.array(oneOf(OWN_PARTS)).optional(),
});

export type RunRecord = z.output<typeof recordSchema>;

export function checkRecord(value: unknown, source: string): RunRecord {
  requirePlugins(value, source);
  return check(recordSchema, value, source);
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
    plugins: pluginsOfRun(settings),
  };
}
