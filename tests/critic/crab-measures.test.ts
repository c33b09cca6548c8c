import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { measure } from '../../src/critic/critic.js';
import { meritOf, readGoal } from '../../src/critic/goal.js';
import { Random } from '../../src/math/random.js';
import { pixelsOf } from '../support/pictures.js';
import { plainDimension, plainRrz } from './plain-measures.js';

const inked = (isInk) => pixelsOf(512, 512, (x, y) => (isInk(x, y) ? 0 : 255));
const benfordGreys = [301, 176, 125, 97, 79, 67, 58, 51, 46].flatMap((count, i) => new Array(count).fill(14 + 28 * i));

test.each([
  ['all white', inked(() => false), { bfl: 0, rrz: 0, dimension: 0, frd: 0 }],
  ["greys in Benford's proportions", pixelsOf(1000, 1, (x) => benfordGreys[x]), { bfl: 1 }],
  ['nine greys', pixelsOf(9, 1, (x) => 14 + 28 * x), { bfl: 0.615641392 }],
  ['a black left half', inked((x) => x < 256), { bfl: 0.251788269 }],
  ['four grey columns', pixelsOf(4, 2, (x) => [0, 100, 200, 0][x]), { rrz: 3.750527918 }],
  ['a square', inked((x, y) => x < 256 && y < 256), { dimension: 2 }],
  ['a line', inked((x, y) => x === y), { dimension: 1 }],
  ["Sierpinski's triangle", inked((x, y) => (x & y) === 0), { dimension: Math.log2(3), frd: 0.765037499 }],
  [
    'a colour pattern',
    pixelsOf(300, 200, (x, y) => [x * y, x + 2 * y, x ^ y].map((c) => c % 256)),
    { bfl: 0.692632332, rrz: 0.032247498 },
  ],
])('%s has the known BFL, RRZ and dimension', (_, pixels, expected) => {
  const { scores } = measure(pixels, ['bfl', 'rrz', 'frd']);
  for (const [name, value] of Object.entries(expected)) expect(scores[name], name).toBeCloseTo(value, 9);
});

const SIZES = [17, 33, 100, 255, 257, 300, 384, 513, 700].map((side) => [side, side]);
test.each([...SIZES, [512, 341], [257, 600], [1000, 37]])(
  'at %i x %i a filled picture has dimension 2, and a line 1 wherever it lies',
  (width, height) => {
    const dimensionOf = (isInk) =>
      measure(
        pixelsOf(width, height, (x, y) => (isInk(x, y) ? 0 : 255)),
        'frd',
      ).scores.dimension;
    // A picture with no bare pixel is flat.
    expect(dimensionOf((x, y) => x + y > 0)).toBeCloseTo(2, 2);
    for (const share of [0, 0.5, 0.9, 1]) {
      expect(dimensionOf((_, y) => y === Math.round(share * (height - 1)))).toBeCloseTo(1, 9);
      expect(dimensionOf((x) => x === Math.round(share * (width - 1)))).toBeCloseTo(1, 9);
    }
    if (width === height) expect(dimensionOf((x, y) => x === y)).toBeCloseTo(1, 9);
  },
);

test('the kernels agree with plain loops at every small size, for dark and light ink', async () => {
  const side = fc.integer({ min: 1, max: 70 });
  await fc.assert(
    fc.property(side, side, fc.nat(), fc.constantFrom('dark', 'light'), (width, height, seed, ink) => {
      const random = Random.of(seed);
      const density = random.uniform() ** 3;
      const pixels = pixelsOf(width, height, () =>
        random.uniform() < density ? [0, 1, 2].map(() => random.integer(0, 40)) : 255,
      );
      const { scores } = measure(pixels, ['rrz', 'frd'], ink);
      expect(scores.rrz / (plainRrz(pixels) || 1)).toBeCloseTo(plainRrz(pixels) ? 1 : 0, 5);
      if (pixels.data.some((level, i) => i % 4 === 0 && level === 255)) {
        expect(scores.dimension).toBeCloseTo(
          plainDimension(pixels, (red) => red < 255 === (ink === 'dark')),
          9,
        );
      }
    }),
    { numRuns: 200 },
  );
});

test('a goal raises a score, lowers it or aims at a value', () => {
  expect(['frd', 'max:frd', 'min:frd', 'FRD = 0.75'].map((text) => meritOf(readGoal(text), { frd: 0.5 }))).toEqual([
    0.5, 0.5, -0.5, -0.25,
  ]);
  expect(meritOf(readGoal('min:pc'), { pc: null })).toBe(null);
  for (const text of ['', 'beauty', 'constructor', 'frd=', 'frd=high', 'min:frd=1']) {
    expect(readGoal(text)).toBeUndefined();
  }
});
