import { readFileSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { rasterisePrint } from '../../src/exports/large-print.js';
import { crabRecipe, draw, rasterise } from '../../src/index.js';
import { exportArtwork, openArtwork, render } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { meanDifference } from '../support/pictures.js';

const { at } = sandbox();
const recipe = crabRecipe({ preset: 'blossom', burrows: 3, fill: 1, seed: 1 });
const artwork = { recipe, drawing: await draw(recipe) };
const PAGE = { paper: '40x60', dpi: 127, fit: 'cover' };
const levels = (name) => sharp(at(name)).raw().toBuffer();
await exportArtwork(artwork, at('print.png'), PAGE);

test.each([
  ['tif', 'tiff', 0],
  ['jpg', 'jpeg', 3],
])(
  "a .%s has the PNG's pixels, its DPI and a profile, and is made again unless edited",
  async (ending, format, loss) => {
    const path = at(`print.${ending}`);
    await exportArtwork(artwork, path, PAGE);
    expect(await sharp(path).metadata()).toMatchObject({ format, density: 127, hasProfile: true, hasAlpha: false });
    expect(meanDifference(await levels(`print.${ending}`), await levels('print.png'))).toBeLessThanOrEqual(loss);
    await render(path, at(`again.${ending}`));
    expect(readFileSync(at(`again.${ending}`)).equals(readFileSync(path))).toBe(true);
    await sharp(path)
      .flop()
      .keepMetadata()
      .toFile(at(`edited.${ending}`));
    await expect(openArtwork(at(`edited.${ending}`))).rejects.toThrow('was edited');
  },
);

test('a JPEG holds a recipe of more than 64 kB', async () => {
  const picture = { width: 200, height: 200, rgb: Buffer.alloc(3 * 200 * 200, 'bowerbird').toString('base64') };
  const large = crabRecipe({ preset: 'paper', picture, seed: 1 });
  await exportArtwork({ recipe: large, drawing: await draw(large) }, at('large.jpg'), { size: 32, embedPicture: true });
  expect((await openArtwork(at('large.jpg'))).recipe.settings.picture).toEqual(picture);
  expect(await levels('large.jpg')).toHaveLength(3 * 32 * 32);
});

test('a JPEG from elsewhere, or one that is cut short, is refused with the cause', async () => {
  await sharp(at('print.png')).toFile(at('foreign.jpg'));
  await expect(openArtwork(at('foreign.jpg'))).rejects.toThrow('carries no recipe');
  writeFileSync(at('short.jpg'), Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0x10]));
  await expect(openArtwork(at('short.jpg'))).rejects.toThrow('is damaged or cut short');
});

test('a bleed continues the picture on every side, and leaves the trimmed page as it was', async () => {
  await exportArtwork(artwork, at('bled.png'), { ...PAGE, bleed: 2 });
  const part = (left, width) => sharp(at('bled.png')).extract({ left, top: 10, width, height: 300 }).raw().toBuffer();
  expect(await sharp(at('bled.png')).metadata()).toMatchObject({ width: 220, height: 320 });
  expect(meanDifference(await part(10, 200), await levels('print.png'))).toBe(0);
  expect(new Set(await part(0, 10)).size).toBeGreaterThan(20);
  expect(await part(9, 1)).toEqual(await part(10, 1));

  await render(at('bled.png'), at('bled.tif'));
  await render(at('bled.png'), at('trimmed.png'), { bleed: 0 });
  expect(meanDifference(await levels('bled.tif'), await levels('bled.png'))).toBe(0);
  expect(readFileSync(at('trimmed.png')).equals(readFileSync(at('print.png')))).toBe(true);
  await expect(render(at('bled.png'), at('never.svg'), { bleed: 2 })).rejects.toThrow('"bleed" is a setting for png');
});

test('a print that is large enough for several threads has the pixels that one gives', async () => {
  const [{ drawing }, page, style] = [artwork, { width: 4000, height: 3001 }, { medium: 'ink' }];
  const [shared, own] = [await rasterisePrint(drawing, page, style), rasterise(drawing, page, style)];
  expect(crc32(shared.data)).toBe(crc32(own.data));
});
