// Ridge regression, whose penalty is chosen from the data that it is fitted to.
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { mean, pow, sum } from './functions.js';

/** Penalties to try, for each row, on inputs of about unit variance. */
const PENALTIES = Array.from({ length: 13 }, (_, i) => pow(10, i / 3 - 3));
/** Plain generalised cross-validation overfits small samples, so degrees of freedom count this much more (Kim and Gu, 2004). */
const INFLATION = 1.4;

export interface Linear {
  intercept: number;
  weights: number[];
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Decomposes the inputs, a row a sample, once. The function that it returns then fits any targets cheaply. */
export function ridgeOver(rows: number[][]): (targets: readonly number[]) => Linear {
  const count = rows.length;
  const centres = new Matrix(rows).mean('column');
  const centred = new Matrix(rows).subRowVector(centres);
  const { realEigenvalues: variances, eigenvectorMatrix: axes } = new EigenvalueDecomposition(
    centred.transpose().mmul(centred),
    { assumeSymmetric: true },
  );
  const components = centred.mmul(axes).transpose().to2DArray();
  const axesByInput = axes.to2DArray();

  return (targets) => {
    const average = mean(targets);
    const squares = sum(targets.map((target) => (target - average) * (target - average)));
    const projections = components.map((component) => dot(component, targets));
    const errors = PENALTIES.map((share) => {
      const penalty = share * count;
      let [residual, freedom] = [squares, 1];
      variances.forEach((variance, i) => {
        const step = projections[i] / (variance + penalty);
        residual -= step * step * (variance + 2 * penalty);
        freedom += variance / (variance + penalty);
      });
      const spare = count - INFLATION * freedom;
      return spare > 0 ? residual / (spare * spare) : Infinity;
    });
    const penalty = count * PENALTIES[errors.lastIndexOf(Math.min(...errors))];
    const steps = projections.map((projection, i) => projection / (variances[i] + penalty));
    const weights = axesByInput.map((row) => dot(row, steps));
    return { intercept: average - dot(weights, centres), weights };
  };
}
