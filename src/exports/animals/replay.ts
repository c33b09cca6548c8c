import type { Environment, StepResult } from '../../creature/environment.js';
import type { Policy } from '../../creature/policies/policy.js';
import { STEPS_PER_SECOND } from '../../creature/world/world.js';
import type { Box } from '../../math/boxes.js';
import type { Vector } from '../../math/space.js';

/** Where a creature's parts and swinging brushes are at one moment. */
export interface Posture {
  parts: Box[];
  tips: Environment['tips'];
}

function postureOf(environment: Environment): Posture {
  const parts = environment.body.parts.map(({ size }, part): Box => {
    const transform = environment.transform(part);
    const column = (i: number): Vector => [transform[4 * i], transform[4 * i + 1], transform[4 * i + 2]];
    return { size, axes: [column(0), column(1), column(2)], centre: column(3) };
  });
  return { parts, tips: environment.tips };
}

/** A rollout that is simulated only as far as it is asked about. It keeps the postures of one tick at most. */
export class Replay {
  private readonly postures: Map<number, Posture> = new Map();
  private result: StepResult;
  private wantedStep: number = 0;

  constructor(
    private readonly environment: Environment,
    private readonly policy: Policy,
  ) {
    this.result = environment.reset();
    environment.onPhysicsStep = (step) => {
      if (step >= this.wantedStep) this.postures.set(step, postureOf(environment));
    };
  }

  /** The posture at a time, which must not be before the last one asked for. There is none past the rollout's end. */
  postureAt(seconds: number): Posture | undefined {
    this.wantedStep = Math.max(0, Math.floor(seconds * STEPS_PER_SECOND) - 1);
    while (!this.postures.has(this.wantedStep) && !this.result.done) {
      this.postures.clear();
      this.result = this.environment.step(this.policy.act(this.result.observation));
    }
    return this.postures.get(this.wantedStep);
  }
}
