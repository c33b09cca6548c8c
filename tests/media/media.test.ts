import { readFileSync } from 'node:fs';
import { colord } from 'colord';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { MarkList } from '../../src/drawing/drawing.js';
import { crabRecipe, draw, paintingRecipe, rasterise } from '../../src/index.js';
import { correlation } from '../../src/math/statistics.js';
import { Easel } from '../../src/media/easel.js';
import { restyle } from '../../src/media/style.js';
import { supplies } from '../../src/node/index.js';

const painting = await draw(
  paintingRecipe({ preset: 'cursive', seed: 12, aspect: 3, palette: 'teal,gold' }),
  supplies(),
);
const same = (a, b) => Buffer.from(a.data).equals(Buffer.from(b.data));
const pixelAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

/** A broad stroke across, and then one down, in a square of 100. */
function cross(first, second) {
  const list = new MarkList();
  for (let step = 0; step <= 40; step++) list.add(30 + step, 50, 12, first, 0);
  for (let step = 0; step <= 40; step++) list.add(50, 30 + step, 12, second, 1);
  return {
    bounds: { left: 0, top: 0, width: 100, height: 100 },
    background: 0xffffffff,
    blend: 'darken',
    marks: list.marks,
  };
}

describe.each(['ink', 'wash', 'enamel', 'line'])('%s', (medium) => {
  test('a proof foretells its print', async () => {
    const shrunk = ({ data, ...size }) =>
      sharp(data, { raw: { ...size, channels: 4 } })
        .resize(128, 43, { fit: 'fill' })
        .greyscale()
        .removeAlpha()
        .raw()
        .toBuffer();
    const [proof, print] = await Promise.all([512, 3072].map((side) => shrunk(rasterise(painting, side, { medium }))));
    expect(correlation([...proof].map((level, i) => [level, print[i]]))).toBeGreaterThan(0.97);
  });

  test('painting it in stages, and going back, ends with the same bytes as painting it at once', () => {
    const easel = new Easel({ width: 600, height: 200 });
    const stages = [0.2, 0.7, 0.4].map((share) => Math.round(share * painting.marks.x.length));
    const last = stages.map((count) => ({ data: easel.show(painting, { medium }, count).data.slice() })).at(-1);
    expect(same(last, new Easel({ width: 600, height: 200 }).show(painting, { medium }, stages[2]))).toBe(true);
    expect(same(easel.show(painting, { medium }), rasterise(painting, 600, { medium }))).toBe(true);
  });

  test('it has no seams: a picture that lies otherwise on the tiles is the same', () => {
    const [here, there] = [0, 50].map((margin) =>
      rasterise(painting, { width: 600 + 2 * margin, height: 200 + 2 * margin, margin }, { medium }),
    );
    let differing = 0;
    for (let at = 0; at < 600 * 200; at++) {
      const [x, y] = [at % 600, Math.floor(at / 600)];
      differing += Number(Math.abs(pixelAt(here, x, y)[1] - pixelAt(there, x + 50, y + 50)[1]) > 8);
    }
    expect(differing).toBeLessThan(20);
  });

  test('with no ground, bare places are clear and paint is not', () => {
    const pixels = rasterise(cross(0x102080ff, 0x102080ff), 1000, { medium, ground: 'none' });
    expect([pixelAt(pixels, 20, 20)[3], pixelAt(pixels, 400, 500)[3] > 100]).toEqual([0, true]);
  });
});

test.each([
  [0xffff00ff, 0x0000ffff],
  [0xfcd200ff, 0x002185ff],
  [0xf2c14eff, 0x1f62b0ff],
])('in wash, blue over yellow is green (%i, %i)', (yellow, blue) => {
  const [r, g, b] = pixelAt(rasterise(cross(yellow, blue), 100, { medium: 'wash' }), 50, 50);
  expect(g).toBeGreaterThan(1.15 * Math.max(r, b));
});

test.each(['enamel', 'line'])('%s shows only the hues of the palette, the later on the earlier', async (medium) => {
  const pixels = rasterise(cross(0xe0a030ff, 0x008080ff), 2400, { medium, ground: 'white' });
  const hueAt = (x, y) => colord(`rgb(${pixelAt(pixels, x, y).slice(0, 3)})`).toHsl().h;
  expect([hueAt(800, 1200), hueAt(1200, 1200)].map((hue) => Math.round(hue / 5) * 5)).toEqual([40, 180]);

  const shaded = await draw(crabRecipe({ preset: 'ember', seed: 1, burrows: 1 }));
  expect([...new Set(restyle(shaded, { medium }).marks.colour.map((colour) => colour | 255))].sort()).toEqual(
    [...shaded.palette].sort(),
  );
});

test('inks replace a palette in order, share one colour among them, and move no mark', async () => {
  const twice = restyle(painting, { inks: ['#ff0000', '#0000ff'] });
  expect([...twice.marks.colour]).toEqual(
    [...painting.marks.colour].map((was) => (was >>> 8 === 0x008080 ? 0xff000000 : 0xff00) + (was & 255)),
  );
  expect(twice.marks.x).toBe(painting.marks.x);

  const recipe = JSON.parse(readFileSync('examples/wide.json', 'utf8'));
  const black = await draw({ ...recipe, settings: { ...recipe.settings, seconds: 60 } }, supplies());
  expect(new Set(restyle(black, { inks: ['#ff0000', '#00ff00', '#0000ff'] }).marks.colour).size).toBe(3);
});
