// What a creature's way over the floor says of its habits.
import { atan2, mean, sum } from '../math/functions.js';
import type { Point } from '../math/line.js';
import { CANVAS_SIDE } from './world/arena.js';

/** The track is read this many seconds apart, which is long enough to see past the tremor of the gait. */
export const TRACK_SECONDS = 2;
/** The torso is at the edge when it is within this of it, or beyond. The brush reaches about so far. */
const EDGE_BAND = 1.5;

export interface Habits {
  /** The net turning of the way it travels, in whole circles. */
  laps: number;
  /** Net turning over all turning: 1 if it always turns the same way. */
  circling: number;
  /** The mean turn at the canvas's edge over that in the middle. It is `null` if the creature kept to one of them. */
  edgeTurning: number | null;
}

export function habitsOf(track: readonly Point[]): Habits {
  const bends = track.slice(1, -1).map(([x, y], i) => {
    const [before, after] = [
      [x - track[i][0], y - track[i][1]],
      [track[i + 2][0] - x, track[i + 2][1] - y],
    ];
    return {
      turn: atan2(before[0] * after[1] - before[1] * after[0], before[0] * after[0] + before[1] * after[1]),
      atEdge: Math.max(Math.abs(x), Math.abs(y)) > CANVAS_SIDE / 2 - EDGE_BAND,
    };
  });
  const [edge, middle] = [true, false].map((place) =>
    bends.filter(({ atEdge }) => atEdge === place).map(({ turn }) => Math.abs(turn)),
  );
  const net = Math.abs(sum(bends.map(({ turn }) => turn)));
  const ratio = mean(edge) / mean(middle);
  return {
    laps: net / (2 * Math.PI),
    circling: net === 0 ? 0 : net / (sum(edge) + sum(middle)),
    edgeTurning: Number.isFinite(ratio) ? ratio : null,
  };
}
