// How like their parents children are, by all of the critic's own scores.
import { join } from 'node:path';
import { deviation, range } from 'd3-array';
import type { Scores } from '../src/critic/measure.js';
import { ownScores } from '../src/critic/measures.js';
import { mean } from '../src/math/functions.js';
import { Family } from '../src/operations/family.js';
import { measureFiles } from '../src/operations/measure-files.js';
import type { Member } from '../src/runs/family-record.js';
import { SCRATCH } from './cli.js';
import { inWords, report } from './timing.js';

const SEEDS = range(201, 211);

async function measured(family: Family, members: Member[]): Promise<Member[]> {
  const rows = await Array.fromAsync(
    measureFiles(
      members.map(({ name }) => family.path(name, 'png')),
      { measures: 'all' },
    ),
  );
  return members.map((member, i) => ({ ...member, scores: rows[i] as unknown as Scores }));
}

/** The mean distance from children to their nearer parent, over that to the other elders. Each score counts in the elders' deviations. */
function kinship(elders: Member[], children: Member[]): number {
  const spreads = ownScores().map((score) => [score, deviation(elders, ({ scores }) => scores[score])] as const);
  const distance = (a: Member, b: Member): number =>
    Math.hypot(
      ...spreads.map(([score, spread]) => (spread ? (Number(a.scores[score]) - Number(b.scores[score])) / spread : 0)),
    );
  const toElders = (child: Member, isParent: boolean): number[] =>
    elders.filter(({ name }) => child.parents.includes(name) === isParent).map((elder) => distance(child, elder));
  return (
    mean(children.map((child) => Math.min(...toElders(child, true)))) /
    mean(children.flatMap((child) => toElders(child, false)))
  );
}

for (const artist of ['crabs', 'creature'] as const) {
  const ratios: Record<'own' | 'crossed', number[]> = { own: [], crossed: [] };
  for (const seed of SEEDS) {
    const family = await Family.create(join(SCRATCH, `kin-${artist}-${seed}`), artist, { seed });
    const elders = await measured(family, await family.paint());
    const children = await measured(family, await family.breed(elders.map(({ name }) => name)));
    ratios.own.push(
      kinship(
        elders,
        children.filter(({ parents }) => parents.length === 1),
      ),
    );
    ratios.crossed.push(
      kinship(
        elders,
        children.filter(({ parents }) => parents.length === 2),
      ),
    );
  }
  report(
    `${artist}: distance to the parent / to a stranger`,
    mean(ratios.own),
    ['at most', 0.5],
    `${inWords(ratios.own)}; crosses ${inWords(ratios.crossed)}`,
  );
}
