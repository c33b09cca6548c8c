// Makes the README's pictures from the recipes in examples/.
import { execFileSync } from 'node:child_process';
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

const run = (program, words) => execFileSync(program, words.split(' '), { stdio: 'inherit' });
const paint = (words) =>
  run(process.execPath, `dist/cli/main.js paint --picture examples/photos/grace-hopper.jpg --seed 1 --force ${words}`);

const portraits = [];
for (const preset of ['portrait', 'watercolour', 'scribble']) {
  paint(`--preset ${preset} -o runs/gallery/${preset}.png`);
  portraits.push(await sharp(`runs/gallery/${preset}.png`).resize(SIDE).toBuffer());
}
await sharp(portraits, { join: { across: 3 } })
  .webp(WEBP)
  .toFile('docs/images/portraits.webp');

paint('--preset watercolour --size 360 --duration 6 --fps 12 -o runs/gallery/film.mp4');
run('ffmpeg', '-v error -y -i runs/gallery/film.mp4 -loop 0 -quality 60 docs/images/portrait-film.webp');
