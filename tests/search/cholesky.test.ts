import fc from 'fast-check';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { Random } from '../../src/math/random.js';
import { Cholesky } from '../../src/search/cholesky.js';

const lowerTriangle = (matrix) => matrix.to2DArray().flatMap((row, i) => row.slice(0, i + 1));

test("the kernel's factor is ml-matrix's, bit for bit", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.nat(), (n, seed) => {
      const random = Random.of(seed);
      const root = Matrix.rand(n, n + 3, { random: () => random.normal() });
      const matrix = root.mmul(root.transpose());
      const cholesky = new Cholesky(n);
      cholesky.triangle.set(lowerTriangle(matrix));
      expect(cholesky.factor()).toBe(true);
      expect([...cholesky.triangle]).toEqual(lowerTriangle(new CholeskyDecomposition(matrix).lowerTriangularMatrix));
    }),
  );
});

test('a matrix that is not positive definite is told apart', () => {
  const cholesky = new Cholesky(2);
  cholesky.triangle.set([1, 2, 1]);
  expect(cholesky.factor()).toBe(false);
});
