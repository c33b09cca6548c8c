import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFractal } from '../../src/critic/fractal.js';
import { rasterise } from '../../src/media/easel.js';
import { Workspace } from '../../src/kernels/workspace.js';
import { Random } from '../../src/math/random.js';
import { inkOf, levelsOf, scatter } from '../support/pictures.js';
import { plainFractalCode } from './plain-fractal.js';

const prunedCode = (levels) => [...encodeFractal(levels, new Workspace())];

test('the pruned search equals the plain one on every range of a dense painting', () => {
  const levels = inkOf(rasterise(scatter(1, 3000), 256));
  expect(prunedCode(levels)).toEqual(plainFractalCode(levels));
});

const IMAGES = {
  'sparse dabs': (random) => inkOf(rasterise(scatter(random.uniform(), random.integer(1, 200), 8), 256)),
  noise: (random) => levelsOf(() => random.integer(0, 255)),
  'black and white noise': (random) => levelsOf(() => 255 * random.integer(0, 1)),
  'faint noise, which is full of ties': (random) => levelsOf(() => 100 + random.integer(0, 2)),
  'smooth waves': (random, f = random.uniform(0.01, 0.3)) =>
    levelsOf((x, y) => 128 + 120 * Math.sin(f * x) * Math.cos(0.05 * y)),
  'repeating checks': (random, n = random.integer(2, 9)) =>
    levelsOf((x, y) => 255 * ((Math.floor(x / n) + Math.floor(y / n)) % 2)),
};

test.each(Object.keys(IMAGES))('the pruned search equals the plain one on %s', async (kind) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = Random.of(seed);
    const levels = IMAGES[kind](random);
    const ranges = Array.from({ length: 48 }, () => random.integer(0, 1023));
    const code = prunedCode(levels);
    expect(ranges.flatMap((range) => code.slice(2 * range, 2 * range + 2))).toEqual(plainFractalCode(levels, ranges));
  });
  await fc.assert(property, { numRuns: 2 });
});
