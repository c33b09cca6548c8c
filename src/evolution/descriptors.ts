// The two numbers by which paintings are told apart.
import * as z from 'zod';
import { CANVAS_SIDE } from '../creature/world/arena.js';
import { LARGEST_RADIUS } from '../creature/brushes/brush.js';
import { measureDrawing } from '../critic/critic.js';
import { FITNESS_SIDE } from '../critic/fitness.js';
import type { Scores } from '../critic/measure.js';
import { MEASURE_OF_SCORE, tidyName } from '../critic/measures.js';
import { channelsOf } from '../drawing/colour.js';
import type { Drawing } from '../drawing/drawing.js';
import { type Size, withLongerSide } from '../drawing/page.js';
import { atan2, sum } from '../math/functions.js';
import type { Axis } from '../search/grid.js';
import { listOf } from '../settings/errors.js';
import { circling, curl, evenness, sweep } from './gestures.js';

/** The ink's mean distance from the centre, where 1 is the middle of an edge. */
function spread({ marks: { x, y, radius } }: Drawing): number | null {
  const areas = Array.from(radius, (each) => each * each);
  const moment = sum(areas.map((area, i) => area * Math.sqrt(x[i] * x[i] + y[i] * y[i])));
  return sum(areas) > 0 ? moment / sum(areas) / (CANVAS_SIDE / 2) : null;
}

/** The direction of the ink's mean colour from grey, in degrees from red through yellow, green and blue. */
function hue({ marks: { colour, radius } }: Drawing): number | null {
  let [towardRed, towardGreen] = [0, 0];
  colour.forEach((each, i) => {
    const [[red, green, blue], weight] = [channelsOf(each), radius[i] * (each & 255)];
    towardRed += weight * (2 * red - green - blue);
    towardGreen += weight * Math.sqrt(3) * (green - blue);
  });
  return colour.length > 0 ? ((atan2(towardGreen, towardRed) * 180) / Math.PI + 360) % 360 : null;
}

/** Scores that are read from the marks. Like the critic's, each can be a descriptor or an objective. */
export const MARK_SCORES: Record<string, (drawing: Drawing) => number | null> = {
  spread,
  hue,
  evenness,
  sweep,
  circling,
  curl,
  /** The mean radius of the dabs, where 1 is the paper's largest. */
  dab_size: ({ marks: { radius } }) => (radius.length > 0 ? sum(radius) / radius.length / LARGEST_RADIUS : null),
};

/** Where creatures' paintings mostly lie. Any other descriptor needs its range given. */
const RANGES: Record<string, [least: number, most: number]> = {
  spread: [0.2, 1],
  dab_size: [0, 1],
  hue: [0, 360],
  coverage: [0, 0.6],
  symmetry: [-0.3, 0.6],
  balance: [0, 80],
  dimension: [1, 2],
  colourfulness: [0, 150],
};

export const USUAL_DESCRIPTORS = 'spread,dab_size';
export const BRED_DESCRIPTORS = 'hue,dab_size=0..2';

export function isDescriptor(name: string): boolean {
  return Object.hasOwn(MARK_SCORES, name) || Object.hasOwn(MEASURE_OF_SCORE, name);
}

/** Reads `coverage,symmetry` or `coverage=0..0.4,gcf=2..14`. */
export function readAxes(text: string): Axis[] {
  const axes = text.split(',').map((part) => {
    const [typed, ends] = part.split('=');
    const name = tidyName(typed);
    const [least, most] = ends?.split('..').map(parseFloat) ?? (Object.hasOwn(RANGES, name) ? RANGES[name] : []);
    return { name, least, most };
  });
  const isSound = ({ name, least, most }: Axis): boolean =>
    isDescriptor(name) && least < most && Number.isFinite(most - least);
  return axes.length === 2 && axes[0].name !== axes[1].name && axes.every(isSound) ? axes : [];
}

export const DESCRIPTOR_FORMS = `two of ${listOf(Object.keys(RANGES))}, or of any score with its range, such as coverage,gcf=2..14`;

export const descriptorsSchema: z.ZodString = z
  .string()
  .refine((text) => readAxes(text).length > 0, { error: DESCRIPTOR_FORMS });

/** A cell as people name it: its steps along each axis, from 0, such as `3,7`. */
export const cellSchema: z.ZodType<[across: number, up: number], string> = z
  .string()
  .regex(/^\s*\d+\s*,\s*\d+\s*$/, { error: 'two whole numbers, such as 3,7' })
  .transform((text) => text.split(',').map(Number) as [number, number]);

/** The size at which a painting is judged. */
export function judgedSize({ bounds }: Drawing): Size {
  return withLongerSide(bounds, FITNESS_SIDE);
}

/** A painting's scores, with one more: a descriptor, or any of the critic's. */
export function withScore(known: Scores, name: string, drawing: Drawing): Scores {
  if (name in known) return known;
  if (name in MARK_SCORES) return { ...known, [name]: MARK_SCORES[name](drawing) };
  return { ...known, ...measureDrawing(drawing, [name], judgedSize(drawing)).scores };
}
