// How like their photos portraits are, and what they cost. PHOTOS names a folder of other photos.
import { resolve } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { correlation } from '../src/math/statistics.js';
import { findImages } from '../src/operations/find-images.js';
import { SCRATCH, bowerbird } from './cli.js';
import { median, milliseconds, report } from './timing.js';

// Otherwise a file that is written again can be read as it was before.
sharp.cache(false);

const files = (await findImages([process.env.PHOTOS ?? 'examples/photos'])).map((file) => resolve(file));

async function greys(picture: Sharp, side: number): Promise<Buffer> {
  return picture.flatten({ background: 'white' }).resize(side, side, { fit: 'fill' }).greyscale().raw().toBuffer();
}

async function correlationWith(photo: string, made: string, side: number): Promise<number> {
  const [wanted, painted] = await Promise.all([photo, `${SCRATCH}/${made}`].map((file) => greys(sharp(file), side)));
  return correlation(Array.from(wanted, (level, i) => [level, painted[i]])) ?? 0;
}

const costs: number[][] = [];
for (const [i, file] of files.entries()) {
  const { elapsed } = bowerbird(`paint --picture ${file} --seed ${701 + i} -o portrait.png --force`);
  costs.push([elapsed, bowerbird(`render ${resolve('examples/wide.json')} -o wide.png --force`).elapsed]);
  bowerbird(`paint --picture ${file} --preset scribble --seed ${701 + i} --pens 1 -o plot.svg --force`);
  report('r at 64 px', await correlationWith(file, 'portrait.png', 64), ['at least', 0.96], file);
  report('r at 128 px', await correlationWith(file, 'portrait.png', 128), ['at least', 0.9], file);
  report('r of a plot at 64 px', await correlationWith(file, 'plot.svg', 64), ['at least', 0.9], file);
}
const [painting, rendering] = [0, 1].map((side) => median(costs.map((pair) => pair[side])));
report('a portrait / render wide.json', painting / rendering, ['at most', 6], milliseconds(painting, rendering));
