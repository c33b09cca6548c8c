import * as z from 'zod';
import { group, number } from '../../settings/fields.js';

/** What every brush is told. Those that hang from their limb use all of it. */
export const brushSettings = group({
  brushSize: number(0.1, 4).default(1).describe("the brush's width, as a multiple of its usual one"),
  flow: number(0.1, 100)
    .optional()
    .describe('if it swings: how long a load of paint lasts, as a multiple of the usual'),
  swing: number(0.2, 20)
    .optional()
    .describe('if it swings: how quickly it swings, in radians a second (default: 3; trail 1.5)'),
  damping: number(0, 2).optional().describe('if it swings: how soon a swing dies down (default: 0.07; trail 0.6)'),
  reach: number(0, 6)
    .optional()
    .describe("if it swings: its handle's length, as a multiple of its limb's distance from the torso"),
  hatching: number(0, 1).optional().describe("sketch, scribble: how nearly strokes must follow the picture's contours"),
  photoColours: z.boolean().optional().describe("sketch: mix the picture's own colours, in place of the palette's"),
});

/** How each kind that swings does so, unless it is told otherwise. */
export const SWINGS: Record<string, { swing: number; damping: number }> = {
  pour: { swing: 3, damping: 0.07 },
  trail: { swing: 1.5, damping: 0.6 },
  sketch: { swing: 3, damping: 0.08 },
};
