// Leads the archive search across its map. A solution's cell is partly chance, so thresholds alone reward straying to
// either side of a crowded cell, and the two cancel. A heading breaks the tie, as pyribs's random-direction ranker does.
import { encode } from '@msgpack/msgpack';
import { deviation } from 'd3-array';
import * as z from 'zod';
import { cos, sin } from '../math/functions.js';
import { Random } from '../math/random.js';
import { checkPacked } from '../settings/check.js';
import { group } from '../settings/fields.js';
import { type Elite, type Scored, fittest } from './archive.js';
import { type Grid, placeOf } from './grid.js';
import { type Ranker, type Values, rewarded } from './search.js';

/** A heading is given up after this many generations without a new cell. */
const PATIENCE = 4;
/** The golden angle, which spreads any number of headings evenly. */
const TURN = Math.PI * (3 - Math.sqrt(5));
/** The share of the elites, furthest along a heading, that count as its frontier. */
const FRONTIER = 1 / 4;

const courseSchema = group({
  /** In radians, from the first descriptor toward the second. */
  heading: z.number(),
  /** Generations since the last new cell. */
  barren: z.number(),
});

type Course = z.output<typeof courseSchema>;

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

/** How far each result lies along the heading. Each descriptor is scaled so that its standard deviation equals that of `values`. */
function headway({ axes }: Grid, { heading, barren }: Course, results: Scored[], values: Values): number[] {
  const worth = sinceLastTurn(barren) < PATIENCE ? (deviation(values) ?? 0) : 0;
  const [across, up] = axes.map(({ name }) => {
    const scores = results.map((result) => result.scores[name]);
    const unit = deviation(scores);
    return scores.map((score) => (unit ? Number(score) / unit : 0));
  });
  return results.map((_, i) => worth * (cos(heading) * across[i] + sin(heading) * up[i]));
}

/** The best of the elites that lie furthest along a heading. */
function frontierOf(grid: Grid, { heading }: Course, elites: Elite[]): Elite {
  const along = ({ cell }: Elite): number => {
    const [across, up] = placeOf(grid, cell);
    return cos(heading) * across + sin(heading) * up;
  };
  return fittest(elites.toSorted((a, b) => along(b) - along(a)).slice(0, Math.ceil(FRONTIER * elites.length)));
}

/** Rewards headway, by `weight`. When it turns, it asks to begin again at the new heading's frontier. */
export function directionRanker(grid: Grid, weight: number, seed: number, saved?: Uint8Array): Ranker {
  let course: Course = saved
    ? checkPacked(courseSchema, saved, 'The saved heading')
    : { heading: Random.of(seed, 'heading').uniform(0, 2 * Math.PI), barren: 0 };
  let hasTurned = false;
  return {
    rank(values, results, archive) {
      const followed = course;
      if (archive.elites.length > 0) course = nextCourse(followed, archive.hasGrown);
      hasTurned = course.heading !== followed.heading;
      return rewarded(values, weight, headway(grid, followed, results, values));
    },
    restartAt: ({ elites }) => (hasTurned ? frontierOf(grid, course, elites) : undefined),
    save: () => encode(course),
  };
}
