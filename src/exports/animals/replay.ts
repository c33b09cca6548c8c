import type { Body } from '../../creature/body/body.js';
import type { Environment, StepResult } from '../../creature/environment.js';
import type { Policy } from '../../creature/policies/policy.js';
import { STEPS_PER_SECOND } from '../../creature/world/world.js';
import { supplies } from '../../files/supplies.js';
import type { Box } from '../../math/boxes.js';
import type { Vector } from '../../math/space.js';
import type { Drawing } from '../../drawing/drawing.js';
import { requireEngine } from '../../recipe/engine.js';
import type { CreatureRecipe } from '../../recipe/recipe.js';
import { createEnvironment, createPolicy } from '../../recipe/stepping.js';
import { InputError } from '../../settings/errors.js';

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

/** A rollout that is simulated only as far as it is asked about. It keeps the postures of one tick at most. Release it when done. */
export class Replay {
  private readonly postures: Map<number, Posture> = new Map();
  private result: StepResult;
  private wantedStep: number = 0;

  constructor(
    private readonly environment: Environment,
    private readonly policy: Policy,
    /** The time of the last mark. */
    readonly seconds: number,
  ) {
    this.result = environment.reset();
    environment.onPhysicsStep = (step) => {
      if (step >= this.wantedStep) this.postures.set(step, postureOf(environment));
    };
  }

  get body(): Body {
    return this.environment.body;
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

  release(): void {
    this.environment.release();
  }
}

/** A drawing's creature, to be simulated again. If that cannot be done, `onFault` is told why. */
export async function replayOf(
  recipe: CreatureRecipe,
  { marks }: Drawing,
  modelFiles: string[] | undefined,
  onFault: (reason: string) => void,
): Promise<Replay | undefined> {
  try {
    const seconds = marks.time?.at(-1);
    if (seconds === undefined) throw new InputError('Its marks are stored without their times.');
    requireEngine(recipe.engine, 'The recipe');
    return new Replay(await createEnvironment(recipe, supplies(modelFiles)), createPolicy(recipe), seconds);
  } catch (error) {
    // A run's stored marks can be shown without the engine or the vision model that made them.
    if (!(error instanceof InputError)) throw error;
    onFault(error.message);
    return undefined;
  }
}
