import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packDrawing, unpackDrawing } from '../../src/drawing/packing.js';
import { rasterise } from '../../src/media/easel.js';
import { drawingOf, inkOf, scatter } from '../support/pictures.js';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const inkArea = (pixels) => inkOf(pixels).reduce((a, b) => a + b, 0) / 255;
const rgbAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 4)];

test('a mark leaves ink in proportion to its area, from specks to large discs', async () => {
  await fc.assert(
    fc.property(between(30, 34), between(30, 34), fc.oneof(between(0.1, 1), between(1, 25)), (x, y, radius) => {
      const area = Math.PI * radius ** 2;
      const tolerance = area <= 1 ? 0.01 : radius < 2 ? 0.15 * area : 0.02 * area;
      expect(Math.abs(inkArea(rasterise(drawingOf([[x, y, radius]], 64), 64)) - area)).toBeLessThan(tolerance);
    }),
    { numRuns: 300 },
  );
});

test('each pixel is near the share of it that the disc covers, at the edges of an odd-sized picture too', async () => {
  await fc.assert(
    fc.property(between(-3, 16), between(-3, 16), between(1.5, 6), (x, y, radius) => {
      inkOf(rasterise(drawingOf([[x, y, radius]], 13), 13)).forEach((ink, i) => {
        let inside = 0;
        for (let s = 0; s < 1024; s++) {
          inside += Number(
            Math.hypot((i % 13) + ((s % 32) + 0.5) / 32 - x, Math.floor(i / 13) + ((s >> 5) + 0.5) / 32 - y) <= radius,
          );
        }
        expect(Math.abs(ink / 255 - inside / 1024)).toBeLessThan(0.08);
      });
    }),
  );
});

test('with darken, a repeated dab adds nothing and the order does not matter', () => {
  const [a, b] = [
    [5.3, 5.1, 2.2],
    [6.4, 5.5, 1.7, 0x808080ff],
  ];
  expect(rasterise(drawingOf([a, b, a], 12), 12).data).toEqual(rasterise(drawingOf([b, a], 12), 12).data);
});

test('with over, the later mark lies on top, by its alpha', () => {
  const pixels = rasterise(
    drawingOf(
      [
        [4, 4, 3, 0xff0000ff],
        [4, 4, 1.5, 0x0000ff80],
      ],
      8,
      { blend: 'over', background: 0x102030ff },
    ),
    8,
  );
  expect(rgbAt(pixels, 4, 4)).toEqual([127, 0, 128, 255]);
  expect(rgbAt(pixels, 0, 0)).toEqual([0x10, 0x20, 0x30, 255]);
});

test('the bounds are centred in a picture of another aspect', () => {
  const pixels = rasterise(drawingOf([[0, 5, 1]], 10), { width: 60, height: 20 });
  expect([rgbAt(pixels, 20, 10)[0], rgbAt(pixels, 17, 10)[0]]).toEqual([0, 255]);
});

test('a picture over the limit is refused', () => {
  expect(() => rasterise(drawingOf([]), 16385)).toThrow(
    "The picture's width is 16385, but it must be a whole number from 1 to 16384.",
  );
});

test('a packed drawing comes back mark for mark, and a cut one is refused', () => {
  const drawing = scatter(1, 5000);
  expect(unpackDrawing(packDrawing(drawing), 'file')).toEqual(drawing);
  expect(() => unpackDrawing(packDrawing(drawing).subarray(0, 999), 'file')).toThrow('file is damaged');
});
