// Leads the archive search across its map. A painting's cell is partly chance, so thresholds alone reward straying to
// either side of a crowded cell, and the two cancel. A heading breaks the tie, as pyribs's random-direction ranker does.
import { deviation } from 'd3-array';
import * as z from 'zod';
import type { Scores } from '../critic/measure.js';
import { cos, sin } from '../math/functions.js';
import { group } from '../settings/fields.js';
import { type Grid, placeOf } from './descriptors.js';
import { fittest } from './generations.js';

/** A heading is given up after this many generations without a new cell. */
const PATIENCE = 4;
/** The golden angle, which spreads any number of headings evenly. */
const TURN = Math.PI * (3 - Math.sqrt(5));
/** The share of the elites, furthest along a heading, that count as its frontier. */
const FRONTIER = 1 / 4;

export const courseSchema = group({
  /** In radians, from the first descriptor toward the second. */
  heading: z.number(),
  /** Generations since the last new cell. */
  barren: z.number(),
});

export type Course = z.output<typeof courseSchema>;

/** Turns come after 4, 8, 16... barren generations, so a full map is mostly left to improve. */
function sinceLastTurn(barren: number): number {
  let turn = 0;
  for (let next = PATIENCE; next <= barren; next *= 2) turn = next;
  return barren - turn;
}

/** The course after a generation. */
export function nextCourse({ heading, barren }: Course, hasNewCell: boolean): Course {
  if (hasNewCell) return { heading, barren: 0 };
  return { heading: sinceLastTurn(barren + 1) === 0 ? heading + TURN : heading, barren: barren + 1 };
}

/**
 * What each painting earns by how far it lies along the heading. Each descriptor counts by its standard deviation in the
 * generation, and one of those is worth one of `gains`.
 */
export function headway(
  { axes }: Grid,
  { heading, barren }: Course,
  scores: Scores[],
  gains: (number | null)[],
): number[] {
  const worth = sinceLastTurn(barren) < PATIENCE ? (deviation(gains) ?? 0) : 0;
  const [across, up] = axes.map(({ name }) => {
    const values = scores.map((each) => each[name]);
    const unit = deviation(values);
    return values.map((value) => (unit ? Number(value) / unit : 0));
  });
  return scores.map((_, i) => worth * (cos(heading) * across[i] + sin(heading) * up[i]));
}

/** The best of the elites that lie furthest along a heading. */
export function frontierOf<T extends { cell: number; objective: number }>(
  grid: Grid,
  { heading }: Course,
  elites: T[],
): T {
  const along = ({ cell }: T): number => {
    const [across, up] = placeOf(grid, cell);
    return cos(heading) * across + sin(heading) * up;
  };
  const furthest = elites.toSorted((a, b) => along(b) - along(a)).slice(0, Math.ceil(FRONTIER * elites.length));
  return fittest(furthest);
}
