// Painting, films, pages, tastes and breeding through each interface, on a small input and on ten times that.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type PaintingSettings, draw, paintingRecipe } from '../src/index.js';
import {
  type ExportOptions,
  exportArtwork,
  learnFromFiles,
  measureFiles,
  readPhoto,
  supplies,
} from '../src/node/index.js';
import { timeInPhysics } from './baselines.js';
import { SCRATCH } from './cli.js';
import { grainyPicture } from './pictures.js';
import { timeOnce } from './timing.js';
import { compare, compareRun, flagsOf, warmStudio } from './ways.js';

await using server = await warmStudio();
const SEED = 77;
const PHOTO = join(SCRATCH, 'photo.jpg');
await (await grainyPicture(SEED, 1000)).toFile(PHOTO);

/** The ways to paint and export one picture. */
async function painting(
  settings: PaintingSettings,
  format: string,
  page: ExportOptions,
): Promise<Parameters<typeof compare>[2]> {
  const hasPhoto = settings.preset === 'portrait';
  const recipe = paintingRecipe({ ...settings, picture: hasPhoto ? await readPhoto(PHOTO) : undefined });
  const path = join(SCRATCH, `painting.${format}`);
  return {
    library: async () =>
      exportArtwork({ recipe, drawing: await draw(recipe, supplies()) }, path, { ...page, force: true }),
    cli: `paint -o ${path} --force ${flagsOf({ ...settings, ...page, ...(hasPhoto && { picture: PHOTO }) })}`,
    studio: () => server.call('/api/export', JSON.stringify({ recipe, format, settings: page })),
  };
}

for (const [preset, usual] of [
  ['cursive', 60],
  ['portrait', 140],
] as const) {
  for (const seconds of [usual, 10 * usual]) {
    const ways = await painting({ preset, seconds, seed: SEED }, 'png', { size: 1024 });
    await compare(`${preset}, ${seconds} s / its physics`, await timeInPhysics(async () => ways.library()), ways);
  }
}

const piece = { preset: 'regatta', seed: SEED } as const;
for (const size of [1024, 3238]) {
  const flat = await timeOnce((await painting({ ...piece, medium: 'flat' }, 'png', { size })).library);
  for (const medium of ['ink', 'wash', 'enamel', 'line', 'sand']) {
    await compare(`${medium}, ${size} px / flat`, flat, await painting({ ...piece, medium }, 'png', { size }));
  }
}

for (const duration of [2, 20]) {
  const ways = await painting(piece, 'mp4', { duration, size: 540 });
  await ways.library();
  const again = [
    '-v',
    'error',
    '-i',
    join(SCRATCH, 'painting.mp4'),
    ...'-c:v libx264 -preset veryfast -crf 16 -f null -'.split(' '),
  ];
  await compare(
    `a film of ${duration} s / ffmpeg encoding it again`,
    await timeOnce(() => execFileSync('ffmpeg', again)),
    ways,
  );
}

for (const seconds of [30, 300]) {
  const still = await timeOnce((await painting({ ...piece, seconds }, 'png', { size: 1600 })).library);
  await compare(`a page, ${seconds} s / its PNG`, still, await painting({ ...piece, seconds }, 'html', {}));
}

const measuring = (files: string[], measures: string) => () => Array.fromAsync(measureFiles(files, { measures }));
for (const side of [650, 2048]) {
  const file = join(SCRATCH, `grainy-${side}.jpg`);
  await (await grainyPicture(SEED, side)).toFile(file);
  await compare(`the Toolbox's measures, ${side} px / our own`, await timeOnce(measuring([file], 'all')), {
    library: measuring([file], 'toolbox'),
    cli: `measure ${file} --measures toolbox`,
  });
}

mkdirSync(join(SCRATCH, 'rated'));
const rated = Array.from({ length: 100 }, (_, i) => ({ file: join(SCRATCH, 'rated', `${i}.png`), rating: i % 5 }));
for (const [i, { file }] of rated.entries()) await (await grainyPicture(i, 256)).toFile(file);
for (const some of [rated.slice(0, 10), rated]) {
  writeFileSync(join(SCRATCH, 'ratings.csv'), some.map(({ file, rating }) => `${file},${rating}`).join('\n'));
  const alone = await timeOnce(
    measuring(
      some.map(({ file }) => file),
      'all,toolbox',
    ),
  );
  await compare(`a taste from ${some.length} pictures / measuring them`, alone, {
    library: () => learnFromFiles(some),
    cli: 'taste ratings.csv -o taste.json --force',
  });
}

for (const generations of [1, 10]) {
  const settings = { preset: 'enso', breed: true, population: 8, generations, seed: SEED } as const;
  await compareRun(`${8 * generations} bred creatures`, settings, server.call);
}
