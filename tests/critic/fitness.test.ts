import sharp from 'sharp';
import { expect, test } from 'vitest';
import { measure } from '../../src/critic/critic.js';
import { rasterise } from '../../src/media/easel.js';
import { Workspace } from '../../src/kernels/workspace.js';
import { readImage, toPixels } from '../../src/files/images.js';
import { inkOf, pixelsOf, scatter } from '../support/pictures.js';
import { REFERENCE, hasReference } from '../support/reference.js';

const judgeInk = (inkAt) =>
  measure(
    pixelsOf(256, 256, (x, y) => 255 - inkAt(x, y)),
    ['fitness'],
  );

/** Figures are coverage, IC, t0, t1, PC and fitness, and must hold to the digits given. */
function expectFigures(scores, figures) {
  ['coverage', 'ic', 't0', 't1', 'pc', 'fitness'].forEach((name, i) => {
    const figure = figures.split(' ')[i];
    if (figure !== '?') {
      expect([name, scores[name]?.toFixed(figure.split('.')[1]?.length) ?? 'none']).toEqual([name, figure]);
    }
  });
}

// The figures were checked against the authors' own evaluator.
test.each([
  ['x xor y', (x, y) => x ^ y, '0.500000 0.265602 0.15063484 0.18712850 0.07195525 103.691'],
  [
    'a quadratic scatter',
    (x, y) => ((x * x + 3 * y * y + x * y) % 251 > 200 ? 255 : 0),
    '0.197876 4.544687 0.03728018 0.04046146 0.00945758 580.534',
  ],
  [
    'a disc',
    (x, y) => ((x - 128) ** 2 + (y - 128) ** 2 <= 400 ? 255 : 0),
    '0.019180 0.027047 0.16153275 0.23531211 0.09927276 38.470',
  ],
  [
    'checks',
    (x, y) => (((x >> 2) + (y >> 2)) % 2 ? 255 : 0),
    '0.500000 0.048872 0.01544342 0.01544342 0.00147866 133.051',
  ],
  [
    'rings',
    (x, y) => (Math.floor(Math.sqrt((x - 100) ** 2 + (y - 140) ** 2) / 6) % 2 ? 0 : 255),
    '0.501541 ? 0.01419067 0.01407719 none 0.000',
  ],
  ['a bare canvas', () => 0, '0.000000 0.000000 none none none 0.000'],
  ['full ink', () => 255, '1.000000 0.000000 none none none 100.000'],
])('%s has the known fitness and parts', (_, inkAt, figures) => {
  const { scores, note } = judgeInk(inkAt);
  expectFigures(scores, figures);
  expect(note?.startsWith('no PC') ?? false).toBe(figures.includes('none'));
});

test.runIf(hasReference).each([
  ['a', '0.276951 0.069558 0.09099287 0.14665448 0.05609960 101.240'],
  ['b', '0.155298 0.403607 0.04965316 0.07452865 0.02500326 116.142'],
  ['c', '0.123831 0.804420 0.04746963 0.05812400 0.01751517 145.927'],
  ['d', '0.182189 4.427795 0.05696417 0.06098079 0.01479372 399.302'],
])("image %s of the paper's Table 1 has the known fitness and parts", async (name, figures) => {
  const pixels = toPixels(await readImage(`${REFERENCE}/table1/${name}.bmp`), { width: 256, height: 256 }, 'light');
  expectFigures(measure(pixels, ['fitness'], 'light').scores, figures);
});

test("the JPEG kernel gives libjpeg's pixels and file size", async () => {
  const workspace = new Workspace();
  const [image, decoded] = [0, 1].map(() => workspace.take(Uint8Array, 65536));
  image.set(inkOf(rasterise(scatter(2, 2000), 256)));
  const bytes = workspace.kernels.jpegRoundTrip(image.byteOffset, decoded.byteOffset);

  const file = await sharp(image, { raw: { width: 256, height: 256, channels: 1 } })
    .toColourspace('b-w')
    .jpeg({ quality: 75, optimiseCoding: false })
    .toBuffer();
  const jfifHeader = 18; // sharp leaves it out.
  expect(bytes).toBe(file.length + jfifHeader);
  expect((await sharp(file).greyscale().raw().toBuffer()).equals(decoded)).toBe(true);
});

test('fitness refuses pixels of another size', () => {
  expect(() =>
    measure(
      pixelsOf(10, 20, () => 0),
      ['fitness'],
    ),
  ).toThrow('10 x 20, but fitness needs 256 x 256');
});

test('luminance is exact for every colour', () => {
  const workspace = new Workspace();
  const pixels = workspace.take(Uint32Array, 65536);
  const levels = workspace.take(Uint8Array, 65536);
  let wrong = 0;
  for (let blue = 0; blue < 256; blue++) {
    for (let i = 0; i < 65536; i++) pixels[i] = 0xff000000 | (blue << 16) | i;
    workspace.kernels.writeLuminance(pixels.byteOffset, levels.byteOffset, 65536, 0);
    for (let i = 0; i < 65536; i++) {
      if (levels[i] !== Math.floor((2126 * (i & 255) + 7152 * (i >> 8) + 722 * blue + 5000) / 10000)) wrong++;
    }
  }
  expect(wrong).toBe(0);
});
