import * as fc from 'fast-check';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { Workspace } from '../../src/kernels/workspace.js';
import { Random } from '../../src/math/random.js';

const workspace = new Workspace();
const lowerTriangle = (matrix) => matrix.to2DArray().flatMap((row, i) => row.slice(0, i + 1));

function factor(n, values) {
  const { kernels } = workspace;
  const triangle = workspace.take(Float64Array, values.length);
  const panel = workspace.take(Uint8Array, kernels.choleskyPanelBytes(n));
  triangle.set(values);
  return kernels.factorCholesky(triangle.byteOffset, n, panel.byteOffset) ? [...triangle] : undefined;
}

test("the kernel's factor is ml-matrix's, bit for bit", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.nat(), (n, seed) => {
      const random = Random.of(seed);
      const root = Matrix.rand(n, n + 3, { random: () => random.normal() });
      const matrix = root.mmul(root.transpose());
      expect(factor(n, lowerTriangle(matrix))).toEqual(
        lowerTriangle(new CholeskyDecomposition(matrix).lowerTriangularMatrix),
      );
    }),
  );
});

test('a matrix that is not positive definite is told apart', () => {
  expect(factor(2, [1, 2, 1])).toBeUndefined();
});
