// Coats: the creature is set down on one canvas several times over, each time with another ink.
import * as z from 'zod';
import { sum } from '../math/functions.js';
import type { Point } from '../math/line.js';
import { Random } from '../math/random.js';
import { group, number, rowOf, wholeNumber } from '../settings/fields.js';
import { BRUSHES } from './brushes/brushes.js';

const MOST_COATS = 32;

const coatSchema = group({
  /** Of the time, in proportion to the other coats'. */
  share: number(0.01, 100).default(1),
  /** These multiply the brush's size, flow, reach and hatching. */
  size: number(0.01, 10).default(1),
  flow: number(0.01, 100).default(1),
  reach: number(0, 10).default(1),
  hatching: number(0, 1).default(1),
  opacity: number(0.01, 1).default(1),
  /** How often the creature is set down in it, each time in another place. */
  drops: wholeNumber(1, 32).default(1),
  brush: rowOf(BRUSHES).optional(),
});

export type Coat = z.output<typeof coatSchema>;

const error = `a whole number from 1 to ${MOST_COATS}, or a list of so many coats`;

function asList(given: unknown): unknown {
  const count = typeof given === 'object' ? NaN : Number(given);
  return Number.isInteger(count) && count >= 1 && count <= MOST_COATS
    ? Array.from({ length: count }, () => ({}))
    : given;
}

export const coatsSchema = z
  .preprocess(asList, z.array(coatSchema, { error }).min(1, { error }).max(MOST_COATS, { error }))
  .describe("paint in this many coats, which share the seconds and take the palette's inks in turn");

/** One setting down of the creature. */
export interface Drop {
  coat: number;
  /** The share of the time that has passed at its end. */
  until: number;
  /** From -1 to 1 across the arena, and down it. */
  place: Point;
}

/** Steps of these sizes, wrapped around, spread any number of places evenly: they are 1 / p and 1 / p² for the plastic number p. */
const EVEN_STEPS = [0.7548776662466927, 0.5698402909980532];

export function dropsOf(coats: Coat[], pose: number): Drop[] {
  const random = Random.of('drops', pose);
  const starts = [random.uniform(), random.uniform()];
  const shares = coats.map(({ share }) => share);
  const times = coats.flatMap(({ share, drops }, coat) =>
    Array.from({ length: drops }, (_, drop) => ({
      coat,
      until: (sum(shares.slice(0, coat)) + (share * (drop + 1)) / drops) / sum(shares),
    })),
  );
  return times.map((time, i) => ({
    ...time,
    place: starts.map((start, axis) => 2 * ((start + i * EVEN_STEPS[axis]) % 1) - 1) as Point,
  }));
}

/** The inks run through the coats in order. If there are more of them than coats, a coat's brushes carry different ones. */
export function inkOfCoat(palette: string[], coat: number, coats: number, brush: number, brushes: number): string {
  const place = coat + (palette.length > coats ? brush / brushes : 0);
  return palette[Math.floor((place * palette.length) / coats)];
}
