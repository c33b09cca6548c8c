import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { MarkList } from '../../src/drawing/drawing.js';
import { crabRecipe, draw, rasterise } from '../../src/index.js';
import { RunFolder, exportArtwork, openArtwork, render } from '../../src/node/index.js';
import { readRecipe } from '../../src/operations/artworks.js';
import { planSeries, writeSeries } from '../../src/operations/series.js';
import { sandbox } from '../support/cli.js';
import { meanDifference } from '../support/pictures.js';
import { hasProgram } from '../support/programs.js';

const { at, ok } = sandbox();
const recipe = crabRecipe({ preset: 'paper', seed: 1 });
const artwork = { recipe, drawing: await draw(recipe) };
const pixelsIn = (name) => sharp(at(name)).ensureAlpha().raw().toBuffer();
const text = (name) => readFileSync(at(name), 'utf8');

/** An artwork on a page of 100 x 100, with these marks in place of the colony's. */
function artworkOf(rows) {
  const list = new MarkList();
  for (const row of rows) list.add(...row);
  const bounds = { left: 0, top: 0, width: 100, height: 100 };
  return { recipe, drawing: { bounds, background: 0xffffffff, blend: 'over', marks: list.marks } };
}

test('a style goes into the recipe, and a later one changes only what it names', async () => {
  await exportArtwork(artwork, at('styled.png'), { size: 64, medium: 'wash', inks: 'teal', ground: 'ivory' });
  await render(at('styled.png'), at('again.png'));
  await render(at('styled.png'), at('styled.json'), { inks: ['red'] });
  expect(readFileSync(at('again.png')).equals(readFileSync(at('styled.png')))).toBe(true);
  const { style } = await readRecipe(at('styled.json'));
  expect(style).toEqual({ medium: 'wash', inks: ['#ff0000'], ground: '#fffff0' });
  const wanted = rasterise(artwork.drawing, 64, { ...style, inks: 'teal' });
  expect(meanDifference(await pixelsIn('styled.png'), wanted.data)).toBe(0);
});

test('crabs takes a style from a recipe, a settings file and the flags, and inks from a file', async () => {
  writeFileSync(at('inks.txt'), 'navy\ngold\n');
  writeFileSync(at('settings.json'), JSON.stringify({ preset: 'paper', medium: 'ink', inks: 'inks.txt' }));
  await ok('crabs --config settings.json -o first.json');
  await ok('crabs --config first.json --seed 2 --ground none -o second.json');
  expect(JSON.parse(text('second.json')).style).toEqual({
    medium: 'ink',
    inks: ['#000080', '#ffd700'],
    ground: 'none',
  });
});

test.each(['png', 'tif'])('with no ground, a %s is clear between the marks, and is made again', async (format) => {
  await exportArtwork(artwork, at(`clear.${format}`), { size: 200, ground: 'none' });
  const alpha = (await pixelsIn(`clear.${format}`)).filter((_, i) => i % 4 === 3);
  expect(alpha[0]).toBe(0);
  expect(Math.max(...alpha)).toBeGreaterThan(100);
  expect((await openArtwork(at(`clear.${format}`))).recipe.style.ground).toBe('none');
});

test.each(['jpg', 'gif', 'mp4'])('a %s refuses a recipe with no ground', async (format) => {
  const clear = { ...artwork, recipe: { ...recipe, style: { ground: 'none' } } };
  await expect(exportArtwork(clear, at(`never.${format}`))).rejects.toThrow('cannot be transparent');
});

test('an unknown medium is refused with the choices', async () => {
  await expect(exportArtwork(artwork, at('never.png'), { medium: 'oil' })).rejects.toThrow(/"oil", but .*wash/);
});

test("a medium's SVG joins overlapping marks into the same shape, and says what it leaves out", async () => {
  const wave = artworkOf(
    Array.from({ length: 2000 }, (_, i) => [10 + i / 25, 50 + 30 * Math.sin(i / 90), 3 + 2 * Math.sin(i / 37), 255, 0]),
  );
  const notes = [];
  const options = { size: 400, dpi: 72, ground: 'none', onNote: (note) => notes.push(note) };
  await exportArtwork(wave, at('joined.svg'), { ...options, medium: 'enamel' });
  await exportArtwork(wave, at('circles.svg'), options);
  expect(text('joined.svg').match(/<path|<circle|<rect width/g)).toEqual(['<path']);
  expect(notes).toEqual([expect.stringContaining('It leaves out')]);
  expect(text('joined.svg')).toContain(`<desc>${notes[0]}</desc>`);
  expect(meanDifference(await pixelsIn('joined.svg'), await pixelsIn('circles.svg'))).toBeLessThan(0.5);
});

test.runIf(hasProgram('ffmpeg'))("a film is styled, and keeps to the drawing's time", async () => {
  const rows = [0, 0.1, 0.2, 100].map((time, i) => [20 + 20 * i, 50, 8, 255, i, time]);
  await exportArtwork(artworkOf(rows), at('film.gif'), { size: 100, duration: 1, fps: 4, inks: 'red', ground: 'navy' });
  const frames = execFileSync('ffmpeg', [
    '-v',
    'error',
    '-i',
    at('film.gif'),
    ...'-pix_fmt rgb24 -f rawvideo -'.split(' '),
  ]);
  const redsIn = (frame) => rows.map(([x]) => frames[3 * (10_000 * frame + 5000 + x)] > 200);
  expect([redsIn(0), redsIn(3)]).toEqual([
    [true, true, true, false],
    [true, true, true, true],
  ]);
});

describe('a run', () => {
  test('of format 1 gains strokes, and keeps its stored marks if it cannot be drawn again', async () => {
    cpSync('tests/fixtures/format-1/run', at('old'), { recursive: true });
    const { marks } = (await openArtwork(at('old'))).drawing;
    expect(marks.stroke).toHaveLength(marks.x.length);
    const path = at('old/paintings/0000-best.json');
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), engine: 99 }));
    expect((await openArtwork(at('old'))).drawing.marks.x).toEqual(marks.x);
  });

  test('exports every cell of its map, in a style', async () => {
    cpSync('tests/fixtures/format-3/run', at('mapped'), { recursive: true });
    await ok('render mapped --cell all -o map --size 32 --ground black --workers 1');
    const names = readdirSync(at('map'));
    expect(names).toHaveLength((await RunFolder.open(at('mapped'))).elites.length);
    const { recipe: stored } = await openArtwork(at('mapped'), { cell: names[0].match(/\d+/g).map(Number) });
    expect(await readRecipe(at('map', names[0]))).toEqual({ ...stored, style: { ground: '#000000' } });
  });
});

test("a creature's series takes successive poses, has a styled sheet, and goes on if interrupted", async () => {
  const tripod = await readRecipe('examples/tripod.json');
  const first = { ...tripod, settings: { ...tripod.settings, seconds: 3 }, pose: 7, style: { ground: '#102030' } };
  const paths = planSeries(first, 2, at('poses'), { size: 32 });
  await writeSeries(first, paths, { size: 32 }, { workers: 1 });
  expect(await readRecipe(at('poses/8.png'))).toEqual({ ...first, pose: 8 });
  const corner = await sharp(paths[2]).extract({ left: 16, top: 16, width: 1, height: 1 }).raw().toBuffer();
  expect([...corner]).toEqual([0x10, 0x20, 0x30]);

  const { ino } = statSync(paths[0]);
  for (const path of paths.slice(1)) rmSync(path);
  await writeSeries(first, paths, { size: 32 }, { workers: 1 });
  expect([statSync(paths[0]).ino, readdirSync(at('poses')).length]).toEqual([ino, 3]);
  const restyled = writeSeries({ ...first, style: { ground: '#ffffff' } }, paths, { size: 32 }, { workers: 1 });
  await expect(restyled).rejects.toThrow('is not of this series');
});
