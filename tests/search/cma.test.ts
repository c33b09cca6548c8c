import { expect, test } from 'vitest';
import { Cma } from '../../src/search/cma.js';
import { PROBLEMS, medianEvaluations } from './problems.js';

const start = () => Cma.start([1, 1, 1, 1], { population: 8, stepSize: 0.5, seed: 3 });
const closeness = (x) => -PROBLEMS.sphere.cost(x);

function advance(cma, generations, value = closeness) {
  for (let i = 0; i < generations; i++) cma.tell(cma.ask().map(value));
  return cma;
}

test.each(Object.keys(PROBLEMS))("%s is solved within 1.25 times pycma's median evaluations", (name) => {
  expect(medianEvaluations(PROBLEMS[name], 7)).toBeLessThan(1.25 * PROBLEMS[name].pycma);
});

test('a restored search goes on exactly as the original, even if saved between ask and tell', () => {
  const original = advance(start(), 5);
  original.ask();
  expect(advance(Cma.restore(original.save()), 5).ask()).toEqual(advance(original, 5).ask());
});

test('flat fitness widens the search, and it finds a slope beyond the plateau', () => {
  expect(advance(start(), 1, () => 7).stepSize).toBeGreaterThan(0.5);
  const cma = advance(start(), 200, (x) => Math.max(-100, -((x[0] - 20) ** 2)));
  expect(cma.ask()[0][0]).toBeCloseTo(20, 2);
});

test('values that are not finite rank last', () => {
  const [worst, ...others] = [-1e9, NaN, null, Infinity, -Infinity].map((bad) =>
    advance(start(), 3, (x, i) => (i < 3 ? bad : closeness(x))).ask(),
  );
  for (const points of others) expect(points).toEqual(worst);
});

test('a generation with no finite value changes nothing but the draws', () => {
  const cma = advance(start(), 3, () => NaN);
  expect(cma.stepSize).toBe(0.5);
  expect(cma.ask()).not.toEqual(start().ask());
});

test('points stay finite long after convergence, and on an endless plateau or slope', () => {
  for (const value of [closeness, (x) => -Math.abs(x[0] + x[1]), () => 0, (x) => x[0]]) {
    expect(advance(start(), 3000, value).ask().flat().every(Number.isFinite)).toBe(true);
  }
});

test('the wrong number of values is refused', () => {
  const cma = start();
  cma.ask();
  expect(() => cma.tell([1, 2])).toThrow('tell() got 2 values, but ask() gave 8 points.');
});
