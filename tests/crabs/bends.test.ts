import { expect, test } from 'vitest';
import { Colony } from '../../src/crabs/colony.js';
import { chooseSites } from '../../src/crabs/sites.js';
import { packDrawing, unpackDrawing } from '../../src/drawing/packing.js';
import { strokesOf } from '../../src/drawing/strokes.js';
import { draw } from '../../src/recipe/draw.js';
import { recipeFor } from '../../src/recipe/guidance.js';
import { crabRecipe } from '../../src/recipe/recipe.js';

const PLAIN = {
  burrows: 1,
  spread: 0,
  trenches: 16,
  leastTrenches: 16,
  leastSweep: 360,
  noise: 0,
  drift: 0,
  lengthVariance: 0,
};
const degrees = (radians) => (Math.abs(Math.atan2(Math.sin(radians), Math.cos(radians))) * 180) / Math.PI;
const range = (values) => Math.max(...values) - Math.min(...values);

/** The trenches of one burrow at the origin, each from the inside out. */
async function trenchesOf(changes) {
  const { marks } = await draw(crabRecipe({ preset: 'paper', seed: 1, ...PLAIN, ...changes }));
  const polar = (i) => ({ distance: Math.hypot(marks.x[i], marks.y[i]), angle: Math.atan2(marks.y[i], marks.x[i]) });
  return strokesOf(marks).map((stroke) => stroke.map(polar).sort((a, b) => a.distance - b.distance));
}

test("a burrow's trenches all wind alike, by a quarter to all of the curl", async () => {
  const turns = (await trenchesOf({ curl: 80 })).map((trench) => degrees(trench.at(-1).angle - trench[0].angle));
  expect(range(turns)).toBeLessThan(0.01);
  expect(turns[0]).toBeGreaterThan(19);
  expect(turns[0]).toBeLessThan(80);
});

test.each([{ meander: 2 }, { heaping: 0.5 }])('with %o, pellets leave the straight line', async (changes) => {
  const sway = async (settings) =>
    (await trenchesOf(settings)).map((trench) =>
      Math.max(...trench.map(({ angle }) => degrees(angle - trench[0].angle))),
    );
  expect(Math.max(...(await sway({})))).toBeLessThan(0.01);
  expect(Math.min(...(await sway(changes)))).toBeGreaterThan(1);
});

test('uneven trenches differ in their spacing, and ragged ones in their length', async () => {
  const angles = (await trenchesOf({ unevenness: 1 })).map(([first]) => first.angle);
  expect(range(angles.slice(1).map((angle, i) => degrees(angle - angles[i])))).toBeGreaterThan(10);
  expect(range((await trenchesOf({ ragged: 1 })).map((trench) => trench.at(-1).distance))).toBeGreaterThan(10);
});

test('rows keep out of the clearing, and with a lane every other one begins further out', async () => {
  const starts = async (changes) => (await trenchesOf(changes)).map(([first]) => first.distance);
  for (const start of await starts({ clearing: 5 })) expect(start).toBeCloseTo(5, 3);
  const forks = await starts({ lane: 2 });
  for (let trench = 1; trench < forks.length; trench += 2) expect(forks[trench]).toBeGreaterThan(forks[trench - 1]);
});

test('solid pellets hardly overlap, even those of different crabs', async () => {
  const { x, y, radius } = (
    await draw(crabRecipe({ preset: 'beach', seed: 1, burrows: 2, spacing: 12, territorial: false }))
  ).marks;
  let closest = Infinity;
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j < i; j++) {
      closest = Math.min(closest, Math.hypot(x[i] - x[j], y[i] - y[j]) / (radius[i] + radius[j]));
    }
  }
  expect(closest).toBeGreaterThan(0.9);
});

test('no solid pellet lies on a hole', async () => {
  const { marks, holes } = await draw(crabRecipe({ preset: 'galaxy', seed: 1, burrows: 2, spacing: 10, clearing: 0 }));
  for (const { x, y, radius } of holes) {
    expect(Math.min(...marks.x.map((_, i) => Math.hypot(marks.x[i] - x, marks.y[i] - y)))).toBeGreaterThan(
      0.8 * radius,
    );
  }
});

test('a burrow that is taken back leaves its room to the next', () => {
  const { settings } = crabRecipe({ preset: 'beach', seed: 1, burrows: 2 });
  const colony = new Colony(settings);
  colony.dig(settings, 1);
  colony.undo();
  expect(colony.complete().drawing()).toEqual(new Colony(settings).complete().drawing());
});

test('solid pellets must be measured in sand', () => {
  expect(() => crabRecipe({ preset: 'paper', seed: 1, solid: true })).toThrow('sand for solid pellets');
});

test('a lone burrow relaxes to the middle of its beach', () => {
  const [{ x, y }] = chooseSites(crabRecipe({ preset: 'beach', seed: 1, burrows: 1 }).settings);
  expect(Math.hypot(x, y)).toBeCloseTo(0, 6);
});

test('each burrow has a hole, which survives packing', async () => {
  const recipe = crabRecipe({ preset: 'beach', seed: 1, burrows: 3 });
  const { holes } = unpackDrawing(packDrawing(await draw(recipe)), 'The drawing');
  expect(holes.map(({ x, y }) => [x, y])).toEqual(chooseSites(recipe.settings).map(({ x, y }) => [x, y]));
});

test("a given style wins over the preset's, and another seed keeps it", () => {
  const styleOf = (given) => crabRecipe({ seed: 1, ...given }).style;
  expect(styleOf({ preset: 'shore' })).toBeUndefined();
  expect(styleOf({ preset: 'beach', ground: 'black' })).toEqual({ medium: 'sand', ground: '#000000' });
  expect(styleOf({ preset: 'beach', medium: 'flat' })).toEqual({ medium: 'flat' });
  const beach = crabRecipe({ preset: 'beach', seed: 1 });
  expect(recipeFor({ ...beach.settings, seed: 2 }, beach).style).toEqual({ medium: 'sand' });
});
