import { growBody } from '../creature/body.js';
import type { Genome } from '../creature/genome.js';
import { buildableMutant } from '../creature/mutation.js';
import type { Creature } from '../creature/rollout.js';
import { carried, weightSources, wiringOf } from '../creature/wiring.js';
import { mean } from '../math/functions.js';
import { Random } from '../math/random.js';
import type { Cma } from '../search/cma.js';
import { auditionOf } from './audition.js';
import type { EvolutionSettings } from './settings.js';

/** One generation in so many tries bodies, and each body is tried with so many controllers. */
const TRIALS = { every: 4, controllers: 4 };

/**
 * A body, and CMA-ES over its controller. With `evolveBody`, every fourth generation is a trial in which the body and some
 * mutants of it are given the same few controllers. The body that does best on average goes on, and CMA-ES with it.
 */
export class Lineage {
  /** The bodies on trial in this generation. The first is the present one. */
  private trial: { genome: Genome; sources: number[] }[] = [];

  constructor(
    private readonly settings: EvolutionSettings,
    public body: Genome,
    public cma: Cma,
  ) {}

  ask(generation: number): Creature[] {
    const points = this.cma.ask();
    const isTrial = this.settings.evolveBody && (generation + 1) % TRIALS.every === 0;
    this.trial = isTrial ? this.bodiesToTry(generation) : [];
    if (!isTrial) return points.map((weights) => ({ body: this.body, weights }));
    return points.map((_, index) => {
      const { genome, sources } = this.trial[index % this.trial.length];
      return { body: genome, weights: carried(points[Math.floor(index / this.trial.length)], sources) };
    });
  }

  tell(values: (number | null)[], generation: number): void {
    const { trial } = this;
    // Short paintings say little, so the search must make the most of them.
    const mirror = auditionOf(this.settings, generation) !== undefined;
    if (trial.length === 0) return this.cma.tell(values, { mirror });
    // Only the controllers that every body has had are compared.
    const shared = values.slice(0, values.length - (values.length % trial.length)).map((value) => value ?? -Infinity);
    const means = trial.map((_, body) => mean(shared.filter((_, index) => index % trial.length === body)));
    const { genome, sources } = trial[means.indexOf(Math.max(...means))];
    this.body = genome;
    this.cma = this.cma.rearranged(sources);
  }

  private bodiesToTry(generation: number): Lineage['trial'] {
    const { settings, body: genome } = this;
    const random = Random.of(settings.seed, 'bodies', generation);
    const present = { genome, body: growBody(genome) };
    const length = Math.max(2, Math.floor(settings.population / TRIALS.controllers)) - 1;
    return [present, ...Array.from({ length }, () => buildableMutant(genome, settings, random))].map((each) => ({
      genome: each.genome,
      sources: weightSources(wiringOf(present.body, settings), wiringOf(each.body, settings)),
    }));
  }
}
