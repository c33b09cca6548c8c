// Spends less on poor candidates: all paint for a short time, and only the best go on to paint in full.
import type { Creature } from '../creature/rollout.js';
import type { Scores } from '../critic/measure.js';
import { mean, pow } from '../math/functions.js';
import type { Result } from './evaluation.js';
import type { EvolutionSettings } from './settings.js';
import type { Candidate } from './candidate.js';

/** Short paintings tell good painters apart less and less well, so the finalists grow toward all by this generation. */
const LAST_GENERATION = 60;
/** Added to the coverage, so that a few specks do not count as rich. */
const LEAST_INK = 0.02;

/** All paint for `seconds`, and then so many `finalists` in full. */
export interface Audition {
  seconds: number;
  finalists: number;
}

/** A generation's audition, if it has one. They end once they would save nothing. */
export function auditionOf(settings: EvolutionSettings, generation: number): Audition | undefined {
  const { audition: seconds, population } = settings;
  const finalists = Math.max(1, Math.round(population * pow(generation / LAST_GENERATION, 2)));
  if (!seconds || population * seconds >= (population - finalists) * settings.seconds) return undefined;
  return { seconds, finalists };
}

/** The indices of some results, best first. */
function ranked(results: Result[]): number[] {
  const valueOf = (index: number): number => results[index].objective ?? -Number.MAX_VALUE;
  return [...results.keys()].sort((a, b) => valueOf(b) - valueOf(a));
}

/**
 * Forecasts the fitness by a short painting's detail, for the ink that it has spent. Its own fitness is as yet little but the
 * coverage reward, and would breed creatures that flood the canvas. The factor brings it near the fitness's scale, since
 * novelty may be added to it.
 */
export function promiseOfFitness({ coverage, ic }: Scores): number {
  return (100 * Number(ic)) / Math.sqrt(Number(coverage) + LEAST_INK);
}

/**
 * It gives each creature's longest painting, and what the search is to be told. Short and whole paintings cannot be compared,
 * so the search hears only of the short ones, with the finalists' values put in the order of their whole paintings. Short
 * paintings are ranked by `forecast`, or without one by their objective.
 */
export async function holdAudition(
  creatures: Creature[],
  audition: Audition,
  tryAll: (creatures: Creature[], seconds?: number) => Promise<Candidate[]>,
  forecast?: (scores: Scores) => number,
): Promise<{ candidates: Candidate[]; told: Result[] }> {
  const short = await tryAll(creatures, audition.seconds);
  const forecasts = short.map((each) =>
    forecast && each.objective !== null
      ? { ...each, objective: mean(each.rollouts.map(({ scores }) => forecast(scores))) }
      : each,
  );
  const finalists = ranked(forecasts).slice(0, audition.finalists);
  const whole = await tryAll(finalists.map((index) => creatures[index]));
  const [candidates, told] = [[...short], [...forecasts]];
  ranked(whole).forEach((finalist, place) => {
    const index = finalists[finalist];
    candidates[index] = whole[finalist];
    told[index] = { ...short[index], objective: forecasts[finalists[place]].objective };
  });
  return { candidates, told };
}
