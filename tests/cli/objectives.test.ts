import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ownScores } from '../../src/critic/measures.js';
import { judgePainting, readObjective } from '../../src/evolution/objective.js';
import { draw } from '../../src/recipe/draw.js';
import { crabRecipe } from '../../src/recipe/recipe.js';
import { sandbox } from '../support/cli.js';
import { scatter } from '../support/pictures.js';

const { at, run, ok } = sandbox();
const SMALL = '--generations 2 --population 4 --seconds 4 --seed 1 --workers 1 --no-report';
const rowsOf = (folder) => parse(readFileSync(at(folder, 'results.csv')), { columns: true, cast: true });

// The Toolbox's scores are slower, so one stands for all. Its capital letter must survive the reading of a goal.
test.each([...ownScores(), 'toolbox_L_mean'])('%s is an objective and a guide', async (score) => {
  const { objective, scores } = await judgePainting(scatter(1, 2500), readObjective(`min:${score}`));
  expect(objective).toBe(-scores[score]);
  const towards = (guide) =>
    draw(crabRecipe({ preset: 'paper', seed: 1, burrows: 2, palette: 'red,blue', lookahead: 3, guide }));
  expect((await towards(score)).marks.x).not.toEqual((await towards(`min:${score}`)).marks.x);
});

test('a run towards a target records the score and its distance', async () => {
  await ok(`evolve --out target --objective dimension=1.2 ${SMALL}`);
  for (const { objective, dimension } of rowsOf('target')) expect(objective).toBe(-Math.abs(dimension - 1.2));
  const [{ dimension }] = JSON.parse(await ok('measure target/best.png --json'));
  expect(-Math.abs(dimension - 1.2)).toBe(Math.max(...rowsOf('target').map((row) => row.objective)));
});

test("a user's module gets the pixels, the drawing and the measures, and cannot change under a run", async () => {
  const helper = 'export const MORE = 1000;\n';
  writeFileSync(at('helper.mjs'), helper);
  writeFileSync(
    at('mine.mjs'),
    `import { MORE } from './helper.mjs';
     export default async ({ pixels, drawing, measures }) => {
       drawing.marks.radius.fill(9);
       return MORE * drawing.marks.x.length + pixels.width + measures.coverage + measures.colourfulness;
     };`,
  );
  await ok(`evolve --out own --objective ./mine.mjs ${SMALL}`);
  for (const { objective, marks, coverage } of rowsOf('own')) expect(objective).toBe(1000 * marks + 256 + coverage);
  expect(rowsOf('own').map(({ coverage }) => coverage)).toContain(
    JSON.parse(await ok('measure own/best.png --json'))[0].coverage,
  );

  writeFileSync(at('helper.mjs'), 'export const MORE = 1;\n');
  expect(await run('resume own --generations 3 --objective mine.mjs')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('has changed since this run began'),
  });
  writeFileSync(at('helper.mjs'), helper);
  await ok('resume own --generations 3 --objective mine.mjs --workers 1 --no-report');
  expect(rowsOf('own').length).toBe(12);

  await ok('evolve --out again --config own/run.json --objective mine.mjs --workers 1 --no-report');
  expect(rowsOf('again')).toEqual(rowsOf('own'));
});

test.each([
  ['export const x = 1;', 2, 'must have a function as its default export'],
  ['export default (', 2, 'is not valid JavaScript'],
  ['import "no-such-package"; export default () => 1;', 2, 'cannot be loaded'],
  ['await new Promise(() => {}); export default () => 1;', 2, 'awaits something that never settles'],
  ['export default () => NaN;', 1, 'has given no number for any painting'],
  ['export default () => "high";', 1, 'returned string, but it must return a number'],
  ['export default () => { throw new Error("oops"); };', 1, 'failed: oops'],
])('the module %s gets a clear error', async (source, code, message) => {
  const folder = `bad-${source.length}`;
  writeFileSync(at('bad.mjs'), source);
  expect(await run(`evolve --out ${folder} --objective bad.mjs ${SMALL}`)).toMatchObject({
    code,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(at(folder))).toBe(code === 1);
});

test('no file makes a module run, and a run that has moved goes on once the command line names it', async () => {
  mkdirSync(at('private'));
  const module = at('private/loud.mjs');
  writeFileSync(module, `import fs from 'node:fs'; fs.appendFileSync('ran', '.'); export default () => 1;`);
  await ok(`evolve --out ${at('private/run')} --objective ${module} ${SMALL.replace(' --no-report', '')}`);
  const page = readFileSync(at('private/run/report.html'), 'utf8');
  const embedded = [...page.matchAll(/text\/csv;base64,([^"]+)/g)].map(([, text]) => atob(text));
  expect([page, ...embedded, readFileSync(at('private/run/run.json'))].join()).not.toContain('private');

  renameSync(at('private/run'), at('moved'));
  const recipe = JSON.parse(readFileSync(at('moved/paintings/0000-best.json')));
  writeFileSync(at('recipe.json'), JSON.stringify({ ...recipe, settings: { ...recipe.settings, objective: module } }));
  writeFileSync(at('settings.json'), JSON.stringify({ objective: module }));
  const ran = readFileSync(at('ran'), 'utf8');
  for (const words of [
    'resume moved --generations 3',
    'evolve --config recipe.json',
    'evolve --config settings.json',
    'evaluate --config moved/run.json',
  ]) {
    expect(await run(words), words).toMatchObject({ code: 2, stderr: expect.stringContaining('with --objective') });
  }
  expect(readFileSync(at('ran'), 'utf8')).toBe(ran);
  await ok(`resume moved --generations 3 --objective ${module} --workers 1 --no-report`);
  expect(rowsOf('moved').length).toBe(12);
});

test('a changed file behind require is refused, also in a run that stored a hash of the module alone', async () => {
  const source = "const more = require('./more'); module.exports = () => more;";
  writeFileSync(at('common.cjs'), source);
  writeFileSync(at('more.js'), 'module.exports = 1;');
  await ok(`evolve --out common --objective common.cjs ${SMALL}`);
  const record = JSON.parse(readFileSync(at('common/run.json')));
  writeFileSync(at('common/run.json'), JSON.stringify({ ...record, objectiveModule: hash('sha256', source) }));
  await ok('resume common --objective common.cjs --no-report');
  writeFileSync(at('more.js'), 'module.exports = 2;');
  expect(await run('resume common --objective common.cjs')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('has changed'),
  });
});

test("an audition's short painting is never the best", async () => {
  await ok(
    'evolve --out brief --population 4 --seed 1 --seconds 5 --generations 2 --audition 1 --objective min:coverage --workers 1 --no-report',
  );
  await ok('render brief -o brief.json');
  await ok('report brief -o brief.csv');
  expect(JSON.parse(readFileSync(at('brief.json'))).settings.seconds).toBe(5);
  const whole = rowsOf('brief').filter(({ seconds }) => seconds === 5);
  expect(parse(readFileSync(at('brief.csv')), { columns: true, cast: true }).map((row) => row.best_objective)).toEqual(
    whole.map(({ objective }) => objective),
  );
});
