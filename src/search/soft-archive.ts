// The archive of CMA-MAE (Fontaine and Nikolaidis, "Covariance Matrix Adaptation MAP-Annealing"), with pyribs's batch rule.
import { groups } from 'd3-array';
import { mean, pow } from '../math/functions.js';

/** A solution's cell, and its objective. It has neither if it could not be judged. */
export type Finding = { cell: number; objective: number } | undefined;

/**
 * How far each finding passes its cell's threshold. Thresholds then rise toward the findings that passed, at a
 * `learningRate` of 0 not at all, which is CMA-ES, and at 1 all the way, which is CMA-ME. So a cell rewards the search less
 * the longer it stays there.
 */
export function improvements(thresholds: Float64Array, findings: Finding[], learningRate: number): (number | null)[] {
  const gains = findings.map((finding) => (finding ? finding.objective - thresholds[finding.cell] : null));
  const passing = findings.flatMap((finding) =>
    finding && finding.objective > thresholds[finding.cell] ? finding : [],
  );
  for (const [cell, all] of groups(passing, (finding) => finding.cell)) {
    const kept = pow(1 - learningRate, all.length);
    thresholds[cell] = kept * thresholds[cell] + (1 - kept) * mean(all.map(({ objective }) => objective));
  }
  return gains;
}
