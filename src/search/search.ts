// A search is an optimiser that proposes solutions, and rankers that decide what it is told of them (after pyribs's emitters).
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { Random } from '../math/random.js';
import { checkPacked } from '../settings/check.js';
import { bytes, formatVersion, group } from '../settings/fields.js';
import type { Archive, Elite, Scored } from './archive.js';

const FORMAT = 4;

/** What an optimiser is told of each solution. Higher is better, and `null` ranks last. */
export type Values = (number | null)[];

/** Proposes solutions, and learns from their results. */
export interface SearchOf<Solution, Result> {
  ask(): Solution[];
  /** The archive has already taken these results in. */
  tell(results: Result[], archive: Archive<Solution>): void;
  /** How widely it is about to search, if it has such a figure. */
  stepSize?(): number;
  /** The solution that it is searching around, if there is one. In a noisy search it often beats all that were tried. */
  centre?(): Solution | undefined;
  /** Figures of its own for each solution of the last `tell`. They become columns of the results. */
  remarks?(): Scored['scores'][];
  /** Everything needed to go on from the last `tell`. */
  save(): Uint8Array;
}

export interface Optimiser<Solution> {
  readonly stepSize: number;
  readonly centre?: Solution;
  ask(generation: number): Solution[];
  tell(values: Values, generation: number, archive: Archive<Solution>): void;
  /** Forgets what it has learnt, and begins again around a solution. */
  restart(solution: Solution, seed: number): void;
  save(): Uint8Array;
}

export interface Ranker<Result = Scored> {
  /** New values for a generation, from those of the ranker before it. The first is given the objectives. */
  rank(values: Values, results: Result[], archive: Archive, generation: number): Values;
  /** Figures of its own for each solution that it last ranked. */
  remarks?(): Scored['scores'][];
  /** The elite that the optimiser should now begin again from, if it should. */
  restartAt?(archive: Archive, random: Random): Elite | undefined;
  save?(): Uint8Array;
}

/** Each part is made from what it last saved, or from nothing at the start. */
export interface SearchParts<Solution, Result> {
  optimiser: (saved?: Uint8Array) => Optimiser<Solution>;
  /** By name, in the order in which they rank. */
  rankers: Record<string, (saved?: Uint8Array) => Ranker<Result>>;
  seed: number;
}

const stateSchema = group({
  format: formatVersion(FORMAT),
  generation: z.number(),
  optimiser: bytes,
  rankers: z.record(z.string(), bytes),
});

/** Values with a reward added to each. */
export function rewarded(values: Values, weight: number, rewards: number[]): Values {
  return values.map((value, i) => (value === null ? null : value + weight * rewards[i]));
}

/** Puts a search together, at its start or from where it was saved. */
export function composeSearch<Solution, Result extends Scored>(
  parts: SearchParts<Solution, Result>,
  saved?: Uint8Array,
): SearchOf<Solution, Result> {
  const state = saved && checkPacked(stateSchema, saved, 'The saved search');
  const optimiser = parts.optimiser(state?.optimiser);
  const names = Object.keys(parts.rankers);
  const rankers = names.map((name) => parts.rankers[name](state?.rankers[name]));
  let generation = state?.generation ?? 0;
  let remarks: Scored['scores'][] = [];

  /** The last ranker that asks for a restart has its way. */
  function restartIfAsked(archive: Archive<Solution>): void {
    const random = Random.of(parts.seed, 'restart', generation);
    for (const ranker of rankers.toReversed()) {
      const elite = ranker.restartAt?.(archive, random);
      if (elite) return optimiser.restart(elite.solution as Solution, random.integer(0, 1e9));
    }
  }

  return {
    ask: () => optimiser.ask(generation),
    tell(results, archive) {
      let values = results.map(({ objective }) => objective);
      for (const ranker of rankers) values = ranker.rank(values, results, archive, generation);
      const figures = rankers.map((ranker) => ranker.remarks?.() ?? []);
      remarks = results.map((_, i) => Object.fromEntries(figures.flatMap((each) => Object.entries(each[i] ?? {}))));
      optimiser.tell(values, generation, archive);
      restartIfAsked(archive);
      generation++;
    },
    stepSize: () => optimiser.stepSize,
    centre: () => optimiser.centre,
    remarks: () => remarks,
    save() {
      const states = Object.fromEntries(names.map((name, i) => [name, rankers[i].save?.()]));
      const whole = { format: FORMAT, generation, optimiser: optimiser.save(), rankers: states };
      return encode(whole, { ignoreUndefined: true });
    },
  };
}
