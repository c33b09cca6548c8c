import { readdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readImage, toPixels } from '../../src/node/images.js';
import { measureFile, measureSettings } from '../../src/node/measure-file.js';
import { sandbox } from '../support/cli.js';
import { bmpOf, imageOf, palettePngOf, withProfile } from '../support/image-files.js';
import { meanDifference, pixelsOf } from '../support/pictures.js';
import { REFERENCE, hasReference } from '../support/reference.js';

const { at } = sandbox();
const patchAt = (x, y) => ((x / 40) ^ ((x + 2 * y) / 31)) & 15;
const COLOUR = pixelsOf(1101, 700, (x, y) => [
  50 + 11 * patchAt(x, y),
  190 - 8 * patchAt(x, y),
  70 + 30 * (patchAt(x, y) % 4),
]);
const GREY = pixelsOf(1101, 700, (x, y) => 17 * patchAt(x, y));

async function save(name, file) {
  writeFileSync(at(name), file instanceof Buffer ? file : await file.toBuffer());
  return at(name);
}

async function rowOf(path, options = {}) {
  const { file, ...row } = await measureFile(path, measureSettings.parse({ measures: 'all', ...options }));
  expect(row.error, file).toBeUndefined();
  // With one size to measure, the file is shrunk as it is read, and that must give the same pixels.
  const { rrz, colourfulness } = await measureFile(
    path,
    measureSettings.parse({ ...options, measures: 'rrz,colourfulness' }),
  );
  expect(row, file).toMatchObject({ rrz, colourfulness });
  return row;
}

async function levelsOf(path) {
  const image = await readImage(path);
  return (await toPixels(image, image)).data;
}

const opaque = (pixels) => imageOf(pixels).removeAlpha();

function losslessFiles(pixels) {
  return {
    'rgba.png': imageOf(pixels).png(),
    'palette.png': palettePngOf(pixels),
    'deep.png': opaque(pixels).toColourspace('rgb16').png(),
    'interlaced.png': opaque(pixels).png({ progressive: true }),
    'plain.tif': opaque(pixels).tiff({ compression: 'lzw' }),
    'lossless.webp': opaque(pixels).webp({ lossless: true, effort: 0 }),
    'plain.BMP': bmpOf(pixels),
    'top-down.bmp': bmpOf(pixels, 32, true),
  };
}

test.each([
  ['colour', COLOUR, {}],
  [
    'grey',
    GREY,
    {
      'grey.png': opaque(GREY).toColourspace('b-w').png(),
      'grey16.png': opaque(GREY).toColourspace('grey16').png(),
      'grey-alpha.png': imageOf(GREY).toColourspace('b-w').png(),
    },
  ],
])('a %s picture measures the same in every lossless format', async (_, pixels, more) => {
  const expected = await rowOf(await save('rgb.png', opaque(pixels).png()));
  expect(expected).toMatchObject({ width: 1101, height: 700, measured_width: 512, measured_height: 326 });
  for (const [name, file] of Object.entries({ ...losslessFiles(pixels), ...more })) {
    expect(await rowOf(await save(name, file)), name).toEqual(expected);
  }
});

test('EXIF orientation is applied', async () => {
  const turned = await opaque(COLOUR).rotate(270).png().toBuffer();
  expect(await rowOf(await save('turned.png', sharp(turned).withMetadata({ orientation: 6 })))).toEqual(
    await rowOf(await save('upright.png', opaque(COLOUR).png())),
  );
});

async function deepWithProfile(name) {
  const tagged = await opaque(COLOUR).withIccProfile(name).png().toBuffer();
  const { data, info } = await sharp(tagged, { ignoreIcc: true }).raw().toBuffer({ resolveWithObject: true });
  const deep = await sharp(
    Uint16Array.from(data, (level) => level * 257),
    { raw: info },
  )
    .toColourspace('rgb16')
    .png()
    .toBuffer();
  return withProfile(deep, (await sharp(tagged).metadata()).icc);
}

test.each([
  ['p3.png', () => opaque(COLOUR).withIccProfile('p3').png(), 0.5],
  ['deep-p3.png', () => deepWithProfile('p3'), 0.5],
  ['deep-srgb.png', () => deepWithProfile('srgb'), 0.05],
  ['cmyk.tif', () => opaque(COLOUR).withIccProfile('cmyk').toColourspace('cmyk').tiff({ compression: 'lzw' }), 10],
  ['cmyk.jpg', () => opaque(COLOUR).toColourspace('cmyk').jpeg({ quality: 98 }), 10],
])('%s is converted to sRGB', async (name, file, tolerance) => {
  expect(meanDifference(await levelsOf(await save(name, await file())), COLOUR.data)).toBeLessThan(tolerance);
});

test.each([
  ['dark', 255],
  ['light', 0],
])('with %s ink, colour hidden under transparency counts for nothing', async (ink, bare) => {
  const picture = (hidden) =>
    imageOf(pixelsOf(700, 600, (x, y) => (patchAt(x, y) < 5 ? [90, 9 * patchAt(x, y), 140] : hidden(x, y)))).png();
  const flat = await rowOf(
    await save(
      'flat.png',
      picture(() => bare),
    ),
    { ink },
  );
  expect(
    await rowOf(
      await save(
        'hiding.png',
        picture((x, y) => [x & 255, y & 255, 77, 0]),
      ),
      { ink },
    ),
  ).toEqual(flat);
});

describe.runIf(hasReference)('the reference images', () => {
  test('all of PngSuite is measured, and an interlaced file the same as its twin', async () => {
    const names = readdirSync(`${REFERENCE}/pngsuite`).filter((name) => name.endsWith('.png'));
    const rows = {};
    for (const name of names) rows[name] = await rowOf(`${REFERENCE}/pngsuite/${name}`);
    const interlaced = names.filter((name) => /^(bas|s\d\d)i/.test(name));
    expect([names.length, interlaced.length]).toEqual([161, 33]);
    for (const name of interlaced) expect(rows[name], name).toEqual(rows[`${name.slice(0, 3)}n${name.slice(4)}`]);
  });

  test('a photo reads upright in all eight orientations', async () => {
    const small = async (n) => {
      const image = await readImage(`${REFERENCE}/exif/Landscape_${n}.jpg`);
      expect([image.width, image.height]).toEqual([1800, 1200]);
      return (await toPixels(image, { width: 90, height: 60 })).data;
    };
    for (let n = 2; n <= 8; n++) expect(meanDifference(await small(n), await small(1))).toBeLessThan(2);
  });
});
