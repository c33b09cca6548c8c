// Makes the README's pictures from the recipes in examples/.
import sharp from 'sharp';
import { rasterise } from 'bowerbird';
import { openArtwork } from 'bowerbird/node';

const SIDE = 640;
const TILES = 'thicket enso peonies gilt regatta cursive corona ribbons beach galaxy tide wide'.split(' ');
const BANNER = ['enso', 'thicket', 'peonies', 'gilt'];
const WEBP = { quality: 85, smartSubsample: true };

const tiles = {};
for (const name of TILES) {
  const { recipe, drawing } = await openArtwork(`examples/${name}.json`);
  const { data, ...size } = rasterise(drawing, { width: 2 * SIDE, height: 2 * SIDE, fit: 'cover' }, recipe.style);
  const tile = sharp(data, { raw: { ...size, channels: 4 } })
    .resize(SIDE)
    .removeAlpha();
  tiles[name] = await tile.png().toBuffer();
  await tile.webp(WEBP).toFile(`docs/images/${name}.webp`);
}

const banner = sharp(
  BANNER.map((name) => tiles[name]),
  { join: { across: BANNER.length } },
);
await banner.webp(WEBP).toFile('docs/images/banner.webp');
