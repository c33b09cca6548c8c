import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { measure } from '../../src/critic/critic.js';
import { readGoal } from '../../src/critic/goal.js';
import { measureList, ownScores, tidyName } from '../../src/critic/measures.js';
import { readImage, toPixels } from '../../src/files/images.js';
import { Random } from '../../src/math/random.js';
import { pixelsOf } from '../support/pictures.js';
import { REFERENCE } from '../support/reference.js';

const PHOTOS = join(REFERENCE, 'photos');
const rowsOf = (path) => parse(readFileSync(path), { columns: true, cast: true });
const scoresOf = (name, ...picture) => measure(pixelsOf(...picture), name).scores;

/** Rings, stripes and blocks under a grain, in whole-number arithmetic. */
function patchwork(width, height) {
  return pixelsOf(width, height, (x, y) => {
    const grain = (x * x * 31 + y * y * 17 + x * y * 7) % 23;
    const rings = ((x - 40) ** 2 + 2 * (y - 50) ** 2) >> 6;
    return [(rings % 200) + grain, ((x + 3 * y) % 170) + 2 * grain, (((x >> 4) ^ (y >> 3)) % 5) * 50 + grain];
  });
}

function expectColumns(pixels, columns) {
  const { scores } = measure(pixels, 'toolbox');
  expect(Object.keys(scores).toSorted()).toEqual(
    Object.keys(columns)
      .map((name) => `toolbox_${name}`)
      .toSorted(),
  );
  for (const [name, value] of Object.entries(columns)) {
    expect(Math.abs(scores[`toolbox_${name}`] - value), name).toBeLessThanOrEqual(2e-4 * Math.abs(value) + 1e-12);
  }
}

describe("each column is within 0.02% of the Toolbox's", () => {
  // The values are from the Aesthetics Toolbox at commit 005e036. A side of 196 px scales to 1023, not 1024.
  test.each(rowsOf('tests/critic/toolbox-patchworks.csv'))('on a patchwork of $image', ({ image, ...columns }) => {
    expectColumns(patchwork(...image.split('x').map(Number)), columns);
  });

  test.skipIf(!existsSync(PHOTOS))('on twelve photos', async () => {
    for (const { image, ...columns } of rowsOf(join(PHOTOS, 'toolbox.csv'))) {
      const photo = await readImage(join(PHOTOS, image));
      expectColumns(toPixels(photo, photo), columns);
    }
  });
});

describe('in closed form', () => {
  test("red and blue have the L*a*b* of colour tables, and hues whose mean is magenta's", () => {
    expect(scoresOf('toolbox_colour', 2, 1, (x) => (x ? [255, 0, 0] : [0, 0, 255]))).toMatchObject({
      toolbox_L_mean: expect.closeTo((53.24 + 32.3) / 2, 1),
      toolbox_a_mean: expect.closeTo((80.09 + 79.19) / 2, 1),
      toolbox_b_sd: expect.closeTo((67.2 + 107.86) / 2, 1),
      toolbox_H_mean: expect.closeTo(5 / 6, 12),
      toolbox_H_sd: expect.closeTo(Math.sqrt(2 * Math.LN2) / (2 * Math.PI), 12),
      toolbox_colour_entropy: 1,
      toolbox_S_sd: 0,
    });
  });

  test('a dark square in the middle is balanced from side to side, and fills two strips of ten', () => {
    const inside = (at) => at >= 40 && at < 60;
    expect(scoresOf('toolbox_balance', 100, 100, (x, y) => (inside(x) && inside(y) ? 0 : 255))).toMatchObject({
      toolbox_balance: expect.closeTo(50, 9),
      toolbox_homogeneity: expect.closeTo(100 * Math.log10(2), 9),
    });
  });

  test('upright stripes, whose edges tie, have two orientations that are equally strong', () => {
    const scores = scoresOf('toolbox_edges', 400, 300, (x) => (x % 10 < 5 ? 0 : 255));
    expect(scores.toolbox_eoe_1st).toBeCloseTo(1, 2);
  });
});

test.each([
  [1, 1],
  [3, 9],
  [8, 8],
  [29, 28],
  [130000, 1],
  [1, 30000],
  [3000, 17],
])('a flat or noisy picture of %i x %i gives numbers, or null with a note', (width, height) => {
  const random = Random.of('thin');
  for (const colourAt of [() => 255, () => [0, 1, 2].map(() => random.integer(0, 255))]) {
    const { scores, note } = measure(pixelsOf(width, height, colourAt), 'toolbox');
    for (const [name, value] of Object.entries(scores)) {
      expect(Number.isFinite(value) || (value === null && note.includes(name)), name).toBe(true);
    }
  }
});

test('`all` leaves the Toolbox out, and its scores are found in any letter case', () => {
  expect(ownScores().filter((score) => score.startsWith('toolbox'))).toEqual([]);
  expect(measureList.parse('all,toolbox')).toEqual([...measureList.parse('all'), ...measureList.parse('Toolbox')]);
  expect(measureList.parse('toolbox_h_sd,toolbox-color')).toEqual(['toolbox_colour']);
  expect(readGoal('min:toolbox_L_mean')).toEqual({ score: 'toolbox_L_mean', aim: 'min' });
  expect(tidyName('TOOLBOX_A_MEAN')).toBe('toolbox_a_mean');
});
