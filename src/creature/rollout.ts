import type { Drawing } from '../drawing/drawing.js';
import type { Point } from '../math/line.js';
import type { VisionModel } from '../vision/model.js';
import type { Genome } from './body/genome.js';
import { Environment, type EnvironmentSpec } from './environment.js';
import { POLICIES } from './policies/policies.js';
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
}

/** Lets a creature paint. The same arguments always give the same marks. */
export function rollout(spec: RolloutSpec, model: VisionModel, physics: Physics): Rollout {
  const environment = new Environment(spec, model, physics);
  const policy = POLICIES[spec.settings.policy].create(spec.weights, environment.spaces);
  try {
    let { observation, done } = environment.reset();
    while (!done) ({ observation, done } = environment.step(policy.act(observation)));
    return { drawing: environment.drawing, track: environment.track, unstable: environment.unstable };
  } finally {
    environment.release();
  }
}
