// Recipes and exports as releases have stored them. The files in `fixtures` are never edited.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { InputError, crabRecipe, draw } from '../../src/index.js';
import { fingerprint } from '../../src/exports/stamp.js';
import { exportArtwork, openArtwork } from '../../src/node/index.js';
import { readRecipe } from '../../src/operations/artworks.js';
import { sandbox } from '../support/cli.js';

const { at, ok, run } = sandbox();
const json = (name) => JSON.parse(readFileSync(at(name), 'utf8'));
// `openArtwork` refuses a picture whose recipe no longer gives the marks that its stamp vouches for.
const marksOf = async (name, options) => fingerprint((await openArtwork(at(name), options)).drawing);
const freshMarks = async (settings) => fingerprint(await draw(crabRecipe(settings)));

beforeAll(() => cpSync('tests/recipe/fixtures', at(), { recursive: true }));

test.each(['table', 'lookahead', 'bfl'])(
  'the guided %s.png of format 1 keeps its marks, and gains its choices',
  async (name) => {
    const marks = await marksOf(`format-1/${name}.png`);
    await ok(`render format-1/${name}.png -o ${name}.json`);
    expect(json(`${name}.json`)).toMatchObject({ format: 2, guidance: { choices: { length: 5 } } });
    expect(await marksOf(`${name}.json`)).toBe(marks);
    // Today's box count and look ahead choose otherwise.
    expect((await freshMarks(json(`${name}.json`).settings)) === marks).toBe(false);
  },
);

test('--config keeps the marks of a guided recipe until a setting changes', async () => {
  const { settings } = json('format-1/lookahead.json');
  await ok('crabs --config format-1/lookahead.json --size 64 -o same.svg');
  await ok('render same.svg -o same.json');
  await ok('crabs --config same.json --size 64 --count 2 -o series');
  await ok('crabs --config same.json --burrows 4 -o fewer.json');
  for (const name of ['same.svg', 'series/2.png']) {
    expect(await marksOf(name)).toBe(await marksOf('format-1/lookahead.png'));
  }
  expect(await marksOf('series/3.png')).toBe(await freshMarks({ ...settings, seed: 3 }));
  expect((await readRecipe(at('series/3.png'))).guidance.choices).toHaveLength(5);
  expect(await marksOf('fewer.json')).toBe(await freshMarks({ ...settings, burrows: 4 }));
});

test('stored choices are followed without measuring, and only under the settings that they were made for', async () => {
  const { recipe, drawing } = await openArtwork(at('format-2/guided.png'));
  const choices = recipe.guidance.choices.map((choice) => ({ ...choice, trenches: 1 }));
  const altered = { ...recipe, guidance: { ...recipe.guidance, choices } };
  expect((await draw(altered)).marks.x.length).toBeLessThan(drawing.marks.x.length / 3);
  const settings = { ...recipe.settings, seed: 7 };
  expect(fingerprint(await draw({ ...altered, settings }))).toBe(await freshMarks(settings));
  choices.pop();
  await expect(draw(altered)).rejects.toThrow('one for each of the 5 burrows');
});

test("the library's exports hold the choices, whatever was drawn in between", async () => {
  const [recipe, other] = [1, 2].map((seed) => crabRecipe({ preset: 'paper', guide: 'frd', lookahead: 3, seed }));
  const drawing = await draw(recipe);
  await draw(other);
  for (const name of ['own.png', 'own.svg', 'own.json']) {
    await exportArtwork({ recipe, drawing }, at(name));
    expect((await readRecipe(at(name))).guidance.choices).toHaveLength(3);
    expect(await marksOf(name)).toBe(fingerprint(drawing));
  }
});

test('a recipe may leave out settings, and a wrong one is an InputError', async () => {
  const recipe = { format: 1, engine: 1, artist: 'crabs', settings: { seed: 1 } };
  const drawing = await draw(recipe);
  expect(fingerprint(drawing)).toBe(await freshMarks({ preset: 'paper', seed: 1 }));
  await exportArtwork({ recipe, drawing }, at('short.png'), { size: 64 });
  expect(await marksOf('short.png')).toBe(fingerprint(drawing));
  await expect(draw({ ...recipe, settings: { seed: 1, burrows: 0 } })).rejects.toThrow(InputError);
  await expect(draw({ seed: 1 })).rejects.toThrow(InputError);
});

test('an export of format 1 holds its photo, and lends it to the exports made from it', async () => {
  const marks = await marksOf('format-1/from-photo.png');
  await ok('render format-1/from-photo.png -o shared.png');
  expect(await run('render shared.png -o never.png')).toMatchObject({ code: 2 });
  for (const name of ['shared.png', 'format-2/from-photo.png']) {
    expect(await marksOf(name, { picture: at('format-1/from-photo.png') })).toBe(marks);
  }
});

test('a plot of format 1 keeps its pens, and shows a shape added at its end', async () => {
  const text = (name) => readFileSync(at(name), 'utf8');
  await ok('render format-1/plot.svg -o plot.svg');
  expect(text('plot.svg').split('<metadata>')[0]).toBe(text('format-1/plot.svg').split('<metadata>')[0]);
  writeFileSync(at('added.svg'), text('format-1/plot.svg').replace('</svg>', '<circle r="9"/></svg>'));
  await expect(openArtwork(at('added.svg'))).rejects.toThrow('was edited');
});
