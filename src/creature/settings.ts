import * as z from 'zod';
import { group, keyOf, number } from '../settings/fields.js';
import { EYES } from './eye.js';

export const creatureSettings = group({
  vision: keyOf(EYES).default('wide').describe('what the eye takes in: the whole canvas, 6.5% of it, or nothing'),
  seconds: number(1, 3600).default(240).describe('simulated seconds of painting'),
  tickRate: z
    .literal([1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60], { error: 'a whole number that divides 60' })
    .default(20)
    .describe('controller ticks a second; it must divide 60'),
});

export type CreatureSettings = z.output<typeof creatureSettings>;
