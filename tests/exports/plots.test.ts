import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MarkList } from '../../src/drawing/drawing.js';
import { linesOf } from '../../src/drawing/lines.js';
import { crabRecipe, draw } from '../../src/index.js';
import { exportArtwork, openArtwork, render } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';

const { at } = sandbox();
const recipe = crabRecipe({ preset: 'paper', palette: '#14213d,#fca311,#e5e5e5', colouring: 'order', seed: 1 });
const colony = { recipe, drawing: await draw(recipe) };
const [RED, BLUE] = [0xff0000ff, 0x0000ffff];
const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

/** Each layer's ink and lines, and the note on the work. */
async function plot(artwork, options) {
  let note;
  await exportArtwork(artwork, at('plot.svg'), {
    medium: 'line',
    force: true,
    onNote: (it) => (note = it),
    ...options,
  });
  const [, ...layers] = readFileSync(at('plot.svg'), 'utf8').split('<g ');
  const pointsOf = ([, data]) => data.split('L').map((point) => point.split(' ').map(Number));
  return {
    note,
    inks: layers.map((layer) => /stroke="(#\w+)"/.exec(layer)[1]),
    lines: layers.map((layer) => [...layer.matchAll(/ d="M([^"]*)/g)].map(pointsOf)),
  };
}

function marksOf(rows) {
  const list = new MarkList();
  for (const [x, y, stroke, colour = RED, time] of rows) list.add(x, y, 1, colour, stroke, time);
  return list.marks;
}

/** A plot on which a unit is a millimetre. */
function plotOf(rows, palette = [RED]) {
  const bounds = { left: 0, top: 0, width: 100, height: 100 };
  const drawing = { bounds, background: 0xffffffff, blend: 'over', marks: marksOf(rows), palette };
  return plot({ recipe, drawing }, { paper: '100x100', penWidth: 1 });
}

function travelOf(lines) {
  return lines.reduce((total, line, i) => total + distance(lines[i - 1]?.at(-1) ?? [0, 0], line[0]), 0);
}

function greedyOrder(lines) {
  const [left, order] = [new Set(lines), []];
  while (left.size > 0) {
    const here = order.at(-1)?.at(-1) ?? [0, 0];
    const away = (line) => Math.min(distance(here, line[0]), distance(here, line.at(-1)));
    const next = [...left].reduce((best, line) => (away(line) < away(best) ? line : best));
    left.delete(next);
    order.push(away(next) === distance(here, next[0]) ? next : next.toReversed());
  }
  return order;
}

test('marks of a stroke that share a time count as their mean', () => {
  const marks = marksOf([0, 2, 10, 14].map((x, i) => [x, 5, 0, RED, i >> 1]));
  expect(linesOf(marks)).toMatchObject([[{ x: 1 }, { x: 12 }]]);
});

test('a stroke is one path, simplified, clipped to the page and begun at its nearer end', async () => {
  const { lines, note } = await plotOf([130, 80, 60, 30].map((x) => [x, x === 60 ? 40.3 : 40, 0]));
  expect(lines.flat(3)).toEqual([30, 40, 99.5, 40]);
  expect(note).toBe('1 lift, 0.07 m with the pen down and 0.05 m up, about 1 min');
});

test('a lone mark is a path of some length, and an empty drawing is an empty plot', async () => {
  const [[dot]] = (await plotOf([[50, 50, 0]])).lines;
  expect(distance(...dot)).toBeGreaterThan(0);
  expect((await plotOf([])).lines).toEqual([[]]);
});

test('a line changes its pen where its colour does, but not for a speckle', async () => {
  const rows = [...'rrrrbrrrrrbbbbbb'].map((ink, i) => [10 + i, 50, 0, ink === 'r' ? RED : BLUE]);
  expect((await plotOf(rows, [RED, BLUE])).lines.map((layer) => layer.flat(2))).toEqual([
    [10, 50, 20, 50],
    [20, 50, 25, 50],
  ]);
});

test("the pens are the artist's or the user's inks exactly, lightest first", async () => {
  const palette = ['#e5e5e5', '#fca311', '#14213d'];
  expect((await plot(colony)).inks).toEqual(palette);
  expect((await plot(colony, { inks: 'navy,gold' })).inks).toEqual(['#ffd700', '#000080']);
  for (const medium of ['line', 'flat']) {
    const { inks } = await plot(colony, { medium, pens: 2 });
    expect(palette.filter((ink) => inks.includes(ink))).toHaveLength(2);
  }
  await expect(plot(colony, { pens: 0 })).rejects.toThrow('the medium line needs a pen');
});

test('a plot of lines is made again to the byte', async () => {
  await plot(colony, { penWidth: 0.5 });
  await render(at('plot.svg'), at('again.svg'));
  expect(readFileSync(at('again.svg'), 'utf8')).toBe(readFileSync(at('plot.svg'), 'utf8'));
});

test.each([
  ['etching', 2000],
  ['tripod', 3100],
])('%s on A3 with three pens needs under %i lifts, and less travel than a greedy order', async (name, most) => {
  const { lines, note } = await plot(await openArtwork(`examples/${name}.json`), { paper: 'A3', pens: 3 });
  expect(parseInt(note)).toBe(lines.flat().length);
  expect(lines.flat().length).toBeLessThan(most);
  for (const layer of lines) expect(travelOf(layer)).toBeLessThan(travelOf(greedyOrder(layer)));
});
