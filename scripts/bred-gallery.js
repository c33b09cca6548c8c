// Makes the pictures of the artists' guide: a family, bred again from its picks, and a wall from one run.
import { rmSync } from 'node:fs';
import sharp from 'sharp';
import { rasterise } from 'bowerbird';
import { Family, RunFolder, evolve } from 'bowerbird/node';

const SIDE = 300;
const WALL = '#e4dfd4';
/** For each brood after the first, its parents and then the children that are shown. */
const BROODS = [
  { picks: ['1-1', '1-2', '1-5'], shown: ['2-10', '2-7', '2-12'] },
  { picks: ['2-7', '2-10'], shown: ['3-6', '3-8', '3-2', '3-9'] },
  { picks: ['3-6', '3-8'], shown: ['4-3', '4-4', '4-8', '4-6'] },
];
/** Places in the run's list of elites. */
const HUNG = [11, 35, 0, 22, 33, 6, 20, 3, 28, 9, 17, 10, 36, 15, 8, 31, 2, 16, 5, 24, 12, 39, 27, 32];

async function hang(pictures, path) {
  const tiles = pictures.map((picture) =>
    picture.resize(SIDE, SIDE, { fit: 'contain', background: WALL }).png().toBuffer(),
  );
  await sharp(await Promise.all(tiles), { join: { across: 6, shim: 18, background: WALL } })
    .extend({ top: 18, bottom: 18, left: 18, right: 18, background: WALL })
    .flatten({ background: WALL })
    .webp({ quality: 82, smartSubsample: true })
    .toFile(path);
}

rmSync('runs/gallery/family', { recursive: true, force: true });
const family = await Family.create('runs/gallery/family', 'creature', { seed: 7 });
for (const { picks } of BROODS) await family.breed(picks);
const members = BROODS.flatMap(({ picks, shown }) => [...picks, ...shown]);
await hang(
  members.map((name) => sharp(family.path(name, 'png'))),
  'docs/images/family.webp',
);

const settings = { breed: true, stray: 0.5, search: 'archive', cells: 7, objective: 'gcf=7', generations: 12, seed: 1 };
const run = await RunFolder.openOrCreate('runs/gallery/wall', settings);
await evolve(run, { report: false });
const paintings = HUNG.map(async (place) => {
  const { drawing, recipe } = await run.elite(run.elites[place].cell);
  const { data, ...size } = rasterise(drawing, 2 * SIDE, recipe.style);
  return sharp(data, { raw: { ...size, channels: 4 } });
});
await hang(await Promise.all(paintings), 'docs/images/wall.webp');
