import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { toSharp } from '../../src/files/images.js';
import { rasterise } from '../../src/index.js';
import { Random } from '../../src/math/random.js';
import { sandbox } from '../support/cli.js';
import { scatter } from '../support/pictures.js';

const { at, ok, run } = sandbox();
const COUNT = 24;
const QUICK = '--measures contrast,entropy,edge_density,symmetry --workers 1';
const readJson = (name) => JSON.parse(readFileSync(at(name), 'utf8'));
const tastesOf = async (files, taste = 'taste.json') =>
  JSON.parse(await ok(`measure ${files} --measures contrast --taste ${taste} --workers 1 --json`)).map(
    (row) => row.taste,
  );
const table = (ratings) => `image,rating\n${ratings.map((rating, i) => `dots/${i}.png,${rating}`).join('\n')}`;
const RATINGS = Array.from({ length: COUNT }, (_, i) => i);
let lesson;

// Whoever gave these ratings likes many dots.
beforeAll(async () => {
  mkdirSync(at('dots'));
  for (const i of RATINGS) await toSharp(rasterise(scatter(i, 20 + 40 * i), 128)).toFile(at(`dots/${i}.png`));
  writeFileSync(at('ratings.csv'), table(RATINGS));
  lesson = JSON.parse(await ok(`taste ratings.csv -o taste.json ${QUICK} --json`));
});

test('a taste predicts its ratings, at the size of its pictures, and names no file', async () => {
  expect(lesson.r).toBeGreaterThan(0.9);
  expect(readJson('taste.json')).toMatchObject({ format: 1, view: 'styled', side: 128 });
  expect(readFileSync(at('taste.json'), 'utf8')).not.toContain('png');
  const predicted = await tastesOf('dots/3.png dots/20.png');
  expect([Math.abs(predicted[0] - 3) < 3, Math.abs(predicted[1] - 20) < 3]).toEqual([true, true]);
  expect((await run('taste ratings.csv -o taste.json')).stderr).toContain('exists already');
});

test('shuffled ratings teach nothing, and that is said', async () => {
  writeFileSync(at('shuffled.csv'), table(Random.of(1).shuffled(RATINGS)));
  expect(await ok(`taste shuffled.csv -o none.json ${QUICK}`)).toContain('It learnt nothing');
  expect(existsSync(at('none.json'))).toBe(false);
});

test('two folders teach a taste too, which can be for flat marks', async () => {
  for (const i of RATINGS) cpSync(at(`dots/${i}.png`), at(i < COUNT / 2 ? 'few' : 'many', `${i}.png`));
  await ok(`taste few many -o few.json --view flat ${QUICK}`);
  const [few, many] = await tastesOf('dots/1.png dots/22.png', 'few.json');
  expect(few).toBeGreaterThan(many + 0.5);

  await ok('crabs --preset paper --seed 1 -o plain.json');
  await ok('render plain.json --medium wash -o wash.json');
  const [flat, styled] = [await tastesOf('plain.json wash.json', 'few.json'), await tastesOf('plain.json wash.json')];
  expect([flat[0] === flat[1], styled[0] === styled[1]]).toEqual([true, false]);
});

test('a run keeps its taste, goes on without the file, and scores its best as measure does', async () => {
  cpSync(at('taste.json'), at('gone.json'));
  await ok(
    'evolve --objective gone.json --medium ink --no-report --workers 1 --seconds 2 --population 4 --generations 1 --seed 1 --out run',
  );
  writeFileSync(at('gone.json'), '');
  await ok('resume run --generations 2 --workers 1 --no-report');
  const [heading, ...rows] = readFileSync(at('run/results.csv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const best = Math.max(...rows.map((row) => Number(row[heading.indexOf('objective')])));
  expect([rows.length, await tastesOf('run')]).toEqual([8, [best]]);
  expect((await run('evolve --objective taste')).stderr).toContain('give one with --taste');
});

test('a taste guides crabs either way, and their recipe holds it', async () => {
  const colony = 'crabs --preset paper --template mixed --burrows 4 --seed 2';
  await ok(`${colony} --guide taste.json -o more.json`);
  await ok(`${colony} --guide min:taste --taste taste.json -o less.json`);
  await ok(`${colony} --taste taste.json -o unguided.json`);
  const [more, unguided, less] = await tastesOf('more.json unguided.json less.json');
  expect(more > unguided && unguided > less).toBe(true);
  expect(['more.json', 'unguided.json'].map((name) => readJson(name).settings.taste)).toEqual([
    readJson('taste.json'),
    undefined,
  ]);
});

test('a sheet is ranked by the taste that measure gives', async () => {
  const { stderr } = await run('crabs --preset paper --seed 1 --count 4 --size 128 --taste taste.json -o sheet');
  const tastes = await tastesOf('sheet/1.png sheet/2.png sheet/3.png sheet/4.png');
  const expected = [1, 2, 3, 4].toSorted((a, b) => tastes[b - 1] - tastes[a - 1]);
  expect([...stderr.matchAll(/seed (\d): taste/g)].map(([, seed]) => Number(seed))).toEqual(expected);
});

test('a taste of format 1 gives the rating that it always has, and a later format is refused', async () => {
  cpSync('tests/fixtures/taste-1.json', at('stored.json'));
  // By hand: 3 + 2 asinh((0 - 0.5) / 0.25), as a white picture has no contrast.
  await toSharp(rasterise(scatter(1, 0), 64)).toFile(at('white.png'));
  expect((await tastesOf('white.png', 'stored.json'))[0]).toBeCloseTo(3 + 2 * Math.asinh(-2), 9);
  writeFileSync(at('later.json'), JSON.stringify({ ...readJson('stored.json'), format: 2 }));
  expect((await run('measure white.png --taste later.json')).stderr).toContain('upgrade Bowerbird');
});
