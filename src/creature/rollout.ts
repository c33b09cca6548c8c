import type { Drawing } from '../drawing/drawing.js';
import type { Point } from '../math/line.js';
import type { VisionModel } from '../vision/model.js';
import type { Genome } from './body/genome.js';
import { Environment, type EnvironmentSpec } from './environment.js';
import { POLICIES } from './policies/policies.js';
import { type Trajectory, emptyTrajectory, rowOf } from './trajectory.js';
import type { Physics } from './world/world.js';

/** A body and the weights of its policy. */
export interface Creature {
  body: Genome;
  weights: number[];
}

/** All that decides a painting, but for the vision model. */
export type RolloutSpec = Creature & EnvironmentSpec;

export interface Rollout {
  drawing: Drawing;
  /** Where the torso was on the floor, every two seconds. */
  track: Point[];
  /** The physics broke down, and the painting ends there. */
  unstable: boolean;
  /** If it was asked for. */
  trajectory?: Trajectory;
}

/** Lets a creature paint. The same arguments always give the same marks. */
export function rollout(spec: RolloutSpec, model: VisionModel, physics: Physics, keepsTrajectory?: boolean): Rollout {
  const environment = new Environment(spec, model, physics);
  const policy = POLICIES[spec.settings.policy].create(spec.weights, environment.spaces);
  try {
    let { observation, done } = environment.reset();
    const trajectory = keepsTrajectory ? emptyTrajectory(environment) : undefined;
    while (!done) {
      const action = policy.act(observation);
      trajectory?.rows.push(rowOf(environment, trajectory.rows.length / spec.settings.tickRate, observation, action));
      ({ observation, done } = environment.step(action));
    }
    const { drawing, track, unstable } = environment;
    return { drawing, track, unstable, ...(trajectory && { trajectory }) };
  } finally {
    environment.release();
  }
}
