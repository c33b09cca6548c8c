import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from '../../src/creature/world/canvas.js';
import { BLACK } from '../../src/drawing/drawing.js';
import { rasterise } from '../../src/media/easel.js';
import { Workspace } from '../../src/kernels/workspace.js';
import { Random } from '../../src/math/random.js';
import { SPANS, ViewSampler } from '../../src/vision/view.js';
import { inkOf, levelsOf, scatter } from '../support/pictures.js';

const share = fc.double({ min: -0.4, max: 1.4, noNaN: true });

function samplerOf(ink) {
  const sampler = new ViewSampler(new Workspace());
  sampler.show(ink);
  return sampler;
}

/** Bilinear interpolation between the means of blocks, with bare canvas beyond the edge. */
function plainSample(ink, block, x, y) {
  const mean = (column, row) => {
    if (Math.min(column, row) < 0 || Math.max(column, row) * block >= 256) return 0;
    let total = 0;
    for (let i = 0; i < block * block; i++) {
      total += ink[(row * block + Math.floor(i / block)) * 256 + column * block + (i % block)];
    }
    return total / block / block;
  };
  const [u, v] = [x / block - 0.5, y / block - 0.5];
  const [column, row] = [Math.floor(u), Math.floor(v)];
  const along = (r) => mean(column, r) * (column + 1 - u) + mean(column + 1, r) * (u - column);
  return along(row) * (row + 1 - v) + along(row + 1) * (v - row);
}

test.each([
  ['wide', 4],
  ['narrow', 1],
])('a %s view is the turned painting, sampled from blocks of %i', async (eye, block) => {
  const ink = inkOf(rasterise(scatter(1, 800, 6), 256));
  const sampler = samplerOf(ink);
  await fc.assert(
    fc.property(share, share, fc.integer({ min: 0, max: 359 }), (x, y, degrees) => {
      const [upX, upY, step] = [
        Math.cos((degrees * Math.PI) / 180),
        Math.sin((degrees * Math.PI) / 180),
        SPANS[eye] * 4,
      ];
      const errors = [...sampler.sample({ x, y, upX, upY, span: SPANS[eye] })].map((level, i) => {
        const [right, up] = [((i % 64) - 31.5) * step, (31.5 - (i >> 6)) * step];
        return Math.abs(
          level / 4 - plainSample(ink, block, x * 256 + up * upX - right * upY, y * 256 + up * upY + right * upX),
        );
      });
      expect(Math.max(...errors)).toBeLessThan(1.5);
    }),
  );
});

test('the wide view sees fine stripes as even grey', () => {
  const view = samplerOf(levelsOf((x) => (x % 4 === 0 ? 255 : 0))).sample({ x: 0.5, y: 0.5, upX: 0, upY: -1, span: 1 });
  expect(new Set(view)).toEqual(new Set([256]));
});

test('a canvas painted dab by dab looks like its finished drawing', () => {
  const canvas = new Canvas({ canvas: 'square', palette: ['#000000'] }, new Workspace());
  const random = Random.of('dabs');
  for (let i = 0; i < 2000; i++) {
    canvas.dab(random.uniform(-4, 4), random.uniform(-4, 4), random.uniform(0, 0.125), BLACK);
  }
  const finished = samplerOf(inkOf(rasterise(canvas.drawing, 256)));
  for (const span of [1, 0.5, 0.25]) {
    const gaze = { x: 0.9, y: 0.1, upX: 0.8, upY: 0.6, span };
    expect(canvas.seen.sampler.sample(gaze)).toEqual(finished.sample(gaze));
  }
});
