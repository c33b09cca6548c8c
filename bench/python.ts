// Steps a second through the Gymnasium example, against one environment in TypeScript. BOWERBIRD_PYTHON names the Python.
import { execFileSync } from 'node:child_process';
import { supplies } from '../src/files/supplies.js';
import { Random } from '../src/math/random.js';
import { createEnvironment } from '../src/recipe/stepping.js';
import { report, time } from './timing.js';

/** Of each creature, from its start. A step's cost depends on how far it has got. */
const STEPS = 400;

/** It prints the milliseconds of one creature's step, as the median of five rounds after one to warm up. */
const PYTHON = `
import statistics, sys, time
import numpy as np
from bowerbird_gym import PaintingVectorEnv
count = int(sys.argv[1])
envs = PaintingVectorEnv(count)
actions = np.random.default_rng(1).uniform(-1, 1, (${STEPS}, *envs.action_space.shape))
times = []
for _ in range(6):
    envs.reset(seed=1)
    start = time.perf_counter()
    for action in actions:
        envs.step(action)
    times.append(1000 * (time.perf_counter() - start) / (${STEPS} * count))
print(statistics.median(times[1:]))
envs.close()
`;

const python = process.env.BOWERBIRD_PYTHON;
if (!python) console.log('Skipped: BOWERBIRD_PYTHON does not name a Python with gymnasium.');
else {
  const [environment, random] = [await createEnvironment({}, supplies()), Random.of('actions')];
  const actions = Array.from({ length: STEPS }, () => environment.spaces.actions.map(() => random.uniform(-1, 1)));
  const own = await time(() => {
    environment.reset();
    for (const action of actions) environment.step(action);
  });
  for (const count of [8, 32]) {
    const each = Number(
      execFileSync(python, ['-B', '-c', PYTHON, String(count)], { cwd: 'examples/python', encoding: 'utf8' }),
    );
    const rates = [each, own / STEPS].map((step) => Math.round(1000 / step));
    report(
      `steps a second, ${count} at once in Python / one in TypeScript`,
      rates[0] / rates[1],
      ['at least', 0.5],
      rates.join(' against '),
    );
  }
}
