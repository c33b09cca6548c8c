import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { measure } from '../../src/critic/critic.js';
import { measureList } from '../../src/critic/measures.js';
import { Random } from '../../src/math/random.js';
import { pixelsOf } from '../support/pictures.js';

const scoresOf = (name, width, height, colourAt, ink = 'dark') =>
  measure(pixelsOf(width, height, colourAt), name, ink).scores;
const scoreOf = (name, ...picture) => scoresOf(name, ...picture)[name];
const ANY_SIZE = measureList.parse('all').filter((name) => name !== 'fitness');
const gcfWeight = (i) => ((-0.406385 * i) / 9 + 0.334573) * (i / 9) + 0.0877526;

describe('in closed form', () => {
  test('GCF of one-pixel checks is 100 times the first weight, since every coarser level is flat', () => {
    expect(scoreOf('gcf', 16, 16, (x, y) => 255 * ((x + y) % 2))).toBeCloseTo(100 * gcfWeight(1), 9);
  });

  test('GCF of a half-black square is the edge between the halves, at nine resolutions', () => {
    // In an n x n grid, two columns differ by 100 from one neighbour: of 4, or of 3 in the outer rows, or of 2 if n is 2.
    const contrastAt = (n) => (n === 2 ? 50 : (2 * 100 * ((n - 2) / 4 + 2 / 3)) / n ** 2);
    const expected = [1, 2, 4, 8, 16, 25, 50, 100, 200].reduce(
      (total, side, i) => total + gcfWeight(i + 1) * contrastAt(800 / side),
      0,
    );
    expect(scoreOf('gcf', 800, 800, (x) => (x < 400 ? 0 : 255))).toBeCloseTo(expected, 9);
  });

  test('symmetry is 1 for a mirror image, -1 for its negative, and 0 for unrelated halves', () => {
    expect(scoresOf('symmetry', 21, 10, (x, y) => 10 * Math.abs(x - 10) + (y % 5) * 3).symmetry).toBeCloseTo(1, 12);
    expect(scoresOf('symmetry', 20, 10, (x, y) => 10 * x + 0 * y)).toEqual({
      symmetry: expect.closeTo(-1, 12),
      symmetry_tb: expect.closeTo(1, 12),
    });
    expect(scoreOf('symmetry', 20, 10, (x, y) => 255 * ((x < 10 ? x : y) % 2))).toBeCloseTo(0, 12);
  });

  test('RMS contrast is sqrt(p (1 - p)) in black and white, and that of a uniform distribution on a ramp', () => {
    expect(scoreOf('contrast', 8, 4, (x) => (x < 2 ? 0 : 255))).toBeCloseTo(Math.sqrt(3 / 16), 12);
    expect(scoreOf('contrast', 256, 2, (x) => x)).toBeCloseTo(Math.sqrt((256 ** 2 - 1) / 12) / 255, 12);
  });

  test.each([1, 2, 5, 256])('the entropy of %i equally common levels is their logarithm', (count) => {
    expect(scoreOf('entropy', count, 3, (x) => x)).toBeCloseTo(Math.log2(count), 12);
  });

  test('colour entropy counts hues, and all greys as one', () => {
    const colours = [[255, 0, 0], [255, 255, 0], [0, 255, 0], [0, 255, 255], [0, 0, 255], [255, 0, 255], 128];
    expect(scoreOf('colour_entropy', 7, 1, (x) => colours[x])).toBeCloseTo(Math.log2(7), 12);
    expect(scoreOf('colour_entropy', 100, 1, (x) => [155 + x, x, x])).toBe(0);
    expect(scoreOf('colour_entropy', 256, 1, (x) => x)).toBe(0);
  });

  test('edge density is one column for each straight edge, and ignores a faint one', () => {
    expect(scoreOf('edge_density', 100, 30, (x) => 255 * (Math.floor(x / 20) % 2))).toBe(4 / 100);
    expect(scoreOf('edge_density', 90, 30, (x) => [0, 200, 240][Math.floor(x / 30)])).toBe(1 / 90);
  });

  test('a faint stretch of an edge counts if it joins a strong one', () => {
    expect(scoreOf('edge_density', 40, 200, (x, y) => (x < 20 ? 0 : 250 - y))).toBeCloseTo(1 / 40, 3);
  });

  test.each([0, -1, -2, -3])('the Fourier slope of waves whose power goes as f^%i is that exponent', (exponent) => {
    const random = Random.of('waves');
    const field = new Float64Array(64 * 64);
    for (let u = 0; u < 32; u++) {
      for (let v = u === 0 ? 1 : -31; v < 32; v++) {
        const [amplitude, phase] = [Math.max(Math.hypot(u, v), 5) ** (exponent / 2), random.uniform(0, 2 * Math.PI)];
        field.forEach(
          (_, i) => (field[i] += amplitude * Math.cos((Math.PI * (u * (i % 64) + v * (i >> 6))) / 32 + phase)),
        );
      }
    }
    const peak = Math.max(...field.map(Math.abs));
    expect(
      Math.abs(
        scoreOf('fourier_slope', 64, 64, (x, y) => Math.round(128 + (127 * field[y * 64 + x]) / peak)) - exponent,
      ),
    ).toBeLessThan(0.04);
  });

  test('the spectrum of a single point is flat, in any shape of picture', () => {
    expect(scoreOf('fourier_slope', 256, 64, (x, y) => (x === 9 && y === 5 ? 0 : 255))).toBeCloseTo(0, 9);
  });

  test('balance is 0 for even ink, 100 for ink in one spot, and 25 for the left half', () => {
    expect(scoreOf('balance', 200, 120, () => 100)).toBeCloseTo(0, 2);
    expect(scoreOf('balance', 200, 200, (x, y) => (x < 5 && y > 72 && y < 77 ? 0 : 255))).toBeCloseTo(100, 9);
    // Left against right is 100, and each diagonal cuts the half 3 to 1, which is 50.
    expect(scoreOf('balance', 300, 200, (x) => (x < 150 ? 0 : 255))).toBeCloseTo((100 + 50 + 50) / 8, 2);
    expect(scoreOf('balance', 300, 200, (x) => (x < 150 ? 255 : 0), 'light')).toBeCloseTo(25, 2);
  });

  test('colourfulness follows its formula, and is 0 for greys', () => {
    expect(scoreOf('colourfulness', 4, 4, () => [255, 0, 0])).toBeCloseTo(0.3 * Math.hypot(255, 127.5), 9);
    expect(scoreOf('colourfulness', 2, 1, (x) => (x ? [255, 0, 0] : [0, 255, 0]))).toBeCloseTo(255 + 0.3 * 127.5, 9);
    expect(scoreOf('colourfulness', 256, 1, (x) => x)).toBe(0);
  });
});

describe('under symmetries', () => {
  function blotches(width, height, seed) {
    const random = Random.of(seed);
    const patches = Array.from({ length: 64 }, () => [0, 1, 2].map(() => random.integer(0, 230)));
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        patches[((x / 7) ^ ((x + y) / 5)) & 63].map((level) => level + random.integer(0, 25)),
      ),
    );
  }

  function expectSame(actual, expected) {
    for (const [name, value] of Object.entries(expected)) expect(actual[name], name).toBeCloseTo(value, 9);
  }

  const side = fc.integer({ min: 17, max: 90 });
  // Boxes are laid from the top left corner, so FRD ignores a mirroring only where they fit exactly.
  const names = ANY_SIZE.filter((name) => !name.startsWith('frd'));

  test('mirroring changes nothing, and transposing only swaps the two symmetries', async () => {
    await fc.assert(
      fc.property(side, side, fc.nat(), (width, height, seed) => {
        const rows = blotches(width, height, seed);
        const original = scoresOf(ANY_SIZE, width, height, (x, y) => rows[y][x]);
        expectSame(
          original,
          scoresOf(names, width, height, (x, y) => rows[y][width - 1 - x]),
        );
        expectSame(
          original,
          scoresOf(names, width, height, (x, y) => rows[height - 1 - y][x]),
        );
        expectSame(
          { ...original, symmetry: original.symmetry_tb, symmetry_tb: original.symmetry },
          scoresOf(ANY_SIZE, height, width, (x, y) => rows[x][y]),
        );
      }),
      { numRuns: 25 },
    );
  });

  test('FRD ignores a mirroring when the sides are powers of two', () => {
    const rows = blotches(64, 32, 1);
    expectSame(
      scoresOf('frd', 64, 32, (x, y) => rows[y][x]),
      scoresOf('frd', 64, 32, (x, y) => rows[31 - y][63 - x]),
    );
  });

  test('the negative, read as light ink, measures the same', () => {
    const rows = blotches(50, 40, 2);
    const blind = ['rrz', 'frd', 'symmetry', 'contrast', 'entropy', 'edge_density', 'fourier_slope', 'balance'];
    expectSame(
      scoresOf(blind, 50, 40, (x, y) => rows[y][x][0]),
      scoresOf(blind, 50, 40, (x, y) => 255 - rows[y][x][0], 'light'),
    );
  });
});

test('black, white, tiny and thin pictures give numbers, or null with a note', () => {
  const random = Random.of('thin');
  for (const [width, height] of [
    [1, 1],
    [1, 2],
    [2, 2],
    [3, 3],
    [17, 17],
    [33, 19],
    [5000, 1],
    [1, 5000],
    [2, 900],
    [3000, 17],
  ]) {
    for (const colourAt of [
      () => 0,
      () => 255,
      (x, y) => 255 * ((x + y) % 2),
      () => [0, 1, 2].map(() => random.integer(0, 255)),
    ]) {
      const { scores, note } = measure(pixelsOf(width, height, colourAt), ANY_SIZE);
      for (const [name, value] of Object.entries(scores)) {
        expect(Number.isFinite(value) || (value === null && note.length > 0), `${name} at ${width} x ${height}`).toBe(
          true,
        );
      }
    }
  }
});

test('transparent pixels are bare canvas, whatever colour they hide', () => {
  const hiding = pixelsOf(30, 20, (x, y) => (x < 9 ? [x * y, 0, 99] : [x * 7, y, 0, 0]));
  expect(measure(hiding, ANY_SIZE)).toEqual(
    measure(
      pixelsOf(30, 20, (x, y) => (x < 9 ? [x * y, 0, 99] : 255)),
      ANY_SIZE,
    ),
  );
});

test('a wrong name or a wrong number of bytes is refused', () => {
  expect(() =>
    measure(
      pixelsOf(2, 2, () => 0),
      'beauty',
    ),
  ).toThrow('A measure is "beauty", but it must be all, toolbox, fitness, bfl');
  expect(() => measure({ width: 2, height: 2, data: new Uint8Array(12) }, 'bfl')).toThrow(
    '12 bytes, but 2 x 2 needs four for each pixel',
  );
});
