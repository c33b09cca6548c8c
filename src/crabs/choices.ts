// What a guide chose for each burrow. With these, a guided colony is dug again without measuring anything.
import type * as z from 'zod';
import type { Drawing } from '../drawing/drawing.js';
import { group, number, oneOf, wholeNumber } from '../settings/fields.js';
import { Colony } from './colony.js';
import type { CrabSettings } from './settings.js';
import { TEMPLATE_NAMES } from './templates.js';

/** The ranges are those of the settings, widened by a guide's changes. */
export const choiceSchema = group({
  template: oneOf([...TEMPLATE_NAMES, 'mixed']),
  trenches: wholeNumber(1, 4000),
  pelletDistance: number(0.005, 200),
  noise: number(0, 300),
  attempt: wholeNumber(0, 63),
});

export type Choice = z.output<typeof choiceSchema>;

export function choiceOf({ template, trenches, pelletDistance, noise }: CrabSettings, attempt: number = 0): Choice {
  return { template, trenches, pelletDistance, noise, attempt };
}

/** The drawing of a colony, with a choice for each burrow if it is guided. `onBurrow` sees it after each burrow. */
export function digColony(settings: CrabSettings, choices?: Choice[], onBurrow?: (colony: Colony) => void): Drawing {
  const colony = new Colony(settings);
  for (let burrow = 0; !colony.isComplete; burrow++) {
    const choice = choices?.[burrow];
    colony.dig(choice && { ...settings, ...choice }, choice?.attempt);
    onBurrow?.(colony);
  }
  return colony.drawing();
}
