// Active CMA-ES, in the symbols of Hansen, "The CMA Evolution Strategy: A Tutorial". It samples through a Cholesky
// factor of C, which is far cheaper than an eigendecomposition, and so cumulates z in place of C^(-1/2) y.
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { clamp, exp, mean, pow, sum } from '../math/functions.js';
import { Random } from '../math/random.js';
import { check, checkPacked } from '../settings/check.js';
import { InputError } from '../settings/errors.js';
import { formatVersion, group, number, packedArray, wholeNumber } from '../settings/fields.js';
import { type Constants, constantsFor } from './cma-constants.js';
import { type Covariance, type OuterProduct, covarianceOf, covarianceValues } from './covariance.js';

const FORMAT = 1;
/** Scales are kept between this and its inverse, so that no product of them overflows or vanishes. */
const EXTREME = 1e100;

export const cmaSettings = group({
  population: wholeNumber(4, 4096).default(32).describe('candidates in a generation'),
  stepSize: number(1e-6, 100).default(0.1).describe("CMA-ES's first step size"),
});

const doubles = packedArray(Float64Array);
const stateSchema = group({
  format: formatVersion(FORMAT),
  lambda: z.number(),
  updates: z.number(),
  sigma: z.number(),
  mean: doubles,
  pSigma: doubles,
  pC: doubles,
  /** The lower triangle, row by row, or the diagonal alone. */
  C: doubles,
  random: z.array(z.number()),
});

type State = z.output<typeof stateSchema>;

/** A standard normal draw, and the step A z that it gives. */
interface Sample {
  z: Float64Array;
  y: Float64Array;
}

/** A sample's weights: in the move of the mean, and in C where it ranks high and where it ranks low. */
type Weights = Record<'move' | 'positive' | 'negative', number>;

function squaredLength(vector: Float64Array): number {
  return vector.reduce((total, value) => total + value * value, 0);
}

/** Looks for the greatest value of a function: `ask` for points, `tell` their values, and repeat. */
export class Cma {
  private readonly constants: Constants;
  private readonly random: Random;
  private readonly C: Covariance;
  private samples: Sample[] = [];

  private constructor(private readonly state: State) {
    this.C = covarianceOf(state.mean.length, state.C);
    this.constants = constantsFor(state.mean.length, state.lambda, this.C.isDiagonal);
    this.random = new Random(state.random);
  }

  static start(mean: ArrayLike<number>, { seed, ...settings }: z.input<typeof cmaSettings> & { seed: number }): Cma {
    const { population, stepSize } = check(cmaSettings, settings, 'CMA-ES');
    const n = mean.length;
    const C = covarianceValues(n);
    const random = [...Random.of(seed, 'cma').state];
    return new Cma({
      format: FORMAT,
      lambda: population,
      updates: 0,
      sigma: stepSize,
      mean: Float64Array.from(mean),
      pSigma: new Float64Array(n),
      pC: new Float64Array(n),
      C,
      random,
    });
  }

  /** Goes on exactly where `save` left off. */
  static restore(saved: Uint8Array, source: string = 'The saved search'): Cma {
    return new Cma(checkPacked(stateSchema, saved, source));
  }

  /** The centre of the search, which is its best guess. */
  get mean(): number[] {
    return [...this.state.mean];
  }

  get stepSize(): number {
    return this.state.sigma;
  }

  /** The whole state as of the last `tell`, random generator included. */
  save(): Uint8Array {
    return encode(this.state);
  }

  /**
   * The same search in other coordinates, with fresh samples. Coordinate i is the old `sources[i]`, with all that was learnt
   * of it, or for -1 a new one, at 0 and with the mean variance.
   */
  rearranged(sources: readonly number[]): Cma {
    const { state, C } = this;
    const taken = (values: Float64Array): State['mean'] =>
      Float64Array.from(sources, (at) => (at < 0 ? 0 : values[at]));
    const variance = mean(Array.from(state.mean, (_, i) => C.entry(i, i)));
    const entry = (i: number, j: number): number => {
      const [a, b] = [sources[i], sources[j]];
      return a >= 0 && b >= 0 ? C.entry(Math.max(a, b), Math.min(a, b)) : i === j ? variance : 0;
    };
    return new Cma({
      ...state,
      mean: taken(state.mean),
      pSigma: taken(state.pSigma),
      pC: taken(state.pC),
      C: covarianceValues(sources.length, entry),
      random: [...this.random.state],
    });
  }

  /** A generation of points. Until `tell`, it gives the same ones again. */
  ask(): number[][] {
    if (this.samples.length === 0) {
      this.factor();
      this.samples = Array.from({ length: this.state.lambda }, () => this.sample());
    }
    const { mean, sigma } = this.state;
    return this.samples.map(({ y }) => [...mean.map((m, i) => m + sigma * y[i])]);
  }

  /**
   * Takes a value for each point of `ask`. `null` and non-finite values rank last, and equal values share their
   * weights. If all are equal there is nothing to learn, so only the step size grows, to look past the plateau.
   *
   * With `mirror`, the mean also moves away from the worst points, as if their mirror images had been tried and were as good as
   * the best. On a slope, that gets further on the same points.
   */
  tell(values: readonly (number | null)[], { mirror = false }: { mirror?: boolean } = {}): void {
    if (values.length !== this.samples.length) {
      throw new InputError(`tell() got ${values.length} values, but ask() gave ${this.samples.length} points.`);
    }
    const { state, constants } = this;
    const ranked = values.map((value) => (value !== null && Number.isFinite(value) ? value : -Infinity));
    if (ranked.some((value) => value !== ranked[0])) this.update(this.weightsFor(ranked, mirror));
    else if (ranked[0] > -Infinity) state.sigma *= exp(0.2 + constants.cSigma / constants.dSigma);
    state.sigma = clamp(state.sigma, 1 / EXTREME, EXTREME);
    state.random = [...this.random.state];
    this.samples = [];
  }

  private factor(): void {
    const { state, C } = this;
    const { variance, isPositive } = C.factor();
    if (isPositive && variance > 1 / EXTREME && variance < EXTREME) return;

    // Long after convergence, C runs out of precision. It then starts afresh, and the step size takes over its scale.
    state.sigma = clamp(state.sigma * Math.sqrt(Math.abs(variance)), 1 / EXTREME, EXTREME);
    state.pC.fill(0);
    C.values.fill(0);
    for (let i = 0; i < state.mean.length; i++) C.values[C.isDiagonal ? i : (i * (i + 3)) / 2] = 1;
    C.factor();
  }

  private sample(): Sample {
    const z = this.state.mean.map(() => this.random.normal());
    return { z, y: this.C.transform(z) };
  }

  private weightsFor(values: number[], mirror: boolean): Weights[] {
    const { weights } = this.constants;
    const positive = weights.map((w) => Math.max(w, 0));
    const negative = weights.map((w) => Math.min(w, 0));
    // The best and the mirrored worst take turns at the positive weights.
    const turn = (number: number): number => positive[number] ?? 0;
    const move = mirror ? weights.map((_, rank) => turn(2 * rank) - turn(2 * (weights.length - rank) - 1)) : positive;
    const sorted = values.toSorted((a, b) => (a === b ? 0 : b - a));
    return values.map((value) => {
      const share = (byRank: number[]): number =>
        mean(byRank.slice(sorted.indexOf(value), sorted.lastIndexOf(value) + 1));
      return { move: share(move), positive: share(positive), negative: share(negative) };
    });
  }

  private update(weights: Weights[]): void {
    const { state, samples } = this;
    const { mean, pSigma, pC } = state;
    const { cSigma, dSigma, cC, c1, cMu, chi } = this.constants;
    const n = mean.length;
    // Ties spread the weights, so their effective number is taken anew; otherwise the paths would shrink.
    const muEff = 1 / sum(weights.map(({ move }) => move * move));
    const recombine = (of: keyof Sample): Float64Array =>
      mean.map((_, i) => samples.reduce((total, sample, k) => total + weights[k].move * sample[of][i], 0));
    const [yW, zW] = [recombine('y'), recombine('z')]; // Eq. 41

    for (let i = 0; i < n; i++) {
      mean[i] += state.sigma * yW[i]; // Eq. 42
      pSigma[i] = (1 - cSigma) * pSigma[i] + Math.sqrt(cSigma * (2 - cSigma) * muEff) * zW[i]; // Eq. 43
    }
    const pathLength = Math.sqrt(squaredLength(pSigma));
    state.sigma *= exp((cSigma / dSigma) * (pathLength / chi - 1)); // Eq. 44
    state.updates++;

    const hSigma = pathLength / Math.sqrt(1 - pow(1 - cSigma, 2 * state.updates)) < (1.4 + 2 / (n + 1)) * chi ? 1 : 0;
    for (let i = 0; i < n; i++) pC[i] = (1 - cC) * pC[i] + hSigma * Math.sqrt(cC * (2 - cC) * muEff) * yW[i]; // Eq. 45

    const keep = 1 + c1 * (1 - hSigma) * cC * (2 - cC) - c1 - cMu * sum(this.constants.weights); // Eq. 47
    for (let at = 0; at < state.C.length; at++) state.C[at] *= keep;
    const steps = samples.map(({ y, z }, k): OuterProduct => [
      cMu * (weights[k].positive + (weights[k].negative * n) / squaredLength(z)),
      y,
    ]); // Eq. 46
    this.C.addOuterProducts([[c1, pC], ...steps]);
  }
}
