import { expect, test } from 'vitest';
import { strokesOf } from '../../src/drawing/strokes.js';
import { draw } from '../../src/recipe/draw.js';
import { crabRecipe } from '../../src/recipe/recipe.js';

const colony = (changes) =>
  draw(crabRecipe({ preset: 'paper', seed: 1, trenches: 5, leastTrenches: 5, noise: 0, ...changes }));

test.each([
  ['rtl', 3 * 5],
  ['btg', 3 * 5],
  ['ccr', 3 * 5 * 4],
])('three %s burrows of five trenches are %i unbroken strokes', async (template, count) => {
  const { marks } = await colony({ template, lengthVariance: 0 });
  const strokes = strokesOf(marks);
  expect(strokes).toHaveLength(count);
  for (const mark of strokes.flatMap((stroke) => stroke.slice(1))) {
    expect(Math.hypot(marks.x[mark] - marks.x[mark - 1], marks.y[mark] - marks.y[mark - 1])).toBeCloseTo(0.25, 4);
  }
});

test('time never runs back', async () => {
  const { time } = (await colony({})).marks;
  expect(time).toEqual(time.toSorted());
  expect(time.at(-1)).toBeGreaterThan(0);
});

test('a drawing has the palette of its colony, unless a photo colours it', async () => {
  expect((await colony({ palette: 'red,blue' })).palette).toEqual([0xff0000ff, 0x0000ffff]);
  expect((await colony({ picture: { width: 1, height: 1, rgb: btoa('abc') } })).palette).toBeUndefined();
});
