// Whether picking works, what screening adds, and how like their parents children are. SEEDS is the first seed and their number.
import { join } from 'node:path';
import { deviation, range } from 'd3-array';
import { BROOD_SIZE } from '../src/breeding/brood.js';
import type { Artist } from '../src/breeding/children.js';
import { mean } from '../src/math/functions.js';
import { Random } from '../src/math/random.js';
import { meanEstimate } from '../src/math/statistics.js';
import { Family } from '../src/operations/family.js';
import type { Member } from '../src/runs/family-record.js';
import { Pool } from '../src/workers/pool.js';
import { LIKINGS, likingOf } from './choosers.js';
import { SCRATCH } from './cli.js';
import { report } from './timing.js';

const ROUNDS = 8;
const PICKS = 3;
const [first, count] = (process.env.SEEDS ?? '101,10').split(',').map(Number);
const WAYS = ['screened', 'unscreened', 'random'] as const;
const pool = new Pool();

type Way = (typeof WAYS)[number];

/** The rise of a family's mean liking, in standard deviations of its first brood. Every family starts from a mixed brood. */
async function breed(artist: Artist, seed: number, way: Way): Promise<{ rise: number; family: Family }> {
  const liking = Object.keys(LIKINGS)[seed % Object.keys(LIKINGS).length];
  const family = await Family.create(join(SCRATCH, `${artist}-${seed}-${way}`), artist, { seed });
  family.pool = pool;
  const likingsOf = (members: Member[]): Promise<number[]> => Promise.all(members.map(({ name }) => likingOf(liking, family.path(name, 'png'))));
  const random = Random.of('picks', seed);
  const atFirst = await likingsOf(await family.paint());
  let likings = atFirst;
  for (let round = 0; round < ROUNDS; round++) {
    const order = way === 'random' ? random.shuffled(range(BROOD_SIZE)) : range(BROOD_SIZE).sort((a, b) => likings[b] - likings[a]);
    const picks = order.slice(0, PICKS).map((place) => family.youngest[place].name);
    likings = await likingsOf(await family.breed(picks, { screen: way === 'screened' }));
  }
  const rise = (mean(likings) - mean(atFirst)) / Number(deviation(atFirst));
  const screened = family.record.broods.filter(({ members }) => members!.some(({ isScreened }) => isScreened)).length;
  console.log(`  ${artist}, seed ${seed}, ${liking}, ${way}: ${rise.toFixed(2)}, with ${screened} broods screened`);
  return { rise, family };
}

/** By standardised scores, the mean distance from the second brood's children to their nearer parent, over that to the rest of the first brood. */
function kinship({ record: { broods } }: Family): number {
  const [elders, children] = [broods[0].members!, broods[1].members!];
  const spreads = Object.keys(elders[0].scores).map((score) => [score, deviation(elders, ({ scores }) => scores[score])] as const);
  const distance = (a: Member, b: Member): number =>
    Math.hypot(...spreads.map(([score, spread]) => (spread ? (Number(a.scores[score]) - Number(b.scores[score])) / spread : 0)));
  const toElders = (child: Member, isParent: boolean): number[] =>
    elders.filter(({ name }) => child.parents.includes(name) === isParent).map((elder) => distance(child, elder));
  return mean(children.map((child) => Math.min(...toElders(child, true)))) / mean(children.flatMap((child) => toElders(child, false)));
}

function inWords(values: number[]): string {
  const { value, low, high } = meanEstimate(values);
  return `${value.toFixed(2)}, ${low.toFixed(2)} to ${high.toFixed(2)}`;
}

for (const artist of ['crabs', 'creature'] as const) {
  const rises: Record<Way, number[]> = { screened: [], unscreened: [], random: [] };
  const kinships: number[] = [];
  for (const seed of range(first, first + count)) {
    for (const way of WAYS) {
      const { rise, family } = await breed(artist, seed, way);
      rises[way].push(rise);
      if (way === 'random') kinships.push(kinship(family));
    }
  }
  for (const way of WAYS) {
    const reached = rises[way].filter((rise) => rise >= 2).length / count;
    report(`${artist}, ${way}: share of seeds that rise by 2`, reached, way === 'random' ? ['at most', 0.2] : ['at least', 0.8], inWords(rises[way]));
  }
  const added = rises.screened.map((rise, i) => rise - rises.unscreened[i]);
  report(`${artist}: what screening adds`, mean(added), ['at least', 0], inWords(added));
  report(`${artist}: distance to a parent / to a stranger`, mean(kinships), ['at most', 0.5], inWords(kinships));
}
await pool.close();
