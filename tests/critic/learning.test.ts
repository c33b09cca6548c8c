import { Matrix, solve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { learnTaste } from '../../src/critic/learning.js';
import { predictRating } from '../../src/critic/taste.js';
import { mean } from '../../src/math/functions.js';
import { Random } from '../../src/math/random.js';
import { ridgeOver } from '../../src/math/ridge.js';

const SEEN = { view: 'styled', side: 512 };

/** Pictures with 30 scores of noise, whose rating is `signal` times the first, plus noise of variance 1. */
function ratedWith(signal, count, seed) {
  const random = Random.of(seed, 'rated');
  return Array.from({ length: count }, () => {
    const values = Array.from({ length: 30 }, () => random.normal());
    const scores = { ...Object.fromEntries(values.map((value, i) => [`s${i}`, value])), same: 1, none: null };
    return { scores, rating: 5 + signal * values[0] + random.normal() };
  });
}

test('with much data and no noise, ridge regression is least squares', () => {
  const random = Random.of('ridge');
  const rows = Array.from({ length: 200 }, () => [random.normal(), random.normal(3, 2), random.normal()]);
  const targets = rows.map(([a, b]) => 7 + 2 * a - b);
  const exact = solve(new Matrix(rows.map((row) => [1, ...row])), Matrix.columnVector(targets)).to1DArray();
  const { intercept, weights } = ridgeOver(rows)(targets);
  [intercept, ...weights].forEach((value, i) => expect(value).toBeCloseTo(exact[i], 1));
});

test('a signal as strong as the noise is found, with nearly the r that it has in theory', () => {
  const { taste, r, low, high, correlations } = learnTaste(ratedWith(1, 1000, 1), SEEN);
  expect(Math.abs(r - Math.SQRT1_2)).toBeLessThan(0.08);
  expect(low < r && r < high).toBe(true);
  expect(Object.keys(correlations)[0]).toBe('s0');
  expect(predictRating(taste, { s0: 1 }) - predictRating(taste, { s0: -1 })).toBeGreaterThan(1.5);
  expect(predictRating(taste, {})).toBeCloseTo(5, 0);
});

test('noise gives an r near 0 and no taste, even with more scores than pictures', () => {
  const lessons = Array.from({ length: 20 }, (_, seed) => learnTaste(ratedWith(0, 25, seed), SEEN));
  expect(Math.abs(mean(lessons.map(({ r }) => r)))).toBeLessThan(0.15);
  expect(lessons.filter(({ taste }) => taste).length).toBeLessThanOrEqual(2);
});

test('equal ratings and equal pictures teach nothing, and too few are refused', () => {
  const rated = ratedWith(1, 12, 1);
  for (const change of [{ rating: 0.1 }, { scores: rated[0].scores }]) {
    const { taste, r } = learnTaste(
      rated.map((each) => ({ ...each, ...change })),
      SEEN,
    );
    expect([taste, r]).toEqual([undefined, 0]);
  }
  expect(() => learnTaste(rated.slice(3), SEEN)).toThrow('9 pictures are rated, but a taste needs from 10');
});
