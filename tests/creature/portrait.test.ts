import { expect, test } from 'vitest';
import { likeness } from '../../src/evolution/likeness.js';
import { supplies } from '../../src/files/supplies.js';
import { createEnvironment, draw, paintingRecipe, rasterise } from '../../src/index.js';

/** A photo whose colour is a function of the place, each way from 0 to 1. */
function photo(width, height, colourAt) {
  const levels = Array.from({ length: width * height }, (_, i) =>
    colourAt((i % width) / width, Math.floor(i / width) / height),
  );
  return { width, height, rgb: Buffer.from(levels.flat()).toString('base64') };
}

const grey = (level) => [level, level, level];
const chequers = (dark, light) =>
  photo(96, 64, (x, y) => grey((Math.floor(3 * x) + Math.floor(2 * y)) % 2 ? light : dark));
const paint = (settings) => draw(paintingRecipe({ seed: 7, seconds: 200, ...settings }), supplies());

function colourNear({ width, height, data }, x, y) {
  const at = 4 * (Math.floor(y * height) * width + Math.floor(x * width));
  return [...data.slice(at, at + 3)];
}

test('a portrait takes the aspect of its photo, and is like it and not like its negative', async () => {
  const drawing = await paint({ picture: chequers(0, 255), seconds: 400 });
  expect(drawing.bounds.width / drawing.bounds.height).toBeCloseTo(1.5);
  expect(likeness(drawing, chequers(0, 255))).toBeGreaterThan(0.9);
  expect(likeness(drawing, chequers(255, 0))).toBeLessThan(-0.9);
});

test('a dull photo is painted as a bright one is', async () => {
  const [dull, bright] = await Promise.all(
    [chequers(90, 150), chequers(0, 255)].map((picture) => paint({ picture, seconds: 40 })),
  );
  expect(dull.marks.x.length).toBeGreaterThan(100);
  expect(dull.marks).toEqual(bright.marks);
});

test("watercolour mixes the photo's colours, and a palette's inks go where their hue is", async () => {
  const picture = photo(64, 64, (x, y) =>
    y < 0.1 ? grey(x < 0.5 ? 0 : 255) : x < 0.5 ? [220, 60, 50] : [50, 90, 220],
  );
  for (const way of [
    { preset: 'watercolour' },
    {
      palette: ['#d03020', '#2050d0', '#2050d0'],
      coats: [{ drops: 8, size: 2 }, { drops: 8, size: 2 }, { share: 0.01 }],
    },
  ]) {
    const pixels = rasterise(await paint({ picture, ...way }), 8);
    const [left, right] = [colourNear(pixels, 0.3, 0.5), colourNear(pixels, 0.7, 0.5)];
    expect(left[0] - left[2]).toBeGreaterThan(30);
    expect(right[2] - right[0]).toBeGreaterThan(30);
  }
});

test('ink lands only on the path of a tip', async () => {
  const { settings, body } = paintingRecipe({ picture: chequers(0, 255), seed: 7 });
  const environment = await createEnvironment(
    { ...settings, body, coats: [{ size: 0.5, reach: 2 }], seconds: 8 },
    supplies(),
  );
  const steps = [];
  environment.reset({ pose: 3 });
  environment.onPhysicsStep = () => steps.push(environment.tips);
  for (let tick = 0; tick < 80; tick++) {
    environment.step(environment.spaces.actions.map((_, i) => Math.sin(tick / 2 + i)));
  }
  const paths = steps.slice(1).flatMap((tips, step) => tips.map((to, tip) => [steps[step][tip], to]));
  const distance = (x, y, [from, to]) => {
    const [across, down] = [to.x - from.x, to.y - from.y];
    const share = Math.max(
      0,
      Math.min(1, ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2) || 0),
    );
    return Math.hypot(from.x + share * across - x, from.y + share * down - y);
  };
  const { x, y } = environment.drawing.marks;
  expect(x.length).toBeGreaterThan(50);
  expect(Math.max(...x.map((_, i) => Math.min(...paths.map((path) => distance(x[i], y[i], path)))))).toBeLessThan(0.02);
});

test('white is left bare, and black is painted, in any size and shape', async () => {
  const marks = async (width, height, level) =>
    (await paint({ picture: photo(width, height, () => grey(level)), seconds: 20 })).marks.x.length;
  expect(await marks(8, 8, 255)).toBe(0);
  for (const [width, height] of [
    [1, 1],
    [384, 1],
    [1, 384],
  ]) {
    expect(await marks(width, height, 0)).toBeGreaterThan(100);
  }
});

test('a picture and a brush that do not go together are refused', () => {
  expect(() => paintingRecipe({ preset: 'scribble', seed: 1 })).toThrow('give one with --picture');
  expect(() => paintingRecipe({ preset: 'enso', picture: chequers(0, 255), seed: 1 })).toThrow('paints no picture');
});
