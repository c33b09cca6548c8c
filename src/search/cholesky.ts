import { Workspace } from '../kernels/workspace.js';

/** Room to factor symmetric matrices of one size. */
export class Cholesky {
  /** The lower triangle, row by row: the matrix before `factor`, and the factor after. */
  readonly triangle: Float64Array;
  private readonly panel: Uint8Array;
  private readonly workspace: Workspace;

  constructor(private readonly n: number) {
    this.workspace = new Workspace(4 * n * n + 128 * n);
    this.triangle = this.workspace.take(Float64Array, (n * (n + 1)) / 2);
    this.panel = this.workspace.take(Uint8Array, this.workspace.kernels.choleskyPanelBytes(n));
  }

  /** It returns whether the matrix was positive definite. */
  factor(): boolean {
    return Boolean(this.workspace.kernels.factorCholesky(this.triangle.byteOffset, this.n, this.panel.byteOffset));
  }
}
