// Whether picking raises what a chooser likes, and what screening adds.
import { join } from 'node:path';
import { deviation, range } from 'd3-array';
import { BROOD_SIZE } from '../src/breeding/brood.js';
import type { Artist } from '../src/breeding/children.js';
import { mean } from '../src/math/functions.js';
import { Random } from '../src/math/random.js';
import { Family } from '../src/operations/family.js';
import type { Member } from '../src/runs/family-record.js';
import { Pool } from '../src/workers/pool.js';
import { LIKINGS, likingOf } from './choosers.js';
import { SCRATCH } from './cli.js';
import { inWords, report } from './timing.js';

const ROUNDS = 8;
const PICKS = 3;
const SEEDS = range(101, 111);
const WAYS = ['screened', 'unscreened', 'random'] as const;
const pool = new Pool();

type Way = (typeof WAYS)[number];

/** The rise of a family's mean liking, in standard deviations of its first brood. Every family starts from a mixed brood. */
async function breed(artist: Artist, seed: number, way: Way): Promise<number> {
  const liking = Object.keys(LIKINGS)[seed % Object.keys(LIKINGS).length];
  const family = await Family.create(join(SCRATCH, `${artist}-${seed}-${way}`), artist, { seed });
  family.pool = pool;
  const likingsOf = (members: Member[]): Promise<number[]> =>
    Promise.all(members.map(({ name }) => likingOf(liking, family.path(name, 'png'))));
  const random = Random.of('picks', seed);
  const atFirst = await likingsOf(await family.paint());
  let likings = atFirst;
  for (let round = 0; round < ROUNDS; round++) {
    const order =
      way === 'random' ? random.shuffled(range(BROOD_SIZE)) : range(BROOD_SIZE).sort((a, b) => likings[b] - likings[a]);
    const picks = order.slice(0, PICKS).map((place) => family.youngest[place].name);
    likings = await likingsOf(await family.breed(picks, { screen: way === 'screened' }));
  }
  const rise = (mean(likings) - mean(atFirst)) / Number(deviation(atFirst));
  const screened = family.record.broods.filter(({ members }) => members!.some(({ isScreened }) => isScreened)).length;
  console.log(`  ${artist}, seed ${seed}, ${liking}, ${way}: ${rise.toFixed(2)}, with ${screened} broods screened`);
  return rise;
}

for (const artist of ['crabs', 'creature'] as const) {
  const rises: Record<Way, number[]> = { screened: [], unscreened: [], random: [] };
  for (const seed of SEEDS) {
    for (const way of WAYS) rises[way].push(await breed(artist, seed, way));
  }
  for (const way of WAYS) {
    const reached = rises[way].filter((rise) => rise >= 2).length / SEEDS.length;
    report(
      `${artist}, ${way}: share of seeds that rise by 2`,
      reached,
      way === 'random' ? ['at most', 0.2] : ['at least', 0.8],
      inWords(rises[way]),
    );
  }
  const added = rises.screened.map((rise, i) => rise - rises.unscreened[i]);
  report(`${artist}: what screening adds`, mean(added), ['at least', 0], inWords(added));
}
await pool.close();
