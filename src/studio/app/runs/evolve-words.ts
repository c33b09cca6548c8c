import { PALETTES } from '../../../drawing/palettes.js';
import { type EvolutionSettings, evolutionSettings, settleRun, unusualSettings } from '../../../evolution/settings.js';
import { asPath, flagsFor } from '../parts/command.js';
import { fieldLayer } from '../parts/field.js';
import { textOf } from '../parts/setting-text.js';
import type { Query } from '../place.js';
import { attempt } from '../work.js';
import type { OpenRun } from './paintings.js';
import { bodyName } from './wording.js';

function typedForm(key: string, value: unknown): string {
  if (key === 'body') return bodyName(value);
  const text = textOf(value);
  return Object.keys(PALETTES).find((name) => key !== 'ground' && PALETTES[name].join() === text) ?? text;
}

/** The settings as they would be typed, if that gives them back exactly. */
function typedSettings(settings: EvolutionSettings): Query | undefined {
  const unusual = Object.entries({ ...unusualSettings(settings), seed: settings.seed });
  const texts = Object.fromEntries(unusual.map(([key, value]) => [key, typedForm(key, value)]));
  const again = attempt(() => settleRun([fieldLayer(evolutionSettings, texts)])).value;
  return JSON.stringify(again) === JSON.stringify(settings) ? texts : undefined;
}

/** The command that makes a run again in a new folder, if there is one: by flags where they can say it all, or else by its file. */
export function evolveWords({ folder, status, remadeFrom }: OpenRun): string[] | undefined {
  if (!remadeFrom) return undefined;
  const texts = remadeFrom === 'settings' && typedSettings(status.settings);
  return ['evolve', ...flagsFor(texts || { config: asPath(`${folder}/run.json`) })];
}
