import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test, vi } from 'vitest';
import { BODIES } from '../../src/index.js';
import { RunFolder, exportArtwork, openArtwork } from '../../src/node/index.js';
import { EVERYTHING, sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';

const { at, run, ok, start } = sandbox();
const text = (...path) => readFileSync(at(...path), 'utf8');
const rowsOf = (folder) => parse(text(folder, 'results.csv'), { columns: true, cast: true });

beforeAll(async () => {
  writeFileSync(
    at('mine.json'),
    `\ufeff// three legs\r\n${JSON.stringify(BODIES.tripod, null, 1).replace(/\n}$/, ',\n}').replaceAll('\n', '\r\n')}`,
  );
  await ok(`evolve --out all --generations 6 ${EVERYTHING} --body mine.json`);
});

test('with every setting in use, a run that is stopped and resumed gives the same bytes', async () => {
  await ok(`evolve --out halves --generations 3 ${EVERYTHING} --workers 1 --no-report`);
  await ok('resume halves --generations 6 --workers 1');
  expect(text('halves/results.csv')).toBe(text('all/results.csv'));
  expect(rowsOf('all').length).toBe(6 * 4 * 2);
});

test("each cell's painting is the best that fell in it, is in the report, and can be exported in its colours", async () => {
  const step = (value, least, most) => Math.max(0, Math.min(11, Math.floor((12 * (value - least)) / (most - least))));
  const best = new Map();
  for (const row of rowsOf('all').filter(({ pose, spread }) => pose === 0 && spread !== '')) {
    const cell = `${step(row.spread, 0.2, 1)},${step(row.dab_size, 0, 1)}`;
    if (row.objective > (best.get(cell)?.objective ?? -1)) best.set(cell, row);
  }
  expect([best.size > 2, (await RunFolder.open(at('all'))).elites.length]).toEqual([true, best.size]);
  for (const [cell, { marks }] of best) {
    expect(text('all/report.html')).toContain(`alt="Cell ${cell}"`);
    expect((await openArtwork(at('all'), { cell: cell.split(',').map(Number) })).drawing.marks.x.length).toBe(marks);
  }
  const [[cell, { fitness }]] = best;
  await ok(`render all --cell ${cell} -o cell.png --size 256`);
  expect(JSON.parse(await ok('measure cell.png --json'))[0].fitness).toBe(fitness);
  const artwork = await openArtwork(at('cell.png'));
  await exportArtwork(artwork, at('cell.svg'));
  const inks = [...new Set(artwork.drawing.marks.colour)].map(
    (colour) => `#${(colour >>> 8).toString(16).padStart(6, '0')}`,
  );
  expect([inks.length > 1, inks.filter((ink) => !text('cell.svg').includes(ink))]).toEqual([true, []]);
});

test('a run from a champion takes its body and settings, and starts at its weights', async () => {
  await ok(
    'evolve --out next --from all --generations 1 --population 4 --step-size 1e-6 --seed 2 --workers 1 --no-report',
  );
  const [{ recipe: champion }, { recipe }] = [await openArtwork(at('all')), await openArtwork(at('next'))];
  expect(recipe).toEqual({ ...champion, weights: champion.weights.map((weight) => expect.closeTo(weight, 4)) });
});

test('evaluate answers each line as it comes, in order, with the scores of the run', async () => {
  const { recipe } = await openArtwork(at('all'), { generation: 0 });
  const { objective } = rowsOf('all')
    .filter(({ generation }) => generation === 0)
    .sort((a, b) => b.objective - a.objective)[0];
  const { child, output, ended } = start('evaluate --config all/run.json');
  child.stdin.write(`\ufeff${JSON.stringify(recipe.weights)}\r\n`);
  await vi.waitUntil(() => output.stdout.endsWith('\n'), { timeout: PATIENCE_MS });
  child.stdin.end(
    `\n${JSON.stringify({ id: 'b', weights: recipe.weights, recipe: true })}\n{"id": 7, "weights": [1]}\nnonsense`,
  );
  const { code, stdout } = await ended;
  expect([
    code,
    ...stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ]).toEqual([
    1,
    expect.objectContaining({ objective, unstable: false }),
    expect.objectContaining({ id: 'b', objective, recipe }),
    { id: 7, error: `Line 4: "weights" is a list of 1, but it must be a list of ${recipe.weights.length} numbers.` },
    { error: 'Line 5 is not valid JSON: invalid symbol at line 1, column 1.' },
  ]);
});

test.each([
  ['evolve --body squid', '--body is "squid", but it must be hexapod, quadruped, tripod, starfish, worm or urchin.'],
  ['evolve --body knot.json', 'overlap at rest'],
  ['evolve --body typo.json', 'typo.json: "nodes.leg.brsh" is unknown; did you mean "brush"?'],
  ['evolve --walls 2', 'The body finds no room'],
  ['evolve --obstacles 1,2', '--obstacles is "1,2", but it must be none, pillar or posts, or up to 32 posts'],
  ['evolve --descriptors coverage', '--descriptors is "coverage", but it must be two of'],
  ['render all --cell 11,11 -o x.png', 'all has no painting in cell 11,11'],
])('%s is refused with the reason', async (words, message) => {
  const tripod = JSON.stringify(BODIES.tripod);
  writeFileSync(at('knot.json'), tripod.replace('"azimuth":300', '"azimuth":181'));
  writeFileSync(at('typo.json'), tripod.replace('"brush":', '"brsh":'));
  expect(await run(words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
