// Makes the README's pictures from the recipes in examples/.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import sharp from 'sharp';
import { rasterise } from 'bowerbird';
import { openArtwork } from 'bowerbird/node';

const SIDE = 640;
const BANNER = ['nocturne', 'wide', 'tripod', 'shore'];

// hexapod.json is there for the benchmarks.
const tiles = {};
for (const file of readdirSync('examples').filter((name) => name.endsWith('.json') && name !== 'hexapod.json')) {
  const { drawing } = await openArtwork(`examples/${file}`);
  const { data, ...size } = rasterise(drawing, { width: 2 * SIDE, height: 2 * SIDE, fit: 'cover' });
  const tile = sharp(data, { raw: { ...size, channels: 4 } })
    .resize(SIDE)
    .removeAlpha();
  tiles[parse(file).name] = await tile.png().toBuffer();
  await tile.webp({ quality: 85, smartSubsample: true }).toFile(`docs/images/${parse(file).name}.webp`);
}

const banner = sharp(
  BANNER.map((name) => tiles[name]),
  { join: { across: BANNER.length } },
);
await banner.webp({ quality: 85, smartSubsample: true }).toFile('docs/images/banner.webp');
