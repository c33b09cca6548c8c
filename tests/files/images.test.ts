import { readdirSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { findInk } from '../../src/critic/ink.js';
import { readPhoto } from '../../src/files/colour-files.js';
import { readImage, toPixels } from '../../src/files/images.js';
import { measureFile, measureSettings } from '../../src/operations/measure-file.js';
import { plainResize } from '../critic/plain-resize.js';
import { sandbox } from '../support/cli.js';
import { bmp16Of, bmpOf, imageOf, palettePngOf, tiff32Of, withProfile } from '../support/image-files.js';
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
  return row;
}

async function levelsOf(path) {
  const image = await readImage(path);
  return toPixels(image, image).data;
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
    'really-a-bmp.png': bmpOf(pixels),
    'really-a-png.bmp': opaque(pixels).png(),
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

const CASES = 'tests/files/cases';
const greysOf = async (path) => [...(await levelsOf(path)).filter((_, i) => i % 4 === 0)];

test.each([
  ['grey-float.tif', 'grey.png', 0.8],
  ['grey-half-float.tif', 'grey.png', 0],
  ['grey-32-bit.tif', 'grey.png', 0],
  ['colour-float.tif', 'colour.png', 0],
  ['p3-float.tif', 'colour.png', 1],
  ['lab.tif', 'colour.png', 5],
  ['lab-16-bit.tif', 'colour.png', 1],
  ['odd-scan-header.jpg', 'colour.png', 3],
  ['stray-bytes.jpg', 'colour.png', 3],
  ['phone.heic', 'colour.png', 3],
  ['p3.heic', 'colour.png', 3],
  ['os2.bmp', 'colour.png', 0],
  ['os2-palette.bmp', 'colour.png', 0],
])('%s reads as %s', async (name, twin, tolerance) => {
  const [levels, expected] = await Promise.all([name, twin].map((file) => levelsOf(`${CASES}/${file}`)));
  expect(levels).toHaveLength(expected.length);
  expect(meanDifference(levels, expected)).toBeLessThanOrEqual(tolerance);
});

test('a float TIFF keeps its alpha, a signed one is refused as such, and gAMA is ignored', async () => {
  expect([...(await readImage(`${CASES}/half-clear-float.tif`)).data.subarray(0, 4)]).toEqual([40, 120, 200, 128]);
  await expect(readImage(`${CASES}/signed.tif`)).rejects.toThrow('is a TIFF of signed levels');
  expect((await greysOf(`${CASES}/gamma-1.png`))[0]).toBe(55);
});

test.each([
  [Float32Array.of(-0.05, 0.2, 1.1, NaN), [0, 51, 255, 0], undefined],
  [Float32Array.of(0, 51, 200), [0, 51, 200], 'levels from 0 to 255 were taken as black to white'],
  [Uint32Array.of(0, 51 * 257, 65535), [0, 51, 255], 'levels from 0 to 65535 were taken as black to white'],
  [Float32Array.of(-2, 0, 8), [0, 51, 255], 'levels from -2 to 8 were taken as black to white'],
])('a 32-bit TIFF of %s is read on the scale that it uses', async (levels, greys, note) => {
  const path = await save('scale.tif', tiff32Of(levels));
  expect(await greysOf(path)).toEqual(greys);
  expect((await readImage(path)).note).toBe(note);
});

test.each([
  ['555', [0x7fff, 0x4000], undefined],
  ['565', [0xffff, 0x8000], [0xf800, 0x7e0, 0x1f, 0]],
  ['1555', [0xffff, 0xc000], [0x7c00, 0x3e0, 0x1f, 0x8000]],
])('a %s BMP reaches full white, and is opaque', async (_, pixels, masks) => {
  const { data } = await readImage(await save('16.bmp', bmp16Of(pixels, masks)));
  expect([...data]).toEqual([255, 255, 255, 255, Math.round((16 / 31) * 255), 0, 0, 255]);
});

test.each([false, true])(
  'stray bytes leave a JPEG as it is, and hide no damage (progressive: %s)',
  async (progressive) => {
    const jpeg = await opaque(COLOUR).jpeg({ progressive }).toBuffer();
    const [tables, end] = [jpeg.indexOf('ffc4', 0, 'hex'), jpeg.subarray(-2)];
    const stray = Buffer.concat([
      jpeg.subarray(0, tables),
      Buffer.of(1, 2, 3),
      jpeg.subarray(tables, -2),
      Buffer.alloc(40),
      end,
    ]);
    expect(
      meanDifference(await levelsOf(await save('stray.jpg', stray)), await levelsOf(await save('sound.jpg', jpeg))),
    ).toBe(0);
    const half = stray.subarray(0, stray.length >> 1);
    for (const cut of [half, Buffer.concat([half, end])]) {
      await expect(readImage(await save('cut.jpg', cut))).rejects.toThrow('damaged or cut short');
    }
  },
);

test("a photo's small copy never changes, since recipes know it by its hash", async () => {
  const { width, height, rgb } = await readPhoto(await save('photo.png', opaque(COLOUR).png()));
  const expected = plainResize({ ...COLOUR, channels: 4 }, { width: 384, height: 244 }, 255).filter(
    (_, i) => i % 4 < 3,
  );
  expect([width, height]).toEqual([384, 244]);
  expect(Buffer.from(rgb, 'base64').equals(expected)).toBe(true);
});

describe.runIf(hasReference)('the reference images', () => {
  test("Table 1's paintings have light ink, and photos with no plain ground have dark", async () => {
    const light = [];
    for (const folder of ['table1', 'photos']) {
      for (const name of readdirSync(`${REFERENCE}/${folder}`).filter((name) => /png|bmp/.test(name))) {
        if (findInk(await readImage(`${REFERENCE}/${folder}/${name}`)) === 'light') light.push(name);
      }
    }
    expect(light.filter((name) => !name.startsWith('hubble'))).toEqual(['a.bmp', 'b.bmp', 'c.bmp', 'd.bmp']);
  });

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
      return toPixels(image, { width: 90, height: 60 }).data;
    };
    for (let n = 2; n <= 8; n++) expect(meanDifference(await small(n), await small(1))).toBeLessThan(2);
  });
});
