import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { mean } from '../../src/math/functions.js';
import { draw } from '../../src/recipe/draw.js';
import { checkRecipe, crabRecipe } from '../../src/recipe/recipe.js';
import { sandbox } from '../support/cli.js';

const SIDE = 16;
const box = sandbox();
const greys = Array.from({ length: SIDE * SIDE }, (_, i) =>
  Math.round(128 + 100 * Math.sin((i % SIDE) / 2) * Math.cos(Math.floor(i / SIDE) / 3)),
);
const rgb = Buffer.from(greys.flatMap((grey) => [grey, grey, grey]));
const picture = { width: SIDE, height: SIDE, rgb: rgb.toString('base64') };

function correlation(a: number[], b: number[]): number {
  const covariance = (u: number[], v: number[]): number => mean(u.map((each, i) => each * v[i])) - mean(u) * mean(v);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

test('a plot with one pen shows the photo', async () => {
  await sharp(rgb, { raw: { width: SIDE, height: SIDE, channels: 3 } }).toFile(box.at('waves.png'));
  await box.ok('crabs --picture waves.png --burrows 16 --seed 1 --pens 1 -o plot.svg');
  const plot = await sharp(readFileSync(box.at('plot.svg')))
    .flatten({ background: 'white' })
    .toBuffer();
  const seen = await sharp(plot).resize(SIDE, SIDE).greyscale().raw().toBuffer();
  expect(correlation([...seen], greys)).toBeGreaterThan(0.9);
});

test('on dark sand, the light pellets are the large ones', async () => {
  const { marks } = await draw(crabRecipe({ picture, burrows: 8, seed: 1, background: 'black' }));
  const reds = Array.from(marks.colour, (colour) => colour >>> 24);
  expect(correlation([...marks.radius], reds)).toBeGreaterThan(0.3);
});

test('a stored recipe without the setting has the sizes of a colony without a photo', async () => {
  const recipe = crabRecipe({ picture, burrows: 8, seed: 1 });
  const stored = checkRecipe({ ...recipe, settings: { ...recipe.settings, halftone: undefined } });
  const plain = crabRecipe({ preset: 'pointillist', burrows: 8, seed: 1 });
  expect((await draw(stored)).marks.radius).toEqual((await draw(plain)).marks.radius);
});
