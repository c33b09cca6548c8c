import { bowerbird } from './cli.js';
import { milliseconds, report, timeOnce } from './timing.js';

const evolveOn = (workers: number): Promise<number> =>
  timeOnce(() => bowerbird(`evolve --generations 6 --seed 1 --workers ${workers}`));
const [one, two] = [await evolveOn(1), await evolveOn(2)];
report(
  'evolve on one thread / on two, start and storing included',
  one / two,
  ['at least', 1.8],
  milliseconds(one, two),
);
