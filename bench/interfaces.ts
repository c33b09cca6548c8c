// Each main job through the library, the CLI and the studio's server, on a small input and on ten times that.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { crabRecipe, draw } from '../src/index.js';
import { exportArtwork, measureFiles } from '../src/node/index.js';
import { plainFractalCode } from '../tests/critic/plain-fractal.js';
import { plainDimension, plainRrz } from '../tests/critic/plain-measures.js';
import { inkOf } from '../tests/support/pictures.js';
import { paintOnCanvas } from './baselines.js';
import { SCRATCH } from './cli.js';
import { timeOnce } from './timing.js';
import { compare, compareRun, warmStudio } from './ways.js';

await using server = await warmStudio();
const { call } = server;

for (const burrows of [40, 400]) {
  const recipe = crabRecipe({ preset: 'shore', aspect: 1, burrows, seed: 77 });
  const drawing = await draw(recipe);
  await compare(
    `a PNG of ${burrows} burrows / @napi-rs/canvas`,
    await timeOnce(() => paintOnCanvas(drawing, 2048).toBuffer('image/png')),
    {
      library: async () => exportArtwork({ recipe, drawing: await draw(recipe) }, join(SCRATCH, `${burrows}.png`)),
      cli: `crabs -o cli-${burrows}.png --preset shore --aspect 1 --burrows ${burrows} --seed 77`,
      studio: () => call('/api/export', JSON.stringify({ recipe, format: 'png', settings: {} })),
    },
  );
}

// The plain twins do the same work on every picture, so they are timed once, and on three measures only.
const { data } = await sharp(join(SCRATCH, '40.png'))
  .resize(256)
  .ensureAlpha()
  .raw()
  .toBuffer({ resolveWithObject: true });
const pixels = { width: 256, height: 256, data };
const twins = await timeOnce(() => [
  plainFractalCode(inkOf(pixels)),
  plainRrz(pixels),
  plainDimension(pixels, (red: number) => red < 128),
]);
for (const side of [650, 2048]) {
  const file = join(SCRATCH, `${side}.jpg`);
  await sharp(join(SCRATCH, '40.png')).resize(side).toFile(file);
  await compare(`all measures of ${side} x ${side} / plain twins of three`, twins, {
    library: () => measureFiles([file], { measures: 'all' }).next(),
    cli: `measure ${file} --measures all`,
    studio: () => call('/pictures/measure?name=picture.jpg', readFileSync(file)),
  });
}

for (const seconds of [24, 240]) {
  const settings = {
    body: 'quadruped',
    brush: 'dry',
    palette: 'lagoon',
    generations: 1,
    population: 16,
    seconds,
    seed: 77,
  };
  await compareRun(`16 quadrupeds for ${seconds} s`, settings, call);
}
