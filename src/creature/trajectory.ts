// A rollout as a table, with a row for each action.
import type { Environment } from './environment.js';

/** The torso's place over the canvas and its height, and then its x and y axes in those same three directions. */
const POSE_COLUMNS = ['x', 'y', 'height'].concat(
  ['x axis', 'y axis'].flatMap((axis) => ['x', 'y', 'height'].map((direction) => `${axis} along ${direction}`)),
);
/** Where those stand in a transform, in which y is up. */
const POSE_FLOATS = [12, 14, 13, 0, 2, 1, 4, 6, 5];

export interface Trajectory {
  columns: string[];
  /** Each has a time, the pose and the observation at that time, and the action that followed. */
  rows: number[][];
}

export function emptyTrajectory({ spaces: { observations, actions } }: Environment): Trajectory {
  const named = (kind: string, names: string[]): string[] => names.map((name) => `${kind}: ${name}`);
  return {
    columns: ['time', ...POSE_COLUMNS, ...named('observation', observations), ...named('action', actions)],
    rows: [],
  };
}

/** Call it before the action is taken. */
export function rowOf(
  environment: Environment,
  time: number,
  observation: Float64Array,
  action: ArrayLike<number>,
): number[] {
  const torso = environment.transform(0);
  return [time, ...POSE_FLOATS.map((index) => torso[index]), ...observation, ...Array.from(action)];
}
