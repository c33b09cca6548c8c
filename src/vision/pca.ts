import { EigenvalueDecomposition, Matrix, QrDecomposition } from 'ml-matrix';
import type { Workspace } from '../kernels/workspace.js';
import { clamp } from '../math/functions.js';
import { Random } from '../math/random.js';
import { LATENTS } from './architecture.js';
import { VIEW_AREA } from './view.js';

/** Subspace iteration converges faster with more directions than are kept. */
const DIRECTIONS = LATENTS + 16;
const ITERATIONS = 6;

/** The mean view and the 32 leading principal components, one a column. */
export interface Pca {
  mean: Float32Array;
  components: Matrix;
}

/** Gives the same views at each call, a multiple of four at a time, in an array of the workspace that may be changed. */
export type ViewStream = () => Iterable<Float32Array>;

function meanOf(stream: ViewStream): Float32Array {
  const sums = new Float64Array(VIEW_AREA);
  let count = 0;
  for (const views of stream()) {
    for (let i = 0; i < views.length; i++) sums[i % VIEW_AREA] += views[i];
    count += views.length / VIEW_AREA;
  }
  return Float32Array.from(sums, (total) => total / count);
}

/** X' X B for the centred views X, without holding X. */
function timesCovariance(basis: Matrix, stream: ViewStream, mean: Float32Array, workspace: Workspace): Matrix {
  return workspace.borrow(() => {
    const directions = workspace.take(Float32Array, basis.size);
    const product = workspace.take(Float32Array, basis.size);
    directions.set(basis.to1DArray());
    for (const views of stream()) {
      const count = views.length / VIEW_AREA;
      for (let i = 0; i < views.length; i++) views[i] -= mean[i % VIEW_AREA];
      workspace.borrow(() => {
        const scores = workspace.take(Float32Array, count * DIRECTIONS).byteOffset;
        workspace.kernels.addMatrixProduct(
          scores,
          views.byteOffset,
          directions.byteOffset,
          count,
          VIEW_AREA,
          DIRECTIONS,
          false,
        );
        workspace.kernels.addMatrixProduct(
          product.byteOffset,
          views.byteOffset,
          scores,
          VIEW_AREA,
          count,
          DIRECTIONS,
          true,
        );
      });
    }
    return Matrix.from1DArray(VIEW_AREA, DIRECTIONS, product);
  });
}

/** The best linear code with as many numbers as the VAE's, which is the baseline that the VAE must beat. */
export function fitPca(stream: ViewStream, workspace: Workspace): Pca {
  const random = Random.of('pca');
  const mean = meanOf(stream);
  let product: Matrix = Matrix.rand(VIEW_AREA, DIRECTIONS, { random: () => random.normal() });
  let basis = product;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    basis = new QrDecomposition(product).orthogonalMatrix;
    product = timesCovariance(basis, stream, mean, workspace);
  }
  // The eigenvalues come in rising order.
  const { eigenvectorMatrix } = new EigenvalueDecomposition(basis.transpose().mmul(product), { assumeSymmetric: true });
  return {
    mean,
    components: basis.mmul(eigenvectorMatrix.subMatrix(0, DIRECTIONS - 1, DIRECTIONS - LATENTS, DIRECTIONS - 1)),
  };
}

/** Reconstructs views from their components. Levels are clamped to 0..1, as the VAE's are. */
export function reconstructByPca({ mean, components }: Pca, views: Float32Array): Float32Array {
  const centred = Matrix.from1DArray(views.length / VIEW_AREA, VIEW_AREA, views).subRowVector([...mean]);
  const levels = centred.mmul(components).mmul(components.transpose()).to1DArray();
  return Float32Array.from(levels, (level, i) => clamp(level + mean[i % VIEW_AREA], 0, 1));
}
