// docs/limits.md. Each refusal must come before the work, so these inputs would take minutes or hours if it did not.
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { InputError, crabRecipe, draw, paintingRecipe } from '../src/index.js';
import { Family, exportArtwork, learnFromFiles, readPhoto } from '../src/node/index.js';
import { sandbox } from './support/cli.js';
import { scatter } from './support/pictures.js';

const { at } = sandbox();
const recipe = crabRecipe({ seed: 1 });
const exported = (name, options, drawing = scatter(1, 10)) => exportArtwork({ recipe, drawing }, at(name), options);

async function hugePhoto() {
  const jpeg = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .jpeg()
    .toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(10_000, frame + 5);
  jpeg.writeUInt16BE(10_001, frame + 7);
  writeFileSync(at('huge.jpg'), jpeg);
  return readPhoto(at('huge.jpg'));
}

async function fullFamily() {
  const { record } = await Family.open('tests/fixtures/family-1');
  writeFileSync(at('family.json'), JSON.stringify({ ...record, broods: Array(200).fill(record.broods[0]) }));
  return (await Family.open(at())).breed(['1-1']);
}

test.each([
  ['seconds', () => paintingRecipe({ seed: 1, seconds: 3601 }), 'to 3600'],
  ['coats', () => paintingRecipe({ seed: 1, coats: 33 }), '32'],
  ['pellets', () => draw(crabRecipe({ seed: 1, burrows: 100_000, trenches: 2000 })), '20 million'],
  ["a film's length", () => exported('a.mp4', { duration: 3601 }), 'to 3600'],
  ["a film's rate", () => exported('a.mp4', { fps: 121 }), 'to 120'],
  ["a GIF's rate", () => exported('a.gif', { fps: 51 }), 'at most 50'],
  ["a film's size", () => exported('a.mp4', { size: 16_385 }), '16384'],
  ["a page's size", () => exported('a.html', { size: 4097 }), 'up to 4096'],
  ["a page's marks", () => exported('a.html', {}, scatter(1, 1_000_001)), 'at most 1000000'],
  ["a photo's pixels", hugePhoto, '100 megapixels'],
  ['broods', fullFamily, '200 broods'],
  ['ratings', () => learnFromFiles(Array(20_001).fill({ file: 'absent.png', rating: 1 })), /20,?000/],
])('past the limit on %s, the refusal names it', async (_, attempt, limit) => {
  const error = await Promise.try(attempt).catch((fault) => fault);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(limit);
});
