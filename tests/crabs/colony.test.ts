import { expect, test } from 'vitest';
import { colourPellets } from '../../src/crabs/colouring.js';
import { PRESETS } from '../../src/crabs/presets.js';
import { measureDrawing } from '../../src/critic/critic.js';
import { channelsOf } from '../../src/drawing/colour.js';
import { mean } from '../../src/math/functions.js';
import { draw } from '../../src/recipe/draw.js';
import { checkRecipe, crabRecipe } from '../../src/recipe/recipe.js';
import { drawingOf } from '../support/pictures.js';

const paper = (changes) => crabRecipe({ preset: 'paper', seed: 1, ...changes });

async function scoresOver(seeds, changes, measures) {
  const all = [];
  for (let seed = 0; seed < seeds; seed++) {
    all.push(measureDrawing(await draw(paper({ seed, ...changes })), measures, { width: 512, height: 512 }).scores);
  }
  return all;
}

const meanScore = async (name, seeds, changes) =>
  mean((await scoresOver(seeds, changes, [name])).map((scores) => scores[name]));

test('a paper picture is one saturated hue on white, with pellets of 1.25 px that fill 90% of a centred square', async () => {
  const { bounds, background, marks } = await draw(paper({}));
  const [x, y] = [marks.x, marks.y].map((values) => [Math.min(...values), Math.max(...values)]);
  expect(bounds.width).toBe(bounds.height);
  expect(Math.max(x[1] - x[0], y[1] - y[0]) / bounds.width).toBeCloseTo(0.9, 6);
  expect([bounds.left, bounds.top]).toEqual(
    [x, y].map(([least, most]) => expect.closeTo((least + most - bounds.width) / 2, 6)),
  );
  expect((marks.radius[0] / bounds.width) * 512).toBeCloseTo(1.25, 5);
  expect([background, new Set(marks.colour).size]).toEqual([0xffffffff, 1]);
  expect(channelsOf(marks.colour[0])).toEqual(expect.arrayContaining([0, 255]));
});

// An independent implementation gave these means of 16 pictures.
test.each([
  [{ template: 'rtl' }, 0.21, 0.09, 0.71],
  [{ template: 'gtl' }, 0.25, 0.074, 0.67],
  [{ template: 'ccr' }, 0.12, 0.097, 0.83],
  [{ template: 'btg' }, 0.17, 0.092, 0.75],
  [{ burrows: 2 }, 0.16, 0.092, 0.75],
  [{ burrows: 10 }, 0.38, 0.076, 0.59],
  [{ trenches: 20 }, 0.11, 0.099, 0.83],
  [{ trenches: 100 }, 0.31, 0.082, 0.63],
  [{ pelletDistance: 0.05 }, 0.39, 0.068, 0.57],
  [{ pelletDistance: 1 }, 0.07, 0.109, 0.92],
])('paper colonies with %o measure near BFL %f, RRZ %f and FRD %f', async (changes, bfl, rrz, frd) => {
  const all = await scoresOver(48, changes, ['bfl', 'rrz', 'frd']);
  for (const [name, expected] of Object.entries({ bfl, rrz, frd })) {
    const ours = mean(all.map((scores) => scores[name]));
    const standardError = Math.sqrt(mean(all.map((scores) => (scores[name] - ours) ** 2)) * (1 / 16 + 1 / 48));
    expect(Math.abs(ours - expected), name).toBeLessThan(3 * standardError);
  }
});

test.each(['bfl', 'rrz', 'frd'])('guiding raises %s, and lookahead raises it further', async (guide) => {
  const colony = { template: 'mixed', burrows: 5, palette: 'blue' };
  const guided = await meanScore(guide, 12, { ...colony, guide });
  expect(guided).toBeGreaterThan(await meanScore(guide, 12, colony));
  const [looking, following] = [8, 1].map((lookahead) => meanScore(guide, 3, { ...colony, guide, lookahead }));
  expect(await looking).toBeGreaterThan(await following);
});

test('a guide can lower a score, or bring it to a target', async () => {
  const colony = { template: 'mixed', burrows: 5 };
  const guided = (guide) => meanScore('frd', 3, { ...colony, guide, lookahead: 8 });
  expect(await guided('min:frd')).toBeLessThan(await meanScore('frd', 3, colony));
  expect(await guided('frd=0.8')).toBeCloseTo(0.8, 1);
});

test('a guided piece does not depend on what was drawn before it', async () => {
  const guided = (seed) => draw(paper({ seed, guide: 'bfl' }));
  const first = await guided(1);
  await guided(2);
  expect(await guided(1)).toEqual(first);
});

test.each(Object.keys(PRESETS))(
  'the recipe of preset %s survives JSON, and another seed gives another drawing',
  async (preset) => {
    const recipe = crabRecipe({ preset, seed: 0, burrows: 3 });
    const { marks } = await draw(recipe);
    expect((await draw(checkRecipe(JSON.parse(JSON.stringify(recipe))))).marks).toEqual(marks);
    expect((await draw(crabRecipe({ preset, seed: 1, burrows: 3 }))).marks.x[0]).not.toBe(marks.x[0]);
  },
);

/** The red level of each pellet, for eight burrows of 100. */
function redsOf(changes) {
  const { marks, bounds } = drawingOf(Array.from({ length: 800 }, (_, i) => [(i / 800) * 256, 9, 1]));
  const burrows = Array.from({ length: 8 }, (_, i) => ({
    template: ['rtl', 'gtl', 'ccr', 'btg'][i % 4],
    from: 100 * i,
    to: 100 * i + 100,
  }));
  return [...colourPellets(marks, burrows, bounds, paper({ palette: ['black', 'red'], ...changes }).settings)].map(
    (colour) => colour >>> 24,
  );
}

test('by order, the palette runs from the first pellet to the last', () => {
  redsOf({ colouring: 'order' }).forEach((red, i) => expect(Math.abs(red - (255 * i) / 800)).toBeLessThan(2));
});

test('by burrow, each has a colour of the palette, shaded from light to dark', () => {
  const flat = redsOf({ colouring: 'burrow' });
  expect([new Set(flat.slice(0, 100)).size, new Set(flat)]).toEqual([1, new Set([0, 255])]);
  const shaded = redsOf({ colouring: 'burrow', palette: 'grey', shading: 0.5 }).slice(100, 200);
  expect(shaded).toEqual(shaded.toSorted((a, b) => b - a));
  expect(shaded[0] - shaded[99]).toBeGreaterThan(100);
});

test('by template, burrows of one template share a quarter of the palette', () => {
  const quarters = redsOf({ colouring: 'template' })
    .filter((_, i) => i % 100 === 0)
    .map((red) => red >> 6);
  expect(quarters.slice(4)).toEqual(quarters.slice(0, 4));
  expect(new Set(quarters).size).toBe(4);
});

test('speckles take any colour of the palette, and a photo gives the colour under each pellet', () => {
  expect(mean(redsOf({ colouring: 'burrow', speckle: 1 }).slice(0, 100)) / 255).toBeCloseTo(0.5, 0);
  const reds = redsOf({ picture: { width: 2, height: 1, rgb: btoa('\x10\0\0\xf0\0\0') } });
  expect([reds[0], reds[399], reds[401], reds[799]]).toEqual([16, 16, 240, 240]);
});

test('a colony far over the limit is refused before it is dug', async () => {
  await expect(draw(paper({ burrows: 100_000 }))).rejects.toThrow(
    'about 255 million pellets, but the limit is 20 million',
  );
});
