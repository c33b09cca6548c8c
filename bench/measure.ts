import { linkSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { measure } from '../src/critic/critic.js';
import { rasterise } from '../src/drawing/raster.js';
import { Random } from '../src/math/random.js';
import { readImage, toPixels, toSharp } from '../src/node/images.js';
import { measureFile, measureSettings } from '../src/node/measure-file.js';
import { draw } from '../src/recipe/draw.js';
import { crabRecipe } from '../src/recipe/recipe.js';
import { SCRATCH, bowerbird } from './cli.js';
import { milliseconds, report, timeOnce } from './timing.js';

const COUNT = 1000;
const DISTINCT = 20;
const MEASURES = 'bfl,rrz,frd';

/** One megapixel with grain, so that, as in a photo, no two neighbours are equal and no kernel can skip any. */
async function grainyPicture(seed: number): Promise<ReturnType<typeof toSharp>> {
  const pixels = rasterise(await draw(crabRecipe({ preset: 'blossom', seed })), 1000);
  const random = Random.of(seed, 'grain');
  for (let i = 0; i < pixels.data.length; i++) pixels.data[i] = pixels.data[i] * 0.9 + random.integer(0, 16);
  return toSharp(pixels);
}

for (const format of ['jpg', 'png']) {
  const files = Array.from({ length: COUNT }, (_, i) =>
    join(SCRATCH, format, i < COUNT / 5 ? 'some' : '', `${i}.${format}`),
  );
  mkdirSync(join(SCRATCH, format, 'some'), { recursive: true });
  for (const [i, file] of files.entries()) {
    if (i < DISTINCT) await (await grainyPicture(i)).toFile(file);
    else linkSync(files[i % DISTINCT], file);
  }

  const settings = measureSettings.parse({ measures: MEASURES });
  const spent = { decoding: 0, measuring: 0, whole: 0 };
  for (const file of files) {
    spent.decoding += await timeOnce(() => sharp(file).resize(512, 512, { fit: 'inside' }).raw().toBuffer());
    const pixels = await toPixels(await readImage(file), { width: 512, height: 512 });
    spent.measuring += await timeOnce(() => measure(pixels, MEASURES));
    spent.whole += await timeOnce(() => measureFile(file, settings));
  }
  const detail = (time: number): string => milliseconds(time / COUNT, spent.decoding / COUNT);
  report(
    `${format}: BFL, RRZ and FRD / sharp's decoding and shrinking`,
    spent.measuring / spent.decoding,
    ['at most', 0.5],
    detail(spent.measuring),
  );
  report(`${format}: a whole row / the same`, spent.whole / spent.decoding, ['at most', 1.5], detail(spent.whole));

  const [few, all] = [`${format}/some`, format].map((folder) =>
    bowerbird(`measure ${folder} --csv --measures ${MEASURES}`),
  );
  report(
    `${format}: memory for 1,000 files / for 200`,
    all / few,
    ['at most', 1.2],
    `${all.toFixed(0)} against ${few.toFixed(0)} MB`,
  );
}
