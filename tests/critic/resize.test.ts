import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resizeByArea } from '../../src/critic/resize.js';
import { Random } from '../../src/math/random.js';
import { pixelsOf } from '../support/pictures.js';
import { plainResize } from './plain-resize.js';

test('the kernels give the plain mean of each area, to any size and with any alpha', async () => {
  const size = fc.record({ width: fc.integer({ min: 1, max: 40 }), height: fc.integer({ min: 1, max: 40 }) });
  await fc.assert(
    fc.property(size, size, fc.constantFrom(3, 4), fc.constantFrom(0, 255), (from, to, channels, ground) => {
      const random = Random.of(from.width, 'levels');
      const data = Uint8Array.from({ length: from.width * from.height * channels }, () => random.integer(0, 255));
      const image = { ...from, channels, data };
      expect(resizeByArea(image, to, ground).data).toEqual(plainResize(image, to, ground));
    }),
  );
});

test('an edge does not ring, even in a very wide picture', () => {
  const image = { ...pixelsOf(100_000, 2, (x) => (x < 50_000 ? 50 : 201)), channels: 4 };
  const { data } = resizeByArea(image, { width: 5, height: 1 }, 255);
  expect([...data.filter((_, i) => i % 4 === 0)]).toEqual([50, 50, 126, 201, 201]);
});
