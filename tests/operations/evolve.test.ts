import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { HEXAPOD, composeSearch, evaluate, evolutionSettings, generations, searchParts } from '../../src/index.js';
import { RunFolder, evolve, supplies } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';

const { at } = sandbox();
const SETTINGS = { generations: 3, population: 4, seconds: 2, seed: 1 };
const inThisThread = (job) => evaluate(job, supplies());
const results = (folder) => readFileSync(at(folder, 'results.csv'), 'utf8');

test("an evaluator of one's own gives the results of the threads", async () => {
  await evolve(await RunFolder.create(at('threads'), SETTINGS), { report: false });
  await evolve(await RunFolder.create(at('own'), SETTINGS), { report: false, evaluator: inThisThread });
  expect(results('own')).toBe(results('threads'));
  expect(results('own').trim().split('\n').length).toBe(1 + 3 * 4);
});

test("a search of one's own is stopped, and restored from what it saved", async () => {
  const asked = [];
  const search = (_, saved = Uint8Array.of(0)) => {
    let [round] = saved;
    return {
      ask: () => (asked.push(round), [{ body: HEXAPOD, weights: new Array(658).fill(round / 100) }]),
      tell: () => round++,
      save: () => Uint8Array.of(round),
    };
  };
  const stop = new AbortController();
  const options = { search, evaluator: inThisThread };
  await evolve(await RunFolder.create(at('search'), SETTINGS), {
    ...options,
    signal: stop.signal,
    onGeneration: () => stop.abort(),
  });
  await evolve(await RunFolder.open(at('search')), options);
  expect(asked).toEqual([0, 1, 1, 2]);
  expect(parse(results('search'), { columns: true }).map(({ generation }) => generation)).toEqual(['0', '1', '2']);
});

test('a run with a search of its own says so, and is not resumed without it', async () => {
  expect(JSON.parse(readFileSync(at('search/run.json'))).settings.search).toBe('own');
  expect(readFileSync(at('search/report.html'), 'utf8')).toContain('search own');
  await expect(evolve(await RunFolder.open(at('search')))).rejects.toThrow("a program's own search");
});

test('an evaluator with scores of its own gets a report, and the run goes on without it only if it scores the same', async () => {
  const evaluator = async (job) => ({ ...(await inThisThread(job)), scores: { mine: 1 }, objective: -1 });
  await evolve(await RunFolder.create(at('mine'), SETTINGS), { evaluator });
  expect(readFileSync(at('mine/report.html'), 'utf8')).toContain('objective -1.000');
  await expect(evolve(await RunFolder.open(at('mine')), { generations: 4 })).rejects.toThrow('scores otherwise');
  await evolve(await RunFolder.open(at('own')), { generations: 4, report: false });
  expect(results('own').trim().split('\n').length).toBe(1 + 4 * 4);
});

test('a function is an objective, and evolve returns the champion', async () => {
  const objective = ({ drawing }) => drawing.marks.x.length;
  const champion = await evolve(await RunFolder.create(at('function'), SETTINGS), { objective, report: false });
  const most = Math.max(...parse(results('function'), { columns: true, cast: true }).map(({ marks }) => marks));
  expect([champion.objective, champion.drawing.marks.x.length]).toEqual([most, most]);
  await expect(evolve(await RunFolder.open(at('function')))).rejects.toThrow("a program's own objective");
  await evolve(await RunFolder.create(at('given'), { ...SETTINGS, objective }), { report: false });
  expect(results('given')).toBe(results('function'));
});

test('a judge sees a whole generation, may wait, and decides the champion', async () => {
  const judge = async (candidates, generation) => {
    await new Promise(setImmediate);
    return candidates.map((_, index) => Number(generation === 1 && index === 2));
  };
  const weights = [];
  const onGeneration = ({ candidates }) => void weights.push(candidates[2].recipe.weights);
  const options = { judge, onGeneration, evaluator: inThisThread, report: false };
  const champion = await evolve(await RunFolder.create(at('judged'), SETTINGS), options);
  expect(champion).toMatchObject({ generation: 1, objective: 1, recipe: { weights: weights[1] } });
});

test("a ranker of one's own steers the built-in optimiser", async () => {
  const lighter = () => ({ rank: (_, results) => results.map(({ recipe }) => -recipe.weights[0]) });
  const search = (settings, saved) => composeSearch({ ...searchParts(settings), rankers: { lighter } }, saved);
  const evaluator = async () => ({ objective: 0, scores: {} });
  const settings = evolutionSettings.parse({ body: 'tripod', generations: 12, seed: 1 });
  let last;
  for await (last of generations({ settings, evaluator, search: search(settings) }));
  expect(last.candidates.every(({ recipe }) => recipe.weights[0] < -0.3)).toBe(true);
});
