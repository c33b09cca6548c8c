import { expect, test } from 'vitest';
import { findInk } from '../../src/critic/ink.js';
import { pixelsOf } from '../support/pictures.js';

const within = (x, y, margin) => Math.min(x, y, 511 - x, 511 - y) >= margin;
const onClear = (level) => (x, y) => [level, level, level, within(x, y, 200) ? 255 : 0];

test.each([
  ['light marks on a grainy dark ground', 'light', (x, y) => (within(x, y, 200) ? 200 : 20 + ((x * y) % 7))],
  ['light marks that cover most of a dark ground', 'light', (x, y) => (within(x, y, 50) ? 255 : 0)],
  ['dark marks that cover most of a light ground', 'dark', (x, y) => (within(x, y, 50) ? 0 : 240)],
  ['one thin light line', 'light', (x) => (x === 101 ? 255 : 0)],
  ['black marks on dark grey', 'dark', (x, y) => (within(x, y, 200) ? 0 : 90)],
  ['white marks on transparency', 'light', onClear(255)],
  ['black marks on transparency', 'dark', onClear(0)],
  ['a dim picture with no plain ground', 'dark', (x, y) => (x + y) >> 3],
  ['a picture in a black frame', 'dark', (x, y) => (within(x, y, 10) ? 30 + (x >> 2) : 0)],
  ['flat black', 'dark', () => 0],
  ['black with a speck', 'dark', (x, y) => (x + y === 0 ? 255 : 0)],
])('%s: the ink is %s', (_, ink, levelAt) => {
  expect(findInk({ ...pixelsOf(512, 512, levelAt), channels: 4 })).toBe(ink);
});
