import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { crabRecipe, draw, judgeByPicks, rasterise } from '../../src/index.js';
import { Family, RunFolder, evolve } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';

const { at, run } = sandbox();
const SMALL = crabRecipe({ preset: 'etching', burrows: 2, trenches: 30, leastTrenches: 20, seed: 3 });
const filesOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'base64')]);

test('the same start, seed and picks give the same family, on any threads and after an interruption', async () => {
  const [whole, broken] = await Promise.all(
    ['whole', 'broken'].map((name) => Family.create(at(name), SMALL, { seed: 5 })),
  );
  await whole.breed(['1-2', '1-7'], { workers: 2 });
  const failing = () => {
    throw new Error('cut off');
  };
  await expect(broken.breed(['1-7', '1-2'], { workers: 1, onMember: failing })).rejects.toThrow('cut off');
  const members = await (await Family.open(at('broken'))).paint({ workers: 1 });
  expect(filesOf(at('broken'))).toEqual(filesOf(at('whole')));
  expect(new Set(members.flatMap(({ parents }) => parents))).toEqual(new Set(['1-2', '1-7']));
  expect(await whole.recipe('1-1')).toMatchObject(SMALL);

  const recipe = await whole.recipe('2-5');
  const shown = await sharp(whole.path('2-5', 'png')).raw().toBuffer();
  expect(shown.equals(Buffer.from(rasterise(await draw(recipe), 384, recipe.style).data))).toBe(true);
});

test('a family of format 1 opens, has taught a taste, and goes on by it with some children unscreened', async () => {
  cpSync('tests/fixtures/family-1', at('stored'), { recursive: true });
  const family = await Family.open(at('stored'));
  const before = await family.lesson();
  // Its picks were the most colourful.
  expect(before.correlations.colourfulness).toBeGreaterThan(0);
  const members = await family.breed('taste', { workers: 1 });
  expect(members.map(({ isScreened }) => isScreened)).toEqual([...Array(4).fill(false), ...Array(8).fill(true)]);
  expect(await (await Family.open(at('stored'))).lesson()).toEqual(before);
});

test('what cannot be bred is refused, and nothing is lost', async () => {
  mkdirSync(at('mine'));
  writeFileSync(at('mine/notes.txt'), 'mine');
  await expect(Family.create(at('mine'), 'crabs')).rejects.toThrow('is not empty');
  const family = await Family.create(at('refusing'), SMALL);
  await family.paint({ workers: 1 });
  await expect(family.breed(['9-1'])).rejects.toThrow('no member "9-1"');
  await expect(family.breed([])).rejects.toThrow('from 1 to 12 parents');
  await expect(family.breed('taste')).rejects.toThrow('no taste yet');
  await expect(family.breed(['1-1'], { lock: 'gait' })).rejects.toThrow('layout, trenches');
  expect((await Family.open(at('refusing'))).record.broods).toHaveLength(1);
});

test('picks judge a run: only the picked have children, and the champion is one of the last', async () => {
  const palettes = [];
  const { judge, lesson } = judgeByPicks((candidates) => {
    palettes.push(candidates.map(({ recipe }) => recipe.settings.palette.join()));
    return [2];
  });
  const settings = { preset: 'enso', breed: true, stray: 0.2, population: 4, generations: 3, seed: 1 };
  const champion = await evolve(await RunFolder.create(at('picked'), settings), { judge, report: false, workers: 1 });
  expect(champion.generation).toBe(2);
  expect(champion.recipe.settings.palette.join()).toBe(palettes[2][2]);
  expect(new Set(palettes.flat()).size).toBeGreaterThan(6);
  expect(lesson().pictures).toBe(12);
  await expect(judgeByPicks(() => [4]).judge(Array(4).fill({}), 0)).rejects.toThrow('from 0 to 3');
});

test('a run that breeds fills its map with styles, keeps its locks, and resumes to the same bytes', async () => {
  const settings = {
    preset: 'enso',
    breed: true,
    stray: 1,
    lock: 'coats,medium',
    seconds: 25,
    search: 'archive',
    cells: 20,
    population: 4,
    seed: 1,
  };
  const options = { report: false, workers: 1 };
  await evolve(await RunFolder.create(at('straight'), { ...settings, generations: 3 }), options);
  await evolve(await RunFolder.create(at('resumed'), { ...settings, generations: 2 }), options);
  await evolve(await RunFolder.open(at('resumed')), { ...options, generations: 3 });
  expect(readFileSync(at('resumed/results.csv'), 'utf8')).toBe(readFileSync(at('straight/results.csv'), 'utf8'));
  const folder = await RunFolder.open(at('straight'));
  const elites = await Promise.all(folder.elites.map(async ({ cell }) => (await folder.elite(cell)).recipe));
  expect(new Set(elites.map(({ settings }) => settings.palette.join())).size).toBeGreaterThan(2);
  expect(new Set(elites.map(({ style, settings }) => style.medium + settings.seconds))).toEqual(new Set(['ink25']));
  expect((await run('evolve --lock palette')).stderr).toContain('left out unless the run breeds');
});
