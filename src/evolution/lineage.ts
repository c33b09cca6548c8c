import { encode } from '@msgpack/msgpack';
import { type Body, growBody } from '../creature/body/body.js';
import { type Genome, genomeSchema } from '../creature/body/genome.js';
import { buildableMutant } from '../creature/mutation.js';
import type { Creature } from '../creature/rollout.js';
import { carried, weightNamesOf, weightSources } from '../creature/policies/weights.js';
import { mean } from '../math/functions.js';
import { Random } from '../math/random.js';
import { Cma } from '../search/cma.js';
import type { Optimiser, Values } from '../search/search.js';
import { checkPacked } from '../settings/check.js';
import { bytes, group } from '../settings/fields.js';
import { auditionOf } from './audition.js';
import type { EvolutionSettings } from './settings.js';
import { firstSolution } from './solution.js';

/** One generation in so many tries bodies, and each body is tried with so many sets of weights. */
const TRIALS = { every: 4, weightSets: 4 };

const stateSchema = group({ body: genomeSchema, cma: bytes });

/**
 * A body, and CMA-ES over its weights. With `evolveBody`, every fourth generation is a trial in which the body and some
 * mutants of it are given the same few sets of weights. The body that does best on average goes on, and CMA-ES with it.
 */
export class Lineage implements Optimiser<Creature> {
  private body!: Genome;
  private cma!: Cma;
  /** The bodies on trial in this generation. The first is the present one. */
  private trial: { genome: Genome; sources: number[] }[] = [];

  constructor(
    private readonly settings: EvolutionSettings,
    saved?: Uint8Array,
  ) {
    if (saved) {
      const { body, cma } = checkPacked(stateSchema, saved, 'The saved search');
      [this.body, this.cma] = [body, Cma.restore(cma)];
      return;
    }
    this.restart(firstSolution(settings), settings.seed);
  }

  get stepSize(): number {
    return this.cma.stepSize;
  }

  get centre(): Creature {
    return { body: this.body, weights: Array.from(this.cma.mean) };
  }

  restart({ body, weights }: Creature, seed: number): void {
    const { population, stepSize } = this.settings;
    [this.body, this.cma] = [body, Cma.start(weights, { population, stepSize, seed })];
  }

  save(): Uint8Array {
    return encode({ body: this.body, cma: this.cma.save() });
  }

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

  tell(values: Values, generation: number): void {
    const { trial } = this;
    // Short paintings say little, so the search must make the most of them.
    const mirror = auditionOf(this.settings, generation) !== undefined;
    if (trial.length === 0) return this.cma.tell(values, { mirror });
    // Only the weights that every body has had are compared.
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
    const length = Math.max(2, Math.floor(settings.population / TRIALS.weightSets)) - 1;
    const namesOf = ({ body }: { body: Body }): string[] => weightNamesOf(body, settings);
    return [present, ...Array.from({ length }, () => buildableMutant(genome, settings, random))].map((each) => ({
      genome: each.genome,
      sources: weightSources(namesOf(present), namesOf(each)),
    }));
  }
}
