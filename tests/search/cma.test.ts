import { decode } from '@msgpack/msgpack';
import { expect, test } from 'vitest';
import { Cma } from '../../src/search/cma.js';
import { PROBLEMS, medianEvaluations } from './problems.js';

const start = () => Cma.start([1, 1, 1, 1], { population: 8, stepSize: 0.5, seed: 3 });
const closeness = (x) => -PROBLEMS.sphere.cost(x);

function advance(cma, generations, value = closeness, options) {
  for (let i = 0; i < generations; i++) cma.tell(cma.ask().map(value), options);
  return cma;
}

test.each(Object.keys(PROBLEMS))("%s is solved within 1.25 times pycma's median evaluations", (name) => {
  expect(medianEvaluations(PROBLEMS[name], 7)).toBeLessThan(1.25 * PROBLEMS[name].pycma);
});

test('with mirror images it climbs a slope faster, and still converges', () => {
  const mirrored = (cma, generations, value) => advance(cma, generations, value, { mirror: true });
  const wide = () => Cma.start(new Array(200).fill(0), { population: 32, stepSize: 0.1, seed: 1 });
  const slope = (x) => x.reduce((a, b) => a + b);
  const height = (cma) => slope(cma.ask().map(slope));
  expect(height(mirrored(wide(), 10, slope))).toBeGreaterThan(1.2 * height(advance(wide(), 10, slope)));
  expect(closeness(mirrored(start(), 300, closeness).ask()[0])).toBeGreaterThan(-1e-10);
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

test('above 2,000 dimensions it keeps only a diagonal, which still learns the scales', () => {
  const sized = (n) => Cma.start(new Array(n).fill(1), { population: 16, stepSize: 0.3, seed: 1 });
  const matrixOf = (cma) => new Float64Array(new Uint8Array(decode(cma.save()).C).buffer);
  expect([matrixOf(sized(2000)).length, matrixOf(sized(2001)).length]).toEqual([1000 * 2001, 2001]);
  const [steep, ...flat] = matrixOf(advance(Cma.restore(sized(2001).save()), 40, (x) => -((x[0] - 1) ** 2)));
  expect(steep).toBeLessThan(Math.min(...flat));
});

test('rearranged coordinates keep what was learnt of them, and new ones start at 0', () => {
  const cma = advance(start(), 60, ([a, b, c, d]) => -Math.hypot(a - 5, b - 6, c - 7, d - 8));
  const near = (...values) => values.map((value) => expect.closeTo(value, 1));
  expect(cma.rearranged([3, -1, 0]).ask()[0]).toEqual(near(8, 0, 5));
});
