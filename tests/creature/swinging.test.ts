import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BRUSHES } from '../../src/creature/brushes/brushes.js';
import { Pendulum } from '../../src/creature/brushes/pendulum.js';
import { MarkList } from '../../src/drawing/drawing.js';
import { strokesOf } from '../../src/drawing/strokes.js';
import { circling, curl, evenness, sweep } from '../../src/evolution/gestures.js';
import { PAINTING_PRESETS, draw, paintingRecipe } from '../../src/index.js';
import { Random } from '../../src/math/random.js';
import { supplies } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';

const { at, ok, run } = sandbox();

/** The radii that a brush lays while its limb circles at this speed for a minute. */
function radiiOf(name, speed, pressure) {
  const radii = [];
  const brush = BRUSHES[name](Random.of(1), { brushSize: 1, swing: 8, damping: 1 });
  for (let step = 0; step < 3600; step++) {
    const [x, y] = [Math.cos, Math.sin].map((part) => 3 * part((speed * step) / 180));
    brush.step({
      x,
      y,
      torsoX: 0,
      torsoY: 0,
      pressure,
      dab: (_, __, radius) => radii.push(radius),
      drop() {},
      lift() {},
    });
  }
  return radii;
}

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test('a free tip swings with the period that its swing gives', () => {
  const tip = new Pendulum(Math.PI, 0);
  const places = Array.from(
    { length: 121 },
    (_, step) => (tip.follow({ x: Math.sign(step), y: 0, torsoX: 0, torsoY: 0, pressure: 0 }), tip.x),
  );
  expect([places[60], places[120]]).toEqual([expect.closeTo(2, 2), expect.closeTo(0, 2)]);
});

test('pressure works both brushes, and poured paint is wider where it is slow', () => {
  expect([radiiOf('pour', 2, 0), radiiOf('trail', 2, 0)]).toEqual([[], []]);
  expect(mean(radiiOf('trail', 2, 1))).toBeGreaterThan(1.5 * mean(radiiOf('trail', 2, 0.3)));
  expect(mean(radiiOf('pour', 0.5, 0.5))).toBeGreaterThan(1.5 * mean(radiiOf('pour', 5, 0.5)));
});

test('the scores of gestures are those of a circle and of a line', () => {
  const drawingOf = (placeAt) => {
    const list = new MarkList();
    for (let i = 0; i <= 1000; i++) list.add(...placeAt(i / 1000), 0.1, 255, 0);
    return { bounds: { left: -4, top: -4, width: 8, height: 8 }, marks: list.marks };
  };
  const circle = drawingOf((t) => [Math.cos, Math.sin].map((part) => 2.48 * part(2 * Math.PI * t)));
  const line = drawingOf((t) => [7.999 * (t - 0.5), 0.5]);
  expect([circling(circle), curl(circle), sweep(circle)]).toEqual(
    [1, Math.PI * 2.48 ** 2, 0].map((each) => expect.closeTo(each, 2)),
  );
  expect([evenness(line), sweep(line), curl(line)]).toEqual([8 / 6, 8 / 6, 0].map((each) => expect.closeTo(each, 2)));
});

test('coats take their inks in turn, on a canvas of any aspect, in strokes whose times never go back', async () => {
  const recipe = paintingRecipe({ seed: 1, seconds: 30, aspect: 4, coats: 3, palette: 'red,lime,blue' });
  const { bounds, marks } = await draw(recipe, supplies());
  expect(bounds).toEqual({ left: -8, top: -2, width: 16, height: 4 });
  expect([...marks.colour]).toEqual(
    [...marks.time].map((time) => [0xff0000ff, 0x00ff00ff, 0x0000ffff][Math.ceil(time / 10) - 1]),
  );
  expect(marks.time).toEqual(marks.time.toSorted());
  expect(Math.max(...strokesOf(marks).map(({ length }) => length))).toBeGreaterThan(100);
  expect(marks.x.some((x) => Math.abs(x) > 4.5)).toBe(true);
});

test.each(Object.keys(PAINTING_PRESETS).filter((name) => PAINTING_PRESETS[name].objective !== 'likeness'))(
  "%s's creature was evolved with its brush, and its example is what paint gives",
  (preset) => {
    const example = JSON.parse(readFileSync(`examples/${preset}.json`, 'utf8'));
    const evolved = JSON.parse(readFileSync(`src/recipe/painters/${preset}.json`, 'utf8'));
    expect(paintingRecipe({ preset, seed: example.pose })).toEqual(example);
    const motion = ({ settings }) => ({ ...settings, seconds: 0, coats: 0, palette: 0 });
    expect(motion(evolved)).toEqual(motion(example));
  },
);

test("a run from a preset ends with a print, and paint takes its champion or any creature's recipe", async () => {
  expect(await ok('evolve --preset corona --out run --seconds 12 --generations 1 --population 4 --seed 1')).toContain(
    'run/painting.png',
  );
  await ok('paint run --seed 5 --palette navy -o mine.json');
  expect(JSON.parse(readFileSync(at('mine.json')))).toMatchObject({
    pose: 5,
    style: { medium: 'line' },
    settings: { swing: 1.1, palette: ['#000080'] },
  });
  const creature = JSON.parse(readFileSync('examples/wide.json', 'utf8'));
  expect(paintingRecipe({ creature, brush: 'pour', seed: 1 })).toMatchObject({
    weights: creature.weights,
    style: { medium: 'enamel' },
  });
  expect(await run('paint --coats 33 -o x.png')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('from 1 to 32'),
  });
});
