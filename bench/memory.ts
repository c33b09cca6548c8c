import { mean } from '../src/math/functions.js';
import { Pool } from '../src/workers/pool.js';
import { readVisionModel } from '../src/files/supplies.js';
import { bowerbird } from './cli.js';
import { relativeOf } from './creatures.js';
import { report } from './timing.js';

const pool = new Pool(1);
const evaluator = pool.evaluator(await readVisionModel());
const resident: number[] = [];
for (let seed = 0; seed < 1000; seed++) {
  await evaluator(relativeOf(seed, { seconds: 20 }));
  resident.push(process.memoryUsage.rss() / 2 ** 20);
}
await pool.close();
const [early, late] = [mean(resident.slice(200, 400)), mean(resident.slice(800))];
report(
  'memory in rollouts 800-1000 / in 200-400',
  late / early,
  ['at most', 1.1],
  `${late.toFixed(0)} against ${early.toFixed(0)} MB`,
);

const [one, two] = [1, 2].map(
  (workers) => bowerbird(`evolve --generations 12 --seconds 20 --seed 1 --workers ${workers}`).memory,
);
report(
  'MB for one more thread',
  two - one,
  ['at most', 300],
  `evolve peaks at ${two.toFixed(0)} MB on two, ${one.toFixed(0)} on one`,
);
