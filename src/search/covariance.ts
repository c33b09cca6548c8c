// CMA-ES's matrix C, in full or as its diagonal alone.
import { Workspace } from '../kernels/workspace.js';
import { sum } from '../math/functions.js';

/** With more dimensions than this, only the diagonal is kept. */
const MOST_FOR_FULL = 2000;

export interface Covariance {
  /** What is stored. Scaling these scales the matrix. */
  readonly values: Float64Array<ArrayBuffer>;
  readonly isDiagonal: boolean;
  /** For j up to i. */
  entry(i: number, j: number): number;
  addOuterProduct(weight: number, vector: Float64Array): void;
  /** Finds A with A A' = C, and returns the mean variance and whether there is such an A. */
  factor(): { variance: number; isPositive: boolean };
  /** A z, for the A that was last found. */
  transform(z: Float64Array): Float64Array;
}

/** The lower triangle, row by row. */
class Full implements Covariance {
  readonly isDiagonal: boolean = false;
  private readonly workspace: Workspace;
  private readonly lower: Float64Array;
  private readonly panel: Uint8Array;

  constructor(
    private readonly n: number,
    readonly values: Float64Array<ArrayBuffer>,
  ) {
    this.workspace = new Workspace(values.byteLength + 128 * n);
    this.lower = this.workspace.take(Float64Array, values.length);
    this.panel = this.workspace.take(Uint8Array, this.workspace.kernels.choleskyPanelBytes(n));
  }

  entry(i: number, j: number): number {
    return this.values[(i * (i + 1)) / 2 + j];
  }

  addOuterProduct(weight: number, vector: Float64Array): void {
    const { values } = this;
    for (let i = 0, at = 0; i < vector.length; i++) {
      const scaled = weight * vector[i];
      for (let j = 0; j <= i; j++) values[at++] += scaled * vector[j];
    }
  }

  factor(): ReturnType<Covariance['factor']> {
    const { n, lower } = this;
    lower.set(this.values);
    let trace = 0;
    // This bounds the condition number.
    for (let i = 0; i < n; i++) trace += lower[(i * (i + 3)) / 2] *= 1 + 1e-13;
    const isPositive = Boolean(this.workspace.kernels.factorCholesky(lower.byteOffset, n, this.panel.byteOffset));
    return { variance: trace / n, isPositive };
  }

  transform(z: Float64Array): Float64Array {
    const { lower } = this;
    const y = new Float64Array(z.length);
    for (let i = 0, at = 0; i < z.length; i++) {
      let total = 0;
      for (let j = 0; j <= i; j++) total += lower[at++] * z[j];
      y[i] = total;
    }
    return y;
  }
}

/** As in the separable CMA-ES of Ros and Hansen. Its time and memory grow with the dimensions, not with their square. */
class Diagonal implements Covariance {
  readonly isDiagonal: boolean = true;

  constructor(readonly values: Float64Array<ArrayBuffer>) {}

  entry(i: number, j: number): number {
    return i === j ? this.values[i] : 0;
  }

  addOuterProduct(weight: number, vector: Float64Array): void {
    for (let i = 0; i < vector.length; i++) this.values[i] += weight * vector[i] * vector[i];
  }

  factor(): ReturnType<Covariance['factor']> {
    return { variance: sum(this.values) / this.values.length, isPositive: this.values.every((value) => value > 0) };
  }

  transform(z: Float64Array): Float64Array {
    return z.map((value, i) => value * Math.sqrt(this.values[i]));
  }
}

export function covarianceOf(n: number, values: Float64Array<ArrayBuffer>): Covariance {
  return n > 1 && values.length === n ? new Diagonal(values) : new Full(n, values);
}

/** The values to store for a matrix with these entries, by default the identity. */
export function covarianceValues(
  n: number,
  entry: Covariance['entry'] = (i, j) => Number(i === j),
): Float64Array<ArrayBuffer> {
  if (n > MOST_FOR_FULL) return Float64Array.from({ length: n }, (_, i) => entry(i, i));
  const triangle = new Float64Array((n * (n + 1)) / 2);
  for (let i = 0, at = 0; i < n; i++) for (let j = 0; j <= i; j++) triangle[at++] = entry(i, j);
  return triangle;
}
