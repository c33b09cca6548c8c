import type { Creature } from '../creature/rollout.js';
import type { Scores } from '../critic/measure.js';
import { sum } from '../math/functions.js';
import { auditionOf, holdAudition } from './audition.js';
import type { Search } from './search.js';
import { type EvolutionSettings, gridOf } from './settings.js';
import { type Examiner, type Trial, tryCreature } from './trial.js';

export interface Candidate extends Trial {
  /** The search's own figures for it, such as its novelty. */
  remarks: Scores;
}

export interface Generation {
  /** From 0. */
  number: number;
  /** The step size that its candidates were drawn with. */
  stepSize: number | null;
  candidates: Candidate[];
}

export interface Evolution extends Examiner {
  settings: EvolutionSettings;
  search: Search;
}

async function tryAll(creatures: Creature[], evolution: Evolution, number: number): ReturnType<typeof holdAudition> {
  const { settings } = evolution;
  const audition = auditionOf(settings, number);
  if (audition) return holdAudition(creatures, evolution, audition);
  const descriptors = gridOf(settings)?.axes.map(({ name }) => name);
  const trials = await Promise.all(creatures.map((creature) => tryCreature(creature, evolution, descriptors)));
  return { trials, told: trials };
}

/** The generation loop, from generation `first` on. Each is yielded once the search has learnt from it. */
export async function* generations(evolution: Evolution, first: number = 0): AsyncGenerator<Generation> {
  const { settings, search } = evolution;
  for (let number = first; number < settings.generations; number++) {
    const creatures = search.ask();
    const stepSize = search.stepSize?.() ?? null;
    const { trials, told } = await tryAll(creatures, evolution, number);
    search.tell(told);
    const remarks = search.remarks?.() ?? [];
    yield { number, stepSize, candidates: trials.map((trial, index) => ({ ...trial, remarks: remarks[index] ?? {} })) };
  }
}

/** The simulated seconds of all rollouts in a run's first generations, each rounded up. */
export function secondsSimulated(settings: EvolutionSettings, count: number): number {
  const { population, rollouts } = settings;
  const seconds = Math.ceil(settings.seconds);
  const each = Array.from({ length: count }, (_, number) => {
    const audition = auditionOf(settings, number);
    return audition ? population * Math.ceil(audition.seconds) + audition.finalists * seconds : population * seconds;
  });
  return sum(each) * rollouts;
}

/** The one with the highest objective. Of equals, the first. */
export function fittest<T extends { objective: number | null }>(entries: readonly T[]): T {
  return entries.reduce((best, entry) =>
    (entry.objective ?? -Infinity) > (best.objective ?? -Infinity) ? entry : best,
  );
}

/** The best of a generation. An audition's short paintings cannot be. */
export function leaderOf(candidates: Candidate[], { seconds }: EvolutionSettings): Candidate {
  return fittest(candidates.filter(({ recipe }) => recipe.settings.seconds === seconds));
}
