import { expect, test } from 'vitest';
import { habitsOf } from '../../src/creature/track.js';
import { diversity, inkMap } from '../../src/evolution/diversity.js';
import { Random } from '../../src/math/random.js';
import { correlation, meanEstimate, medianEstimate } from '../../src/math/statistics.js';
import { allAboveZero, allWithin } from '../../src/studies/findings.js';
import { drawingOf } from '../support/pictures.js';

test.each([
  ['mean', meanEstimate],
  ['median', medianEstimate],
])("the %s's interval holds the true value about 95 times in 100", (_, estimate) => {
  const random = Random.of('coverage');
  const intervals = Array.from({ length: 300 }, () => estimate(Array.from({ length: 41 }, () => random.normal(5, 2))));
  const share = intervals.filter(({ low, high }) => low < 5 && high > 5).length / 300;
  expect(Math.abs(share - 0.95)).toBeLessThan(0.04);
});

test("the mean's interval has Student's t, as tables give it", () => {
  for (const [count, t] of [
    [2, 12.706],
    [3, 4.303],
    [4, 3.182],
    [6, 2.571],
    [40, 2.023],
  ]) {
    const values = Array.from({ length: count }, (_, i) => Number(i === 0));
    const { value, high } = meanEstimate(values);
    // One 1 among zeros has a standard error of 1 / count.
    expect((high - value) * count).toBeCloseTo(t, 2);
  }
});

test("correlation gives the known r of Anscombe's first set, and none for a constant", () => {
  const ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];
  expect(correlation([10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5].map((x, i) => [x, ys[i]]))).toBeCloseTo(0.816, 3);
  expect(
    correlation([
      [1, 2],
      [3, 2],
    ]),
  ).toBe(null);
});

test('diversity is 0 for ink in one place, 1 for ink in different places, and passes over bare canvases', () => {
  const [small, large, elsewhere] = [
    [8, 8, 2],
    [8, 8, 6],
    [200, 100, 2],
  ].map((mark) => inkMap(drawingOf([mark])));
  expect([diversity([small, large]), diversity([small, elsewhere])]).toEqual([0, 1]);
  expect(diversity([small, large, elsewhere])).toBeCloseTo(2 / 3, 12);
  expect(diversity([small, inkMap(drawingOf([]))])).toBe(null);
});

test('a circle is all one way, a zigzag is not, and a bounce turns only at the edge', () => {
  const circle = Array.from({ length: 62 }, (_, i) => [Math.cos((i * Math.PI) / 10), Math.sin((i * Math.PI) / 10)]);
  expect(habitsOf(circle)).toEqual({ laps: expect.closeTo(3, 9), circling: expect.closeTo(1, 9), edgeTurning: null });
  expect(habitsOf(Array.from({ length: 10 }, (_, i) => [i / 10, i % 2])).circling).toBeCloseTo(0, 9);
  expect(
    habitsOf([
      [0, 0],
      [1, 0],
      [2, 0.1],
      [3, 0.1],
      [2, 0.5],
      [1, 1],
    ]).edgeTurning,
  ).toBeGreaterThan(10);
});

test('a verdict is unclear while an interval straddles the bound', () => {
  const from = (low, high) => ({ value: (low + high) / 2, low, high });
  expect([[from(1, 2)], [from(1, 2), from(-1, 1)], [from(1, 2), from(-2, -1)]].map(allAboveZero)).toEqual([
    'holds',
    'unclear',
    'does not hold',
  ]);
  expect([from(-0.5, 0.5), from(0.5, 2), from(-3, -2)].map((difference) => allWithin([difference], 1))).toEqual([
    'holds',
    'unclear',
    'does not hold',
  ]);
});
