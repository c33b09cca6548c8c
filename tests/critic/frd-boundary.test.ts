import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { examine, measure } from '../../src/critic/critic.js';
import { frdBoundary } from '../../src/critic/frd-boundary.js';
import { Random } from '../../src/math/random.js';
import { pixelsOf } from '../support/pictures.js';

test('a half-black square has a boundary of dimension 1, though its ink has 2', () => {
  const half = pixelsOf(128, 128, (x) => (x < 64 ? 0 : 255));
  expect(measure(half, 'frd,frd_boundary').scores).toMatchObject({
    dimension: expect.closeTo(2, 9),
    boundary_dimension: expect.closeTo(1, 9),
    frd_boundary: expect.closeTo(0.65, 9),
  });
});

test("Sierpinski's triangle is all boundary", () => {
  const triangle = pixelsOf(256, 256, (x, y) => (x & y ? 255 : 0));
  expect(measure(triangle, 'frd_boundary').scores.boundary_dimension).toBeCloseTo(Math.log2(3), 1);
});

test('the boundary is the ink with a bare neighbour inside the picture', async () => {
  const side = fc.integer({ min: 4, max: 50 });
  await fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const random = Random.of(seed);
      const bare = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => x + y > 0 && (x * y === 4 || random.uniform(0, 1) < 0.15)),
      );
      const expected = bare.flatMap((row, y) =>
        row.map((isBare, x) =>
          !isBare && (row[x - 1] || row[x + 1] || bare[y - 1]?.[x] || bare[y + 1]?.[x]) ? 255 : 0,
        ),
      );
      const pixels = pixelsOf(width, height, (x, y) => (bare[y][x] ? 255 : 0));
      expect([...examine(pixels, 'dark', frdBoundary.explain).boundary.ink]).toEqual(expected);
    }),
  );
});
