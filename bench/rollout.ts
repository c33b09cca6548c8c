import { EYES } from '../src/creature/eye.js';
import { evaluate } from '../src/evolution/evaluation.js';
import { supplies, threadPhysics } from '../src/node/supplies.js';
import { relativeOf } from './creatures.js';
import { median, milliseconds, report, timeOnce } from './timing.js';

const spent = { stepping: 0, looking: 0 };

/** The clock's own cost counts against the rollout. */
function timed<A, B, R>(account: keyof typeof spent, work: (a: A, b: B) => R): (a: A, b: B) => R {
  return (a, b) => {
    const start = performance.now();
    const result = work(a, b);
    spent[account] += performance.now() - start;
    return result;
  };
}

const physics = await threadPhysics();
await evaluate(relativeOf(0), supplies());
const step = physics._HP_World_Step;
physics._HP_World_Step = timed('stepping', step);

for (const vision of ['wide', 'narrow'] as const) {
  const open = EYES[vision];
  EYES[vision] = (sight) => ({ look: timed('looking', open(sight).look) as () => Float64Array });
  const runs: (typeof spent & { whole: number })[] = [];
  for (let seed = 0; seed < 9; seed++) {
    spent.stepping = spent.looking = 0;
    const whole = await timeOnce(() => evaluate(relativeOf(seed, { vision }), supplies()));
    runs.push({ ...spent, whole });
  }
  EYES[vision] = open;
  for (const [what, key, bound] of [
    ['view and encoding', 'looking', 0.25],
    ['rollout and score', 'whole', 1.4],
  ] as const) {
    const detail = milliseconds(median(runs.map((run) => run[key])), median(runs.map((run) => run.stepping)));
    report(
      `${what} / physics, ${vision}`,
      median(runs.map((run) => run[key] / run.stepping)),
      ['at most', bound],
      detail,
    );
  }
}
physics._HP_World_Step = step;
