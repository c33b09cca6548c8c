import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { createPolicy, creatureRecipe, evaluate, weightCount } from '../../src/index.js';
import { Random } from '../../src/math/random.js';
import { RunFolder, evolve, supplies } from '../../src/node/index.js';
import { Pool } from '../../src/workers/pool.js';
import { sandbox } from '../support/cli.js';

const { at, ok, start } = sandbox();
const SETTINGS = { body: 'tripod', seconds: 6, tickRate: 5 };
const FLAGS = '--body tripod --seconds 6 --tick-rate 5';
const random = Random.of('weights');
const recipe = creatureRecipe({
  ...SETTINGS,
  weights: Array.from({ length: weightCount(SETTINGS) }, () => random.normal(0, 0.5)),
});
const fitnessOf = async (changed) =>
  (await evaluate({ recipe: { ...recipe, ...changed }, objective: 'fitness' }, supplies())).objective;

async function answers(words, lines) {
  const { child, ended } = start(words);
  child.stdin.end(lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\n'));
  const { stdout, stderr } = await ended;
  return {
    stdout,
    stderr,
    all: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

beforeAll(() => writeFileSync(at('mine.json'), JSON.stringify(recipe)));

test('retest gives the mean over its own poses, with the eyes open and as if blind', async () => {
  const [row] = JSON.parse(await ok('retest mine.json --poses 2 --json'));
  const [first, second] = await Promise.all([4e9, 4e9 + 1].map((pose) => fitnessOf({ pose })));
  const blind = await Promise.all(
    [4e9, 4e9 + 1].map((pose) => fitnessOf({ pose, settings: { ...recipe.settings, vision: 'none' } })),
  );
  expect(first).not.toBe(second);
  expect(row).toMatchObject({ file: 'mine.json', mean: (first + second) / 2, single: await fitnessOf({}) });
  expect(row.high - row.mean).toBeCloseTo((12.706 * Math.abs(first - second)) / 2, 6);
  expect(row.eyesClosed.mean).toBe((blind[0] + blind[1]) / 2);
});

test('with fresh poses a generation shares one, and the run keeps the creature that is good and not the one that was lucky', async () => {
  const poses = [];
  const { drawing } = await evaluate({ recipe, objective: 'fitness' }, supplies());
  // Skill is the first weight, and in the first generation luck is far greater.
  const evaluator = async ({ recipe: { weights, pose } }) => {
    const objective = weights[0] + (pose === 0 ? 1000 : 0);
    return { drawing, track: [], unstable: false, scores: { fitness: objective }, objective };
  };
  const run = await RunFolder.create(at('fresh'), {
    ...SETTINGS,
    vision: 'compass',
    freshPoses: true,
    population: 20,
    generations: 10,
    seed: 1,
  });
  const champion = await evolve(run, { evaluator, onRollout: (job) => poses.push(job.recipe.pose) });
  expect(poses).toEqual(Array.from({ length: 200 }, (_, i) => Math.floor(i / 20)));
  const [usual, reliable] = [await run.usual(), JSON.parse(readFileSync(at('fresh/reliable.json')))];
  expect([champion.generation, usual.champion.fitness.mean]).toEqual([0, expect.closeTo(champion.objective - 1000, 9)]);
  expect(usual.reliable.fitness.mean).toBeCloseTo(reliable.weights[0], 9);
  expect(reliable.weights[0]).toBeGreaterThan(champion.recipe.weights[0] + 0.3);
  expect(readFileSync(at('fresh/report.html'), 'utf8')).toContain(usual.reliable.fitness.mean.toPrecision(4));
});

test('the MLP is two layers of tanh, by the names of its weights', () => {
  const settings = { ...SETTINGS, vision: 'compass', policy: 'mlp' };
  const weights = Array(weightCount(settings)).fill(0);
  // The first hidden unit's row comes first, and the first joint's row after the eleven units'.
  const { length } = createPolicy(creatureRecipe({ ...settings, weights })).act(new Float64Array(1));
  const inputs = (weights.length - (length + 1) * 12) / 11;
  [weights[0], weights[inputs - 1], weights[11 * inputs], weights[11 * inputs + 11]] = [2, 0.1, -1.5, 0.25];
  const [first, second] = createPolicy(creatureRecipe({ ...settings, weights })).act(Float64Array.of(0.3));
  expect([first, second]).toEqual([expect.closeTo(Math.tanh(0.25 - 1.5 * Math.tanh(2 * 0.3 + 0.1)), 12), 0]);
  expect(weightCount({ policy: 'mlp' })).toBe((46 + 1) * 11 + (11 + 1) * 14);
});

test('a pool begins its tasks in the order that they came, so that answers stream', async () => {
  const [pool, order] = [new Pool(1), []];
  const turns = Array.from({ length: 12 }, (_, turn) => turn);
  await Promise.all(
    turns.map((turn) => pool.run('measureColonies', { recipes: [], measures: [] }).then(() => order.push(turn))),
  );
  await pool.close();
  expect(order).toEqual(turns);
});

test("evaluate keeps a long id and an objective's chatter out of its answers, and gives poses, scores and marks", async () => {
  writeFileSync(
    at('chatty.mjs'),
    'console.log("loading"); export default ({ drawing }) => (console.log("judging"), drawing.marks.x.length);',
  );
  const line = `{"id": 12345678901234567890, "pose": 9, "marks": true, "weights": ${JSON.stringify(recipe.weights)}}`;
  const { stdout, stderr, all } = await answers(
    `evaluate ${FLAGS} --objective chatty.mjs --descriptors spread --measures gcf`,
    [line],
  );
  expect(stdout).toMatch(/^{"id":12345678901234567890,/);
  expect(stderr).toMatch(/loading/);
  expect(all).toMatchObject([
    {
      fitness: await fitnessOf({ pose: 9 }),
      objective: all[0].marks.x.length,
      spread: expect.any(Number),
      gcf: expect.any(Number),
    },
  ]);
});

test("a trajectory is the same from evaluate and as CSV, and step's creatures follow its actions to the same painting", async () => {
  await ok('render mine.json -o mine.csv');
  const [columns, ...rows] = parse(readFileSync(at('mine.csv')), { cast: true });
  const {
    all: [{ trajectory, fitness }],
  } = await answers(`evaluate ${FLAGS}`, [{ weights: recipe.weights, trajectory: true }]);
  expect(trajectory).toEqual({ columns, rows });
  expect(rows.map(([time]) => time)).toEqual(Array.from({ length: 30 }, (_, tick) => tick / 5));
  expect(rows[0][columns.indexOf('y axis along height')]).toBeCloseTo(1, 3);

  const partOf = (kind) => (row) => row.filter((_, i) => columns[i].startsWith(kind));
  const steps = rows.map(partOf('action')).map((action) => [null, action]);
  const {
    all: [spaces, , early, ...stepped],
  } = await answers(`step ${FLAGS}`, [[{ pose: 5 }, { pose: 0 }], [[1], steps[0][1]], ...steps]);
  expect(spaces.actions.map((name) => `action: ${name}`)).toEqual(partOf('action')(columns));
  expect(early.error).toContain('an action has 1 numbers');
  expect(stepped.slice(0, -1).map(([, each]) => each.observation)).toEqual(rows.slice(1).map(partOf('observation')));
  expect(stepped.at(-1)).toMatchObject([null, { done: true, objective: fitness }]);
});

test("a colony's CSV has a row for each pellet", async () => {
  await ok(['render', resolve('examples/etching.json'), '-o', 'crabs.csv']);
  expect(parse(readFileSync(at('crabs.csv')), { columns: true })).toHaveLength(20_665);
});
