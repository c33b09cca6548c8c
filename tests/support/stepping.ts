import { Environment } from '../../src/creature/environment.js';
import { POLICIES } from '../../src/creature/policies/policies.js';
import { readVisionModel, threadPhysics } from '../../src/files/supplies.js';

const [physics, model] = [await threadPhysics(), await readVisionModel()];

/** The marks of a rollout. `watch` sees the environment after each step of the physics. */
export function watchedMarks(spec, watch) {
  const environment = new Environment(spec, model, physics);
  const policy = POLICIES.linear.create(spec.weights, environment.spaces);
  environment.onPhysicsStep = () => watch?.(environment);
  for (let state = environment.reset(); !state.done;) state = environment.step(policy.act(state.observation));
  environment.release();
  return environment.drawing.marks;
}
