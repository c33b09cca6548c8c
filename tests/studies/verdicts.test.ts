// Every rule is given made-up data in which its claim is true, and data in which it is false.
import { expect, test } from 'vitest';
import { TEMPLATE_NAMES } from '../../src/crabs/templates.js';
import { Random } from '../../src/math/random.js';
import { crabFindings } from '../../src/studies/crab-claims.js';
import { CRAB_MEASURES, NOISES, SWEEPS } from '../../src/studies/crab-study.js';
import { ownFindings, paperFindings } from '../../src/studies/creature-claims.js';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const notThe = (verdict, findings) => findings.filter((each) => each.verdict !== verdict).map(({ claim }) => claim);

function experiment({ level, stall, scatter, best, coverage, diversity, circling, edgeTurning, usual, closed }) {
  const generations = times(150, (generation) => {
    const fitness = level * Math.min(1, (generation + 20) / stall);
    return { mean_fitness: fitness, mean_coverage: fitness / 1000 + scatter * (generation % 2) };
  });
  const poses = (fitness) => times(40, (pose) => ({ fitness: fitness + (pose % 5) }));
  const habits = [{ circling, edgeTurning }];
  return {
    generations,
    most: { fitness: best, coverage },
    diversity,
    habits,
    open: poses(usual),
    closed: poses(closed),
  };
}

const WIDE = {
  level: 400,
  stall: 100,
  scatter: 0,
  best: 450,
  coverage: 0.37,
  diversity: 0.3,
  circling: 0.8,
  edgeTurning: 1,
  usual: 420,
  closed: 300,
};
const NARROW = {
  level: 250,
  stall: 50,
  scatter: 0.1,
  best: 300,
  coverage: 0.3,
  diversity: 0.5,
  circling: 0.2,
  edgeTurning: 2,
  usual: 280,
  closed: 200,
};

function replicate({ wide, narrow, blind = 100, slope = -200 } = {}) {
  return {
    wide: experiment({ ...WIDE, ...wide }),
    narrow: experiment({ ...NARROW, ...narrow }),
    blind: { generations: times(50, () => ({ mean_fitness: blind })) },
    long: times(20, (i) => [0.4 + i / 100, 500 + (slope * i) / 100 + (i % 3)]),
  };
}

const creatureFindings = (all) => [...paperFindings(all), ...ownFindings(all)];
const withSeeds = (changes) => creatureFindings(times(3, () => replicate(changes)));

test("the creature paper's own world bears out every claim, and its opposite none", () => {
  expect(notThe('holds', withSeeds())).toEqual([]);
  const wide = { ...NARROW, stall: 200, best: 390, coverage: 0.43, closed: 280 };
  const narrow = { ...WIDE, stall: 200, best: 240, usual: 200, closed: 200 };
  expect(notThe('does not hold', withSeeds({ wide, narrow, blind: 300, slope: 200 }))).toEqual([]);
});

test.each([
  ['a lead of 84.5 is not about 150', { narrow: { level: 315.5 } }, /about 150/],
  ['nor is one of 200', { narrow: { level: 200 } }, /about 150/],
  ['43% is much over 36%', { narrow: { coverage: 0.43 } }, /over 36%/],
  ['sight does not help the eye that is behind the blind run', { blind: 255 }, /narrow sight helps/],
])('%s', (_, changes, claim) => {
  expect(notThe('holds', withSeeds(changes))).toEqual([expect.stringMatching(claim)]);
});

test('seeds that disagree are said to, and too few settle nothing', () => {
  const mixed = creatureFindings([replicate(), replicate(), replicate({ wide: { circling: 0.1 } })]);
  expect(mixed.filter(({ verdict }) => verdict !== 'holds')).toMatchObject([
    { claim: expect.stringContaining('circles'), verdict: 'depends on the seed' },
  ]);
  expect(notThe('unclear', creatureFindings([replicate(), replicate()]))).toEqual([
    expect.stringContaining('Near 50%'),
  ]);
});

/** `scoreOf` gives a measure's mean at a point, where `place` runs from 0 to 1 along the sweep. */
function crabVerdicts(scoreOf) {
  const random = Random.of('made up');
  const samples = [...TEMPLATE_NAMES, ...CRAB_MEASURES].flatMap((series) =>
    Object.entries(SWEEPS).flatMap(([parameter, values]) =>
      NOISES.flatMap((noise) =>
        values.map((value, i) => {
          const point = { series, parameter, isNoisy: noise === NOISES[1], place: i / (values.length - 1) };
          const scores = times(10, () =>
            Object.fromEntries(CRAB_MEASURES.map((name) => [name, random.normal(scoreOf(name, point), 0.002)])),
          );
          return { series, noise, parameter, value, scores };
        }),
      ),
    ),
  );
  return Object.values(crabFindings(samples)).flat();
}

test("the crab paper's own world bears out every claim", () => {
  const findings = crabVerdicts((measure, { series, parameter, isNoisy, place }) => {
    const isFrd = measure.startsWith('frd');
    if (CRAB_MEASURES.includes(series)) return measure === 'rrz' ? 0.5 : 2;
    if (isFrd) return series === 'gtl' ? 1.3 : 1;
    const lead = { bfl: 'btg', rrz: 'rtl' }[measure] === series ? 0.3 : 0;
    const trend = parameter === 'pelletDistance' ? place * (series === 'ccr' ? 1 : 0.2) : -0.2 * place;
    return 1 + lead + trend - (series === 'ccr' ? 0.1 : 0) + (isNoisy ? 0.3 : 0);
  });
  expect(notThe('holds', findings)).toEqual([]);
  expect(findings).toHaveLength(28);
});

test('a world that is its opposite bears out none', () => {
  const findings = crabVerdicts((measure, { series, parameter, isNoisy, place }) => {
    if (CRAB_MEASURES.includes(series)) return (measure === 'rrz' ? 2 : 0.3) * (series === 'bfl' ? 1.5 : 1);
    if (measure.startsWith('frd')) return (series === 'btg' ? 1.3 : 1) + (isNoisy ? 0.3 : 0);
    return 1 + (series === 'ccr' ? 0.02 : 0) + (parameter === 'pelletDistance' ? -0.2 : 0.2) * place;
  });
  expect(notThe('does not hold', findings)).toEqual([]);
});
