import { bowerbird } from './cli.js';
import { milliseconds, report } from './timing.js';

const [one, two] = [1, 2].map((workers) => bowerbird(`evolve --generations 6 --seed 1 --workers ${workers}`));
report(
  'evolve on one thread / on two, start and storing included',
  one.elapsed / two.elapsed,
  ['at least', 1.8],
  milliseconds(one.elapsed, two.elapsed),
);
report(
  'share of two cores that is busy',
  two.cpu / 2 / two.elapsed,
  ['at least', 0.95],
  milliseconds(two.cpu / 2, two.elapsed),
);
