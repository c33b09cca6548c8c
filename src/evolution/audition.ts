// Spends less on poor candidates: all paint for a short time, and only the best go on to paint in full.
import type { Creature } from '../creature/rollout.js';
import type { Result } from './evaluation.js';
import { type Examiner, type Trial, tryCreature } from './trial.js';

/** One candidate in so many is a finalist. */
const ODDS = 16;

export function finalistCount(population: number): number {
  return Math.ceil(population / ODDS);
}

/** The indices of some results, best first. */
function ranked(results: Result[]): number[] {
  const valueOf = (index: number): number => results[index].objective ?? -Number.MAX_VALUE;
  return [...results.keys()].sort((a, b) => valueOf(b) - valueOf(a));
}

/**
 * It gives each creature's longest trial, and what the search is to be told. Short and whole paintings cannot be compared,
 * so the search hears only of the short ones, with the finalists' objectives put in the order of their whole paintings.
 */
export async function audition(
  creatures: Creature[],
  examiner: Examiner,
  seconds: number,
): Promise<{ trials: Trial[]; told: Result[] }> {
  const brief = { ...examiner, settings: { ...examiner.settings, seconds } };
  const short = await Promise.all(creatures.map((creature) => tryCreature(creature, brief)));
  const finalists = ranked(short).slice(0, finalistCount(creatures.length));
  const whole = await Promise.all(finalists.map((index) => tryCreature(creatures[index], examiner)));
  const [trials, told] = [[...short], [...short]];
  ranked(whole).forEach((finalist, place) => {
    const index = finalists[finalist];
    trials[index] = whole[finalist];
    told[index] = { ...short[index], objective: short[finalists[place]].objective };
  });
  return { trials, told };
}
