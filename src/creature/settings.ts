import * as z from 'zod';
import { INKS_DESCRIPTION, inksSchema } from '../drawing/palettes.js';
import { photoSchema } from '../drawing/photo.js';
import { group, keyOf, number, rowOf } from '../settings/fields.js';
import { arenaSettings } from './world/arena.js';
import { BRUSHES } from './brushes/brushes.js';
import { brushSettings } from './brushes/settings.js';
import { coatsSchema } from './coats.js';
import { POLICIES } from './policies/policies.js';
import { SENSES } from './senses/senses.js';

/** How a creature sees and paints, and where. The defaults are the paper's. */
export const creatureSettings = group({
  vision: keyOf(SENSES)
    .default('wide')
    .describe(
      'what the eye takes in: the whole canvas, 6.5% of it, nothing, as much as it chooses, where it is, or where ink is wanting',
    ),
  seconds: number(1, 3600).default(240).describe('simulated seconds of painting'),
  tickRate: z
    .literal([1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60], { error: 'a whole number that divides 60' })
    .default(20)
    .describe('actions a second; it must divide 60'),
  policy: rowOf(POLICIES).default('linear').describe('what turns observations into actions'),
  brush: rowOf(BRUSHES)
    .default('round')
    .describe(
      'a dab in every step, one at each landing, droplets, ink that runs out, a swinging can, a long brush, or strokes or pen lines that copy a picture',
    ),
  ...brushSettings.shape,
  palette: inksSchema.prefault('black').describe(`the inks to pick from: ${INKS_DESCRIPTION}`),
  picture: photoSchema.optional().describe('a photo to paint'),
  coats: coatsSchema.optional().describe(String(coatsSchema.description)),
  ...arenaSettings.shape,
});

export type CreatureSettings = z.output<typeof creatureSettings>;
