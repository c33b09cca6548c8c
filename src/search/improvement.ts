// The ranker of CMA-MAE (Fontaine and Nikolaidis, "Covariance Matrix Adaptation MAP-Annealing"), with pyribs's batch rule.
import { encode } from '@msgpack/msgpack';
import { groups } from 'd3-array';
import { mean, pow } from '../math/functions.js';
import { checkPacked } from '../settings/check.js';
import { group, packedArray } from '../settings/fields.js';
import type { Grid } from './grid.js';
import type { Ranker, Values } from './search.js';

const stateSchema = group({ thresholds: packedArray(Float64Array).optional() });

/** A solution's cell, and its objective. It has neither if it could not be judged. */
type Placed = { cell: number; objective: number } | undefined;

/**
 * How far each solution passes its cell's threshold. Thresholds then rise toward those that passed, at a `learningRate` of 0
 * not at all, which is CMA-ES, and at 1 all the way, which is CMA-ME. So a cell rewards the search less the longer it stays there.
 */
export function improvements(thresholds: Float64Array, solutions: Placed[], learningRate: number): Values {
  const gains = solutions.map((each) => (each ? each.objective - thresholds[each.cell] : null));
  const passing = solutions.flatMap((each) => (each && each.objective > thresholds[each.cell] ? each : []));
  for (const [cell, all] of groups(passing, (each) => each.cell)) {
    const kept = pow(1 - learningRate, all.length);
    thresholds[cell] = kept * thresholds[cell] + (1 - kept) * mean(all.map(({ objective }) => objective));
  }
  return gains;
}

/** Ranks by improvement. After a generation in which nothing improves, it asks to begin again at any elite. */
export function improvementRanker({ side }: Grid, learningRate: number, saved?: Uint8Array): Ranker {
  let thresholds = saved && checkPacked(stateSchema, saved, 'The saved thresholds').thresholds;
  let hasImproved = false;
  return {
    rank(values, results, archive) {
      const solutions = results.map((result, i) => {
        const [cell, objective] = [archive.cellOf(result), values[i]];
        return cell === undefined || objective === null ? undefined : { cell, objective };
      });
      const placed = solutions.flatMap((each) => each?.objective ?? []);
      if (placed.length > 0) {
        // An empty cell's threshold is 0, as in pyribs, or for a negative objective twice the worst of the first generation.
        thresholds ??= new Float64Array(side * side).fill(Math.min(0, 2 * Math.min(...placed)));
      }
      const gains = thresholds ? improvements(thresholds, solutions, learningRate) : values.map(() => null);
      hasImproved = gains.some((gain) => Number(gain) > 0);
      return gains;
    },
    restartAt: ({ elites }, random) => (hasImproved || elites.length === 0 ? undefined : random.pick(elites)),
    save: () => encode({ thresholds }, { ignoreUndefined: true }),
  };
}
