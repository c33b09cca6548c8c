import { sum } from '../math/functions.js';
import { Archive, type Champion, type Elite } from '../search/archive.js';
import type { Values } from '../search/search.js';
import { InputError } from '../settings/errors.js';
import { auditionOf, holdAudition, promiseOfFitness } from './audition.js';
import { type Candidate, type EvaluationContext, tryCreature } from './candidate.js';
import type { Result } from './evaluation.js';
import { type EvolutionSettings, gridOf } from './settings.js';
import type { Solution } from './solution.js';
import type { Search } from './weight-search.js';

export interface Generation {
  /** From 0. */
  number: number;
  /** The step size that its candidates were drawn with. */
  stepSize: number | null;
  candidates: Candidate[];
  /** The index of its best candidate. */
  leader: number;
  /** What the archive holds after it. */
  champion: Champion;
  elites: Elite<Solution>[];
}

/** Gives each candidate its objective, having seen them all. It may take as long as it likes. */
export type Judge = (candidates: Candidate[], generation: number) => Values | Promise<Values>;

export interface Evolution extends EvaluationContext {
  settings: EvolutionSettings;
  search: Search;
  /** By default, an empty one with the grid of the settings. */
  archive?: Archive<Solution>;
  /** Without one, each candidate keeps the objective of its own rollouts. */
  judge?: Judge;
}

async function judged(candidates: Candidate[], judge: Judge, generation: number): Promise<Candidate[]> {
  const values = await judge(candidates, generation);
  if (values?.length !== candidates.length) {
    throw new InputError(`The judge gave ${values?.length ?? 'no'} values, but it must give ${candidates.length}.`);
  }
  return candidates.map((candidate, i) => ({ ...candidate, objective: Number.isFinite(values[i]) ? values[i] : null }));
}

/** A generation's candidates, and what the search is to be told of them. */
async function simulateAndJudge(
  creatures: Solution[],
  evolution: Evolution,
  number: number,
): Promise<{ candidates: Candidate[]; told: Result[] }> {
  const { settings, judge } = evolution;
  const descriptors = gridOf(settings)?.axes.map(({ name }) => name);
  async function tryAll(some: Solution[], seconds: number = settings.seconds): Promise<Candidate[]> {
    const context = { ...evolution, generation: number, settings: { ...settings, seconds } };
    const candidates = await Promise.all(some.map((creature) => tryCreature(creature, context, { descriptors })));
    return judge ? judged(candidates, judge, number) : candidates;
  }
  const audition = auditionOf(settings, number);
  const forecast = settings.objective === 'fitness' && !judge ? promiseOfFitness : undefined;
  if (audition) return holdAudition(creatures, audition, tryAll, forecast);
  const candidates = await tryAll(creatures);
  return { candidates, told: candidates };
}

/** The generation loop, from generation `first` on: ask, simulate, judge, archive, tell. */
export async function* generations(evolution: Evolution, first: number = 0): AsyncGenerator<Generation> {
  const { settings, search, archive = new Archive<Solution>(gridOf(settings)) } = evolution;
  for (let number = first; number < settings.generations; number++) {
    const creatures = search.ask();
    const stepSize = search.stepSize?.() ?? null;
    const { candidates, told } = await simulateAndJudge(creatures, evolution, number);
    // An audition's short paintings cannot be the best.
    const whole = candidates.flatMap(({ objective, scores, recipe }, index) =>
      !settings.audition || recipe.settings.seconds === settings.seconds
        ? { objective, scores, index, solution: creatures[index] }
        : [],
    );
    const leader = archive.add(number, whole);
    search.tell(told, archive);
    search.remarks?.().forEach((remarks, index) => (candidates[index].remarks = remarks));
    yield { number, stepSize, candidates, leader, champion: archive.champion!, elites: archive.elites };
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
