import { SENSES } from '../src/creature/senses/senses.js';
import { type Job, evaluate } from '../src/evolution/evaluation.js';
import { supplies } from '../src/files/supplies.js';
import { timeInPhysics } from './baselines.js';
import { relativeOf } from './creatures.js';
import { median, milliseconds, report, timeOnce } from './timing.js';

let looking = 0;
type Observe = (actions: Float64Array) => Float64Array;

function timed(look: Observe): Observe {
  return (actions) => {
    const start = performance.now();
    const latents = look(actions);
    looking += performance.now() - start;
    return latents;
  };
}

/** Reports the time that `spend` gives for a job over the job's time in the physics. The clock's own cost counts against it. */
async function compare(
  what: string,
  vision: 'wide' | 'narrow',
  bound: number,
  spend: (job: Job) => Promise<number>,
): Promise<void> {
  const runs: Record<'spent' | 'stepping', number>[] = [];
  for (let seed = 0; seed < 15; seed++) {
    const job = relativeOf(seed, { vision });
    let spent = 0;
    const stepping = await timeInPhysics(async () => (spent = await spend(job)));
    runs.push({ spent, stepping });
  }
  const detail = milliseconds(median(runs.map((run) => run.spent)), median(runs.map((run) => run.stepping)));
  report(
    `${what} / physics, ${vision}`,
    median(runs.map((run) => run.spent / run.stepping)),
    ['at most', bound],
    detail,
  );
}

for (const vision of ['wide', 'narrow'] as const) {
  await compare('rollout and score', vision, 1.25, (job) => timeOnce(() => evaluate(job, supplies())));
}
for (const vision of ['wide', 'narrow'] as const) {
  const open = SENSES[vision];
  SENSES[vision] = { ...open, create: (surroundings) => ({ observe: timed(open.create(surroundings).observe) }) };
  await compare('view and encoding', vision, 0.25, async (job) => {
    looking = 0;
    await evaluate(job, supplies());
    return looking;
  });
  SENSES[vision] = open;
}
