import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { HEXAPOD, evaluate } from '../../src/index.js';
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
