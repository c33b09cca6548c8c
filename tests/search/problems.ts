import { Cma } from '../../src/search/cma.js';

const total = (x, term) => x.reduce((sum, value, i) => sum + term(value, i), 0);

/** Twenty-dimensional problems, with the median evaluations that pycma took. docs/performance.md gives the method. */
export const PROBLEMS = {
  sphere: { start: 1, pycma: 3096, cost: (x) => total(x, (v) => v * v) },
  ellipsoid: { start: 1, pycma: 13200, cost: (x) => total(x, (v, i) => 1e6 ** (i / 19) * v * v) },
  rosenbrock: {
    start: 0,
    pycma: 16524,
    cost: (x) => total(x.slice(1), (v, i) => 100 * (v - x[i] ** 2) ** 2 + (1 - x[i]) ** 2),
  },
};

/** The median over seeds of the evaluations needed to reach a cost of 1e-10. A search that sticks counts as 60,000. */
export function medianEvaluations({ start, cost }, seeds) {
  const counts = Array.from({ length: seeds }, (_, seed) => {
    const cma = Cma.start(new Array(20).fill(start), { population: 12, stepSize: 0.5, seed });
    let evaluations = 0;
    for (let least = Infinity; least > 1e-10 && evaluations < 60_000; evaluations += 12) {
      const costs = cma.ask().map(cost);
      cma.tell(costs.map((value) => -value));
      least = Math.min(...costs);
    }
    return evaluations;
  });
  return counts.sort((a, b) => a - b)[seeds >> 1];
}
