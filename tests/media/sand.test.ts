import sharp from 'sharp';
import { expect, test } from 'vitest';
import { digColony } from '../../src/crabs/choices.js';
import { MarkList, sliceMarks } from '../../src/drawing/drawing.js';
import { mean } from '../../src/math/functions.js';
import { Easel, rasterise } from '../../src/media/easel.js';
import { takeFields } from '../../src/media/sand-fields.js';
import { STRIDE, TILE_AREA, Tile } from '../../src/media/tile.js';
import { crabRecipe } from '../../src/recipe/recipe.js';
import * as plain from './plain-sand.js';

const SAND = { medium: 'sand' } as const;
const beach = digColony(crabRecipe({ preset: 'beach', seed: 1, burrows: 3, aspect: 1 }).settings);
const pixelOf = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
const greenNear = (pixels, x, y) =>
  mean([-1, 0, 1].flatMap((u) => [-1, 0, 1].map((v) => pixelOf(pixels, x + u, y + v)[1])));
const greatestDifference = (a, b) => a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);

/** A square of 256 with marks of [x, y, radius, colour, stroke]. */
function drawingOf(marks: Parameters<MarkList['add']>[], more = {}) {
  const list = new MarkList();
  for (const mark of marks) list.add(...mark);
  const bounds = { left: 0, top: 0, width: 256, height: 256 };
  return { bounds, background: 0xc0a080ff, blend: 'over' as const, marks: list.marks, ...more };
}

const redLine = Array.from({ length: 60 }, (_, i): Parameters<MarkList['add']> => [40 + 3 * i, 128, 8, 0xc02020ff, 0]);

async function thumbnail({ data, width, height }) {
  const image = sharp(data, { raw: { width, height, channels: 4 } });
  const greys = [...(await image.resize(128).extractChannel(1).raw().toBuffer())];
  const centre = mean(greys);
  return greys.map((grey) => grey - centre);
}

test('the kernels give what their plain twins do', () => {
  const tile = new Tile({ scale: 1, originX: 0, originY: 0, window: beach.bounds });
  const fields = takeFields(tile);
  tile.texture(fields.lumps, [{ size: 12, strength: 0.6 }], 1);
  const pixels = Array.from(fields.lumps, (lumps, at) => ({
    ...Object.fromEntries(plain.FIELDS.map((name) => [name, 0])),
    lumps,
    x: at % STRIDE,
    y: Math.floor(at / STRIDE),
  }));
  const both = (name, values, pointers = []) => {
    tile.kernels[name](fields.all.byteOffset, ...pointers, ...values);
    for (const pixel of pixels) plain[name](pixel, ...values);
  };
  const balls = [
    [40.3, 50.6, 8.6, 12],
    [55.2, 58.1, 14, 11],
    [128, 3, 6.5, 9],
  ];
  both('addRipples', [0.2, 0.013, 0.021, 3], [fields.tone.byteOffset, fields.lumps.byteOffset]);
  both('strewGrains', [-7.3, 2.1, 5, 3, 0.5, 9]);
  both('scrapeLane', [20, 90, 50, -12, 9]);
  both('pourRidge', [90, 30, 14, 70, 5, 8, 0.6, 0.1, 0.2]);
  both('pourRidge', [70, 80, 70, 9, 4, 3, 0.1, 0.2, 0.7]);
  for (const ball of balls) both('layPellet', [...ball, 0.5, 0.4, 0.3]);
  for (const ball of balls) both('shadeByPellet', ball);
  both('settleGround', [2]);
  tile.kernels.lightSand(fields.all.byteOffset, tile.pixels.byteOffset, 0.5, 0.4, 0.25, 1);

  let worst = 0;
  for (let at = STRIDE; at < TILE_AREA - STRIDE; at++) {
    const slopeOf = (name) => [1, STRIDE].map((step) => (pixels[at + step][name] - pixels[at - step][name]) / 2);
    const expected = plain.lightSand(pixels[at], slopeOf, [0.5, 0.4, 0.25]);
    worst = Math.max(worst, greatestDifference(expected, tile.pixels.subarray(4 * at)));
  }
  expect(worst).toBeLessThan(1.5);
});

test('a pellet is lit from the upper left, and casts a shadow to the lower right', () => {
  const pixels = rasterise(drawingOf([[128, 128, 20, 0xc0a080ff]]), 256, SAND);
  expect(greenNear(pixels, 120, 120)).toBeGreaterThan(greenNear(pixels, 139, 139) + 40);
  expect(greenNear(pixels, 100, 100)).toBeGreaterThan(greenNear(pixels, 147, 146) + 40);
});

test('a stroke of overlapping marks is one even ridge of its colour', () => {
  const pixels = rasterise(drawingOf(redLine), 256, SAND);
  for (let x = 45; x < 210; x++) {
    const [red, green] = pixelOf(pixels, x, 128);
    expect(red).toBeGreaterThan(2.5 * green);
    expect(red).toBeGreaterThan(0.75 * 0xc0);
  }
});

test('a hole is dark, and appears with the first pellet of its burrow', () => {
  const drawing = drawingOf(redLine.slice(0, 2), { holes: [{ x: 128, y: 60, radius: 12, mark: 1 }] });
  const easel = new Easel({ width: 256, height: 256 });
  expect(greenNear(easel.show(drawing, SAND, 1), 126, 58)).toBeGreaterThan(120);
  expect(greenNear(easel.show(drawing, SAND, 2), 126, 58)).toBeLessThan(30);
});

test('a drawing without marks is bare sand of its colour', () => {
  const { data } = rasterise(drawingOf([], { marks: sliceMarks(beach.marks, 0, 0) }), 256, SAND);
  expect(Math.abs(mean([...data.filter((_, at) => at % 4 === 1)]) - 0xa0)).toBeLessThan(10);
});

test('a transparent ground is clear, under opaque pellets and translucent shadows', () => {
  const pixels = rasterise(drawingOf([[128, 128, 20, 0xc0a080ff]]), 256, { ...SAND, ground: 'none' });
  const alphaAt = (place) => pixelOf(pixels, place, place)[3];
  expect([alphaAt(30), alphaAt(128), alphaAt(220)]).toEqual([0, 255, 0]);
  expect(alphaAt(147)).toBeGreaterThan(60);
  expect(alphaAt(147)).toBeLessThan(200);
});

test.each([
  ['pellets', beach],
  ['ridges', drawingOf(redLine)],
])('%s look the same wherever the tiles meet', (_, drawing) => {
  const [side, margin] = [640, 37];
  const whole = rasterise(drawing, side, SAND);
  const moved = rasterise(drawing, { width: side + 2 * margin, height: side + 2 * margin, margin }, SAND);
  let worst = 0;
  for (let row = 0; row < side; row++) {
    const own = whole.data.subarray(4 * row * side, 4 * (row + 1) * side);
    worst = Math.max(worst, greatestDifference(own, moved.data.subarray(4 * ((row + margin) * moved.width + margin))));
  }
  expect(worst).toBeLessThanOrEqual(3);
});

test('a film ends on the pixels of the still', () => {
  const easel = new Easel({ width: 300, height: 300 });
  for (const count of [0, 500, 501, 1500]) easel.show(beach, SAND, count);
  expect(greatestDifference(easel.show(beach, SAND).data, rasterise(beach, 300, SAND).data)).toBe(0);
});

test('a proof foretells its print', async () => {
  const [proof, print] = await Promise.all([512, 3072].map((side) => thumbnail(rasterise(beach, side, SAND))));
  const product = (a, b) => mean(a.map((value, i) => value * b[i]));
  expect(product(proof, print) / Math.sqrt(product(proof, proof) * product(print, print))).toBeGreaterThan(0.97);
});
