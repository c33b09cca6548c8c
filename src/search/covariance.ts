// CMA-ES's matrix C, in full or as its diagonal alone.
import { Workspace } from '../kernels/workspace.js';
import { sum } from '../math/functions.js';

/** With more dimensions than this, only the diagonal is kept. */
const MOST_FOR_FULL = 2000;

/** A weight, and a vector whose product with itself it multiplies. */
export type OuterProduct = [weight: number, vector: Float64Array];

export interface Covariance {
  /** What is stored. Scaling these scales the matrix. */
  readonly values: Float64Array<ArrayBuffer>;
  readonly isDiagonal: boolean;
  /** For j up to i. */
  entry(i: number, j: number): number;
  /** In their order. */
  addOuterProducts(products: OuterProduct[]): void;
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

  /** Four at a time, since most of the cost is in going over the matrix. */
  addOuterProducts(products: OuterProduct[]): void {
    const { values, n } = this;
    const nothing: OuterProduct = [0, new Float64Array(n)];
    for (let first = 0; first < products.length; first += 4) {
      const [[wa, a], [wb, b], [wc, c], [wd, d]] = [0, 1, 2, 3].map((each) => products[first + each] ?? nothing);
      for (let i = 0, at = 0; i < n; i++) {
        const [ai, bi, ci, di] = [wa * a[i], wb * b[i], wc * c[i], wd * d[i]];
        for (let j = 0; j <= i; j++, at++) values[at] = values[at] + ai * a[j] + bi * b[j] + ci * c[j] + di * d[j];
      }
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

  /** Two rows at a time, so that neither sum waits for its own last addition. */
  transform(z: Float64Array): Float64Array {
    const { lower, n } = this;
    const y = new Float64Array(n);
    if (n % 2 === 1) y[0] = lower[0] * z[0];
    for (let i = n % 2; i < n; i += 2) {
      const row = (i * (i + 1)) / 2;
      const next = row + i + 1;
      let upper = 0;
      let under = 0;
      for (let j = 0; j <= i; j++) {
        upper += lower[row + j] * z[j];
        under += lower[next + j] * z[j];
      }
      y[i] = upper;
      y[i + 1] = under + lower[next + i + 1] * z[i + 1];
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

  addOuterProducts(products: OuterProduct[]): void {
    for (const [weight, vector] of products) {
      for (let i = 0; i < vector.length; i++) this.values[i] += weight * vector[i] * vector[i];
    }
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
