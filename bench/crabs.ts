import sharp from 'sharp';
import { measureDrawing } from '../src/critic/critic.js';
import { type Drawing, sliceMarks } from '../src/drawing/drawing.js';
import { rasterise } from '../src/media/easel.js';
import { toSharp } from '../src/files/images.js';
import { draw } from '../src/recipe/draw.js';
import { crabRecipe } from '../src/recipe/recipe.js';
import { paintOnCanvas } from './baselines.js';
import { bowerbird } from './cli.js';
import { milliseconds, report, time } from './timing.js';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const paper = (seed: number): Promise<Drawing> => draw(crabRecipe({ preset: 'paper', seed }));

const pictures = await Promise.all(
  SEEDS.map(async (seed) =>
    toSharp(rasterise(await paper(seed), 512))
      .raw()
      .toBuffer(),
  ),
);
const encoding = await time(async () => {
  for (const picture of pictures) {
    await sharp(picture, { raw: { width: 512, height: 512, channels: 3 } })
      .png()
      .toBuffer();
  }
});
const making = await time(async () => {
  for (const seed of SEEDS) measureDrawing(await paper(seed), ['bfl', 'rrz', 'frd'], { width: 512, height: 512 });
});
report(
  "a paper picture and its three measures / sharp's PNG",
  making / encoding,
  ['at most', 1],
  milliseconds(making / SEEDS.length, encoding / SEEDS.length),
);

const beach = (burrows: number, territorial: boolean = false): Promise<Drawing> =>
  draw(crabRecipe({ preset: 'tide', aspect: 1, burrows, territorial, seed: 1 }));
const crowd = await beach(3600);
const million = { ...crowd, marks: sliceMarks(crowd.marks, 0, 1e6) };
const [canvas, ours] = [
  await time(() => paintOnCanvas(million, 4096), 1),
  await time(() => rasterise(million, 4096), 3),
];
report(
  `@napi-rs/canvas / ours, ${million.marks.x.length} marks at 4096 px`,
  canvas / ours,
  ['at least', 2],
  milliseconds(canvas, ours),
);

for (const territorial of [false, true]) {
  const [few, many] = [await time(() => beach(1000, territorial)), await time(() => beach(10_000, territorial))];
  report(
    `10,000 burrows / 1,000${territorial ? ', territorial' : ''}`,
    many / few,
    ['at most', 12],
    milliseconds(many, few),
  );
}

report(
  'MB for an A1 print at 300 DPI',
  bowerbird('crabs -o a1.png --seed 1 --paper A1 --dpi 300').memory,
  ['at most', 1000],
  'peak of the process',
);
const [short, long] = [2, 40].map(
  (seconds) => bowerbird(`crabs -o ${seconds}.mp4 --seed 1 --size 720 --duration ${seconds}`).memory,
);
report(
  'memory for a film of 40 s / of 2 s',
  long / short,
  ['at most', 1.2],
  `${long.toFixed(0)} against ${short.toFixed(0)} MB, without ffmpeg's`,
);
