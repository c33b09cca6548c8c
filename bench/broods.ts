// How soon a brood appears in the studio, against the bare rollouts of the same children.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { availableParallelism } from 'node:os';
import { range } from 'd3-array';
import { supplies } from '../src/files/supplies.js';
import { mean, sum } from '../src/math/functions.js';
import { Family } from '../src/operations/family.js';
import { draw } from '../src/recipe/draw.js';
import type { FamilyDetail } from '../src/studio/protocol.js';
import { logIn } from '../tests/support/login.js';
import { SCRATCH, serving } from './cli.js';
import { median, milliseconds, report, timeOnce } from './timing.js';

const studio = await serving('studio --port 0', 'stdout');
const { url, cookie } = await logIn(studio.said);
let slowestAnswer = 0;

async function ask<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(new URL(`api/${path}`, url), {
    headers: { cookie },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  return (await response.json()) as T;
}

/** The milliseconds until the last brood has one member, and all twelve. It asks as often as the page does. */
async function watch(name: string, start: number): Promise<{ first: number; all: number }> {
  const times = { first: 0, all: 0 };
  for (let isBusy = true; isBusy; await sleep(80)) {
    const asked = performance.now();
    const detail = await ask<FamilyDetail>(`family?family=${name}`);
    slowestAnswer = Math.max(slowestAnswer, performance.now() - asked);
    const { length } = detail.broods.at(-1)!.members;
    if (length > 0) times.first ||= performance.now() - start;
    if (length === 12) times.all ||= performance.now() - start;
    isBusy = detail.isBusy;
  }
  return times;
}

const broods: { first: number; all: number; rollouts: number[] }[] = [];
for (const seed of range(311, 322)) {
  const { name } = await ask<{ name: string }>('families', { start: 'creature', name: 'timed', seed });
  await watch(name, 0);
  const start = performance.now();
  await ask(`family/breed?family=${name}`, { picks: ['1-1', '1-2', '1-3'] });
  const times = await watch(name, start);
  const family = await Family.open(join(SCRATCH, 'runs', 'families', name));
  const recipes = await Promise.all(family.youngest.map((member) => family.recipe(member.name)));
  await draw(recipes[0], supplies());
  const rollouts: number[] = [];
  for (const recipe of recipes) rollouts.push(await timeOnce(() => draw(recipe, supplies())));
  broods.push({ ...times, rollouts });
}
await studio.stop();

function reportMedian(what: string, pairs: number[][], most: number): void {
  const ratios = pairs.map(([ours, baseline]) => ours / baseline);
  const usual = milliseconds(...[0, 1].map((side) => median(pairs.map((pair) => pair[side]))));
  report(what, median(ratios), ['at most', most], `${ratios.map((ratio) => ratio.toFixed(2)).join(', ')}; ${usual}`);
}

reportMedian(
  'the first child / a mean rollout',
  broods.map(({ first, rollouts }) => [first, mean(rollouts)]),
  2,
);
reportMedian(
  'the brood / its rollouts on all cores',
  broods.map(({ all, rollouts }) => [all, sum(rollouts) / availableParallelism()]),
  1.3,
);
report("the server's slowest answer meanwhile, in ms", slowestAnswer, ['at most', 200], 'of all');
