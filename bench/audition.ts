import { join } from 'node:path';
import { RunFolder, evolve } from '../src/node/index.js';
import { SCRATCH } from './cli.js';
import { report } from './timing.js';

const GOAL = 300;
const AUDITION = 40;

/** Seconds of processor time until a generation has a painting of that fitness. Other work on the machine moves them little. */
async function timeToGoal(seed: number, audition?: number): Promise<{ seconds: number; generations: number }> {
  const reached = new AbortController();
  const run = await RunFolder.create(join(SCRATCH, `${seed}-${audition}`), { seed, audition });
  const start = process.cpuUsage();
  await evolve(run, {
    signal: reached.signal,
    onGeneration({ candidates }) {
      if (candidates.some(({ scores }) => Number(scores.fitness) >= GOAL)) reached.abort();
    },
  });
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, generations: run.generationsDone };
}

for (const seed of [1, 2, 3]) {
  const [quick, plain] = [await timeToGoal(seed, AUDITION), await timeToGoal(seed)];
  const detail = [quick, plain]
    .map(({ seconds, generations }) => `${seconds.toFixed(0)} s in ${generations} generations`)
    .join(' against ');
  report(
    `time to fitness ${GOAL} with --audition ${AUDITION} / without, seed ${seed}`,
    quick.seconds / plain.seconds,
    ['at most', 0.5],
    detail,
  );
}
