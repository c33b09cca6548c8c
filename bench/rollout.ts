import { EYES } from '../src/creature/eye.js';
import { evaluate } from '../src/evolution/evaluation.js';
import { supplies } from '../src/node/supplies.js';
import { timeInPhysics } from './baselines.js';
import { relativeOf } from './creatures.js';
import { median, milliseconds, report, timeOnce } from './timing.js';

/** The clock's own cost counts against the rollout. */
let looking = 0;
function timed(look: () => Float64Array): () => Float64Array {
  return () => {
    const start = performance.now();
    const latents = look();
    looking += performance.now() - start;
    return latents;
  };
}

await evaluate(relativeOf(0), supplies());
for (const vision of ['wide', 'narrow'] as const) {
  const open = EYES[vision];
  EYES[vision] = (sight) => ({ look: timed(open(sight).look) });
  const runs: Record<'stepping' | 'looking' | 'whole', number>[] = [];
  for (let seed = 0; seed < 9; seed++) {
    let whole = (looking = 0);
    const stepping = await timeInPhysics(
      async () => (whole = await timeOnce(() => evaluate(relativeOf(seed, { vision }), supplies()))),
    );
    runs.push({ stepping, looking, whole });
  }
  EYES[vision] = open;
  for (const [what, key, bound] of [
    ['view and encoding', 'looking', 0.25],
    ['rollout and score', 'whole', 1.25],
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
