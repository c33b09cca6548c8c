import { cpSync, existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { inBrowser } from '../support/browser.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';

const { at, run, ok } = sandbox();
const SMALL = '--population 4 --seconds 2 --workers 1';
const HOSTILE = '<img src=x onerror=alert(1)>"&=';
const csvOf = (path) => parse(readFileSync(path), { columns: true, cast: true });

beforeAll(async () => {
  await ok(`evolve --out series --seeds 1-2 --no-report --generations 2 ${SMALL}`);
  await ok(['evolve', '--out', HOSTILE, ...`--seed 2 --no-report --vision narrow --generations 3 ${SMALL}`.split(' ')]);
});

test('--seeds finishes what is missing, gives the runs that --seed gives, and refuses other settings', async () => {
  await ok(`evolve --out series --seeds 1-2,5 --generations 3 ${SMALL}`);
  await ok(`evolve --out alone --seed 2 --generations 3 ${SMALL}`);
  expect(readFileSync(at('series/seed-2/results.csv'), 'utf8')).toBe(readFileSync(at('alone/results.csv'), 'utf8'));

  const written = statSync(at('series/seed-1/results.csv')).size;
  rmSync(at('series/seed-5'), { recursive: true });
  await ok(`evolve --out series --seeds 1-2,5 --generations 3 ${SMALL}`);
  expect([statSync(at('series/seed-1/results.csv')).size, existsSync(at('series/seed-5/report.html'))]).toEqual([
    written,
    true,
  ]);

  expect(await run('evolve --out series --seeds 1-2')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('began with "seconds" as 2, not 240'),
  });
  expect(await run('evolve --seeds 9-1')).toMatchObject({ code: 2, stderr: expect.stringContaining('such as 1-10') });
});

test('the tidy CSV groups runs that differ only in seed, and agrees with their results', async () => {
  cpSync(at('series/seed-2'), at('copy'), { recursive: true });
  await ok(['report', 'series', './series/seed-1', 'copy', HOSTILE, '-o', 'tidy.csv']);
  const records = csvOf(at('tidy.csv'));
  expect([...new Set(records.map(({ group, seed }) => `${group} ${seed}`))]).toEqual([
    'wide 1',
    'wide 2',
    'wide 5',
    `${HOSTILE} 2`,
  ]);
  expect(records.length).toBe(4 * 3);
  const first = csvOf(at('series/seed-1/results.csv'))
    .slice(0, 4)
    .map(({ fitness }) => fitness);
  expect(records[0]).toMatchObject({
    generation: 0,
    step_size: 0.1,
    best_fitness: Math.max(...first),
    mean_fitness: expect.closeTo(first.reduce((a, b) => a + b) / 4, 9),
  });
});

test.runIf(hasProgram('chromium'))(
  'the page opens offline, shows a name as text, and saves each chart and its data',
  async () => {
    await ok(['report', 'series', HOSTILE, '-o', 'page.html']);
    await inBrowser(at('page.html'), async (page) => {
      expect(await page.locator('h1').textContent()).toBe(`wide · ${HOSTILE}`);
      expect(await page.locator('svg').first().textContent()).toContain(HOSTILE);
      // Each of four runs has a champion, and a best and a sample from each of three generations.
      expect(await page.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth > 0))).toEqual(
        new Array(4 * 7).fill(true),
      );

      const save = async (name) =>
        (await Promise.all([page.waitForEvent('download'), page.click(`[download="${name}"]`)]))[0].path();
      for (const name of ['fitness', 'coverage', 'step-size', 'diversity']) {
        expect(await sharp(readFileSync(await save(`${name}.svg`))).metadata()).toMatchObject({ width: 640 });
      }
      const bests = csvOf(at('tidy.csv'))
        .filter(({ group, generation }) => group === 'wide' && generation === 0)
        .map((record) => record.best_fitness)
        .sort((a, b) => a - b);
      expect(csvOf(await save('fitness.csv'))[0]).toEqual({
        series: 'wide',
        variant: 'best',
        generation: 0,
        fitness: bests[1],
        low: bests[0],
        high: bests[2],
      });
    });
  },
);

test('a report is not written over, nor made of something that is no run', async () => {
  expect(await run('report alone -o alone/report.html')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(await run('report nowhere -o x.html')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nowhere is not a run folder'),
  });
});
