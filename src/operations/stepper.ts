// Creatures that another program steps, several at once. docs/researchers.md has the protocol.
import * as z from 'zod';
import { Environment, type StepResult } from '../creature/environment.js';
import type { Spaces } from '../creature/policies/policy.js';
import { spacesOf } from '../creature/spaces.js';
import { buildBody } from '../creature/buildable.js';
import type { Physics } from '../creature/world/world.js';
import { type ObjectiveFunction, judgePainting, readObjective } from '../evolution/objective.js';
import type { ScoringSettings } from '../evolution/settings.js';
import { check } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { LARGEST_SEED, group, wholeNumber } from '../settings/fields.js';
import type { VisionModel } from '../vision/model.js';

const MOST_ENVIRONMENTS = 256;

const resetSchema = group({ pose: wholeNumber(0, LARGEST_SEED) });
const error = `a list with an action, a pose or null for each of up to ${MOST_ENVIRONMENTS} environments`;
const ordersSchema = z
  .array(z.union([z.array(z.number()), resetSchema, z.null()], { error }), { error })
  .max(MOST_ENVIRONMENTS, { error });

type Order = z.output<typeof ordersSchema>[number];

export class Stepper {
  readonly spaces: Spaces;
  /** Those that are under way, by their place in a line. */
  private readonly environments: Map<number, Environment> = new Map();

  constructor(
    private readonly settings: ScoringSettings,
    private readonly model: VisionModel,
    private readonly physics: Physics,
    private readonly own?: ObjectiveFunction,
  ) {
    this.spaces = spacesOf(buildBody(settings.body, settings), settings);
  }

  /** Carries out a line's orders. If any is wrong, it carries out none. */
  async answer(line: unknown, source: string): Promise<(object | null)[]> {
    const orders = check(ordersSchema, line, source);
    const { length } = this.spaces.actions;
    orders.forEach((order, place) => {
      if (!Array.isArray(order)) return;
      if (!this.environments.has(place)) {
        throw new InputError(`${source}: environment ${place} needs a pose before an action.`);
      }
      if (order.length !== length) {
        throw new InputError(`${source}: an action has ${order.length} numbers, but it must have ${length}.`);
      }
    });
    const answers: (object | null)[] = [];
    for (const [place, order] of orders.entries()) {
      const result = this.carryOut(order, place);
      answers.push(
        result && {
          observation: Array.from(result.observation),
          done: result.done,
          ...(result.done && (await this.finish(place))),
        },
      );
    }
    return answers;
  }

  private carryOut(order: Order, place: number): StepResult | null {
    if (order === null) return null;
    if (Array.isArray(order)) return this.environments.get(place)!.step(order);
    const { settings, model, physics } = this;
    const create = (): Environment => new Environment({ body: settings.body, settings, pose: 0 }, model, physics);
    return this.environments.getOrInsertComputed(place, create).reset(order);
  }

  private async finish(place: number): Promise<object> {
    const environment = this.environments.get(place)!;
    const { drawing, unstable } = environment;
    environment.release();
    this.environments.delete(place);
    const { objective: words, taste, picture } = this.settings;
    const { objective, scores } = await judgePainting(drawing, readObjective(words, taste), this.own, { picture });
    return { objective: unstable ? null : objective, scores, unstable };
  }
}
