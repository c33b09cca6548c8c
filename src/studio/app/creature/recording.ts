import type { Body } from '../../../creature/body/body.js';
import { TRANSFORM_FLOATS } from '../../../creature/world/poses.js';
import { STEPS_PER_SECOND } from '../../../creature/world/world.js';
import type { Drawing } from '../../../drawing/drawing.js';
import type { Supplies } from '../../../recipe/draw.js';
import type { CreatureRecipe } from '../../../recipe/recipe.js';
import { createEnvironment, createPolicy } from '../../../recipe/stepping.js';
import type { Gaze } from '../../../vision/view.js';

/** A long rollout of a large body keeps the poses of every second step, or third, to stay within this. */
const MOST_POSE_FLOATS = 16_000_000;

/** What the policy saw and did in one tick. */
interface Tick {
  gaze?: Gaze;
  pattern: number;
  action: number[];
}

/** A whole rollout, which can then be shown at any moment. */
export interface Recording {
  body: Body;
  drawing: Drawing;
  unstable: boolean;
  /** For each step, the marks made by its end. */
  markCounts: number[];
  /** Every part's transform, for each `stepsPerPose` steps. */
  poses: Float32Array;
  stepsPerPose: number;
  ticks: Tick[];
  stepsPerTick: number;
  /** Simulated seconds for each real one, on this machine. */
  speed: number;
}

export async function record(recipe: CreatureRecipe, supplies: Supplies): Promise<Recording> {
  const [environment, policy] = [await createEnvironment(recipe, supplies), createPolicy(recipe)];
  const { body } = environment;
  const steps = Math.round(recipe.settings.seconds * STEPS_PER_SECOND);
  const poseFloats = body.parts.length * TRANSFORM_FLOATS;
  const stepsPerPose = Math.ceil((steps * poseFloats) / MOST_POSE_FLOATS);
  const stepsPerTick = STEPS_PER_SECOND / recipe.settings.tickRate;
  const poses = new Float32Array(Math.ceil(steps / stepsPerPose) * poseFloats);
  const markCounts: number[] = [];
  const ticks: Tick[] = [];
  environment.onPhysicsStep = (step) => {
    markCounts.push(environment.drawing.marks.x.length);
    if (step % stepsPerPose > 0) return;
    for (let part = 0; part < body.parts.length; part++) {
      poses.set(environment.transform(part), (step / stepsPerPose) * poseFloats + part * TRANSFORM_FLOATS);
    }
  };

  const start = performance.now();
  for (let result = environment.reset(); !result.done;) {
    const { gaze } = environment;
    const action = Array.from(policy.act(result.observation));
    ticks.push({ gaze: gaze && { ...gaze }, pattern: policy.pattern ?? 0, action });
    result = environment.step(action);
  }
  environment.release();
  const { drawing, unstable } = environment;
  const speed = (1000 * markCounts.length) / STEPS_PER_SECOND / (performance.now() - start);
  return { body, drawing, unstable, markCounts, poses, stepsPerPose, ticks, stepsPerTick, speed };
}
