import { join } from 'node:path';
import { RunFolder, evolve } from '../src/node/index.js';
import { SCRATCH } from './cli.js';
import { report } from './timing.js';

const GOAL = 300;
const AUDITION = 30;

/** The wait until a generation has a painting of that fitness. */
async function timeToGoal(seed: number, audition?: number): Promise<{ seconds: number; generations: number }> {
  const reached = new AbortController();
  const run = await RunFolder.create(join(SCRATCH, `${seed}-${audition}`), { seed, audition });
  const start = performance.now();
  await evolve(run, {
    signal: reached.signal,
    onGeneration({ candidates }) {
      if (candidates.some(({ scores }) => Number(scores.fitness) >= GOAL)) reached.abort();
    },
  });
  return { seconds: (performance.now() - start) / 1000, generations: run.generationsDone };
}

const totals = { quick: 0, plain: 0 };
for (const seed of [1, 2, 3]) {
  const [quick, plain] = [await timeToGoal(seed, AUDITION), await timeToGoal(seed)];
  totals.quick += quick.seconds;
  totals.plain += plain.seconds;
  const detail = [quick, plain].map(
    ({ seconds, generations }) => `${seconds.toFixed(0)} s in ${generations} generations`,
  );
  console.log(`       seed ${seed}: ${(quick.seconds / plain.seconds).toFixed(2)} (${detail.join(' against ')})`);
}
report(
  `time to fitness ${GOAL} with --audition ${AUDITION} / without, over three seeds`,
  totals.quick / totals.plain,
  ['at most', 0.5],
  `${totals.quick.toFixed(0)} against ${totals.plain.toFixed(0)} s`,
);
