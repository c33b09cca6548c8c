import { expect, test } from 'vitest';
import { growBody } from '../../src/creature/body/body.js';
import { MarkList } from '../../src/drawing/drawing.js';
import { inkMap } from '../../src/evolution/diversity.js';
import { holdAudition } from '../../src/evolution/audition.js';
import { readAxes } from '../../src/evolution/descriptors.js';
import { cellOf } from '../../src/search/grid.js';
import { secondsSimulated } from '../../src/evolution/generations.js';
import { novelties } from '../../src/search/novelty.js';
import { nextCourse } from '../../src/search/direction.js';
import { gridOf } from '../../src/evolution/settings.js';
import { evolutionSettings, generations, weightSearch } from '../../src/index.js';
import { Random } from '../../src/math/random.js';
import { improvements } from '../../src/search/improvement.js';

function dabAt(x, y) {
  const list = new MarkList(1);
  list.add(x, y, 0.2, 255);
  return {
    bounds: { left: -4, top: -4, width: 8, height: 8 },
    background: 0xffffffff,
    blend: 'darken',
    marks: list.marks,
  };
}

/** Runs the real loop and search on a made-up world, and returns every generation's candidates. */
async function evolveIn(judge, given) {
  const settings = evolutionSettings.parse({ body: 'tripod', population: 16, seed: 1, ...given });
  const evaluator = async ({ recipe }) => ({
    drawing: dabAt(0, 0),
    scores: {},
    track: [],
    unstable: false,
    ...judge(recipe),
  });
  const all = [];
  for await (const { candidates } of generations({
    settings,
    visionModel: '',
    search: weightSearch(settings),
    evaluator,
  })) {
    all.push(candidates);
  }
  return { all, settings };
}

test("thresholds follow pyribs's batch rule", () => {
  const thresholds = Float64Array.of(10, 10);
  const findings = [{ cell: 0, objective: 20 }, { cell: 0, objective: 40 }, { cell: 1, objective: 4 }, undefined];
  expect(improvements(thresholds, findings, 0.1)).toEqual([10, 30, -6, null]);
  expect([...thresholds]).toEqual([expect.closeTo(0.81 * 10 + 0.19 * 30, 9), 10]);
});

test('the archive search fills more than twice the cells that CMA-ES visits', async () => {
  const judge = ({ weights: [a, b] }) => ({ objective: 100 - Math.hypot(a, b), scores: { spread: a, dab_size: b } });
  const cellsOf = async (search) => {
    const { all, settings } = await evolveIn(judge, {
      search,
      generations: 50,
      cells: 24,
      descriptors: 'spread=-1.2..1.2,dab_size=-1.2..1.2',
      learningRate: 0.1,
    });
    return new Set(all.flat().map(({ scores }) => cellOf(gridOf(settings), scores))).size;
  };
  expect(await cellsOf('archive')).toBeGreaterThan(2 * (await cellsOf('cma')));
});

test("where a painting's cell is mostly chance, roaming fills more of the map", async () => {
  const judge = ({ weights }) => {
    const luck = Random.of(Math.floor(1e6 * Math.abs(weights[2])));
    const [spread, dab_size] = weights.slice(0, 2).map((weight) => weight + luck.uniform(-0.3, 0.3));
    return { objective: luck.uniform(100, 300), scores: { spread, dab_size } };
  };
  const cellsOf = async (roaming) => {
    const descriptors = 'spread=-3..3,dab_size=-3..3';
    const { all, settings } = await evolveIn(judge, {
      search: 'archive',
      generations: 30,
      cells: 32,
      descriptors,
      roaming,
    });
    return new Set(all.flat().map(({ scores }) => cellOf(gridOf(settings), scores))).size;
  };
  expect(await cellsOf(1)).toBeGreaterThan(1.2 * (await cellsOf(0)));
});

test('a heading is kept while it finds new cells, and is changed ever less often while none does', () => {
  let course = { heading: 0, barren: 0 };
  const turns = [];
  for (let generation = 1; generation <= 40; generation++) {
    const next = nextCourse(course, generation <= 5);
    if (next.heading !== course.heading) turns.push(generation);
    course = next;
  }
  expect(turns).toEqual([9, 13, 21, 37]);
});

test('descriptors are read with or without a range, and a value past the end counts as at it', () => {
  const axes = readAxes('coverage, gcf=2..12');
  expect(axes).toEqual([
    { name: 'coverage', least: 0, most: 0.6 },
    { name: 'gcf', least: 2, most: 12 },
  ]);
  expect(cellOf({ axes, side: 10 }, { coverage: 0.9, gcf: 5.5 })).toBe(39);
  expect(
    ['coverage', 'coverage,gcf', 'coverage,coverage', 'ic=3..1,spread', 'beauty=0..1,spread'].flatMap(readAxes),
  ).toEqual([]);
});

test('a painting is novel as far as its ink lies elsewhere, and the reward draws the search there', async () => {
  const maps = [dabAt(1.25, 1.25), dabAt(1.25, 1.25), dabAt(-2.25, 1.25)].map(inkMap);
  expect(novelties(maps, [])).toEqual([0.5, 0.5, 1].map((value) => expect.closeTo(value, 9)));
  const judge = ({ weights: [a, b] }) => ({ objective: -Math.hypot(a, b), drawing: dabAt(a + 0.25, b + 0.25) });
  const reach = async (novelty) =>
    Math.min(...(await evolveIn(judge, { novelty, generations: 15 })).all.flat().map(({ objective }) => objective));
  expect(await reach(100)).toBeLessThan(2 * (await reach(0)));
});

test('the body that does best in a trial goes on', async () => {
  const judge = ({ body }) => ({ objective: growBody(body).parts.length });
  const { all } = await evolveIn(judge, { evolveBody: true, generations: 17 });
  expect(
    all
      .slice(0, 3)
      .flat()
      .every(({ objective }) => objective === 4),
  ).toBe(true);
  for (const trial of [3, 7, 11, 15]) {
    expect(all[trial + 1][0].objective).toBe(Math.max(...all[trial].map(({ objective }) => objective)));
  }
  expect(all[16][0].objective).toBeGreaterThan(4);
});

test('the objective is the mean over the poses, and none if one pose has none', async () => {
  const { all } = await evolveIn(
    ({ pose, weights }) => ({ objective: weights[0] > 0 && pose === 2 ? null : pose * pose }),
    { rollouts: 3, generations: 1 },
  );
  expect(all[0].map(({ objective }) => objective)).toEqual(
    all[0].map(({ recipe }) => (recipe.weights[0] > 0 ? null : 5 / 3)),
  );
});

test('after an audition only the best paint in full, more of them as the run goes on, and at last all', async () => {
  let simulated = 0;
  const judge = ({ weights, settings }) => ((simulated += settings.seconds), { objective: weights[0] });
  const { all, settings } = await evolveIn(judge, { objective: 'symmetry', audition: 60, generations: 53 });
  const secondsIn = (generation) =>
    all[generation].toSorted((a, b) => b.objective - a.objective).map(({ recipe }) => recipe.settings.seconds);
  const whole = (count) => Array.from({ length: 16 }, (_, rank) => (rank < count ? 240 : 60));
  expect([0, 30, 50, 52].map(secondsIn)).toEqual([1, 4, 11, 16].map(whole));
  expect(secondsSimulated(settings, 53)).toBe(simulated);
});

test('an audition for fitness prefers a fine painter who has only begun to one who floods the canvas', async () => {
  const judge = ({ weights: [a] }) =>
    a > 0
      ? { objective: 30, scores: { coverage: 0.015, ic: 0.1 } }
      : { objective: 110, scores: { coverage: 0.1, ic: 0.15 } };
  const [candidates] = (await evolveIn(judge, { audition: 30, generations: 1 })).all;
  expect(candidates.filter(({ recipe }) => recipe.settings.seconds === 240)).toMatchObject([{ objective: 30 }]);
});

test("the search hears of an audition's finalists in the order of their whole paintings", async () => {
  const tryAll = async (creatures, seconds) => creatures.map((worth) => ({ objective: seconds ? worth : -worth }));
  const { told } = await holdAudition([1, 2, 3, 4], { seconds: 10, finalists: 3 }, tryAll);
  expect(told.map(({ objective }) => objective)).toEqual([1, 4, 3, 2]);
});
