// Spends less on poor candidates: all paint for a short time, and only the best go on to paint in full.
import type { Creature } from '../creature/rollout.js';
import { fitnessOf } from '../critic/fitness.js';
import type { Scores } from '../critic/measure.js';
import { mean } from '../math/functions.js';
import type { Result } from './evaluation.js';
import type { TrialSettings } from './settings.js';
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
 * The fitness of a painting that goes on as it began for `times` its time. Its own fitness is as yet little but the
 * coverage reward, and so would breed creatures that flood the canvas.
 */
function forecast({ coverage, ic, pc }: Scores, times: number): number {
  return fitnessOf(times * Number(coverage), pc ? (times * Number(ic)) / pc : 0);
}

/** What a short trial is ranked by. Of objectives other than the fitness, nothing is known but their value so far. */
function appraise(trial: Trial, { objective, seconds }: TrialSettings): Result {
  if (objective !== 'fitness' || trial.objective === null) return trial;
  const times = seconds / trial.recipe.settings.seconds;
  return { ...trial, objective: mean(trial.rollouts.map(({ scores }) => forecast(scores, times))) };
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
  const appraised = short.map((trial) => appraise(trial, examiner.settings));
  const finalists = ranked(appraised).slice(0, finalistCount(creatures.length));
  const whole = await Promise.all(finalists.map((index) => tryCreature(creatures[index], examiner)));
  const [trials, told] = [[...short], [...appraised]];
  ranked(whole).forEach((finalist, place) => {
    const index = finalists[finalist];
    trials[index] = whole[finalist];
    told[index] = { ...short[index], objective: appraised[finalists[place]].objective };
  });
  return { trials, told };
}
