// Each main job through the library, the CLI and the studio's server, on a small input and on ten times that.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { crabRecipe, draw, evaluate } from '../src/index.js';
import { RunFolder, evolve, exportArtwork, measureFiles, supplies } from '../src/node/index.js';
import { plainFractalCode } from '../tests/critic/plain-fractal.js';
import { plainDimension, plainRrz } from '../tests/critic/plain-measures.js';
import { logIn } from '../tests/support/login.js';
import { inkOf } from '../tests/support/pictures.js';
import { paintOnCanvas, timeInPhysics } from './baselines.js';
import { SCRATCH, bowerbird, serving } from './cli.js';
import { timeOnce } from './timing.js';

const studio = await serving('studio --port 0', 'stdout');
const { url, cookie } = await logIn(studio.said);
const call = async (path: string, body?: BodyInit): Promise<Buffer> => {
  const response = await fetch(url + path, { headers: { cookie }, method: body ? 'POST' : 'GET', body });
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
};

async function compare(
  what: string,
  baseline: number,
  ways: Record<'library' | 'CLI' | 'studio', () => unknown>,
): Promise<void> {
  const figures: string[] = [];
  for (const [name, work] of Object.entries(ways)) {
    const spent = await timeOnce(work);
    figures.push(`${name} ${(spent / baseline).toPrecision(3)} (${spent.toFixed(0)} ms)`);
  }
  console.log(`       ${what} (${baseline.toFixed(0)} ms): ${figures.join(', ')}`);
}

// The studio is long-lived, so its threads are warm when a user comes to it.
await call('/api/export', JSON.stringify({ recipe: crabRecipe({ seed: 1 }), format: 'png', settings: { size: 64 } }));

for (const burrows of [40, 400]) {
  const recipe = crabRecipe({ preset: 'shore', aspect: 1, burrows, seed: 77 });
  const drawing = await draw(recipe);
  await compare(
    `a PNG of ${burrows} burrows / @napi-rs/canvas`,
    await timeOnce(() => paintOnCanvas(drawing, 2048).toBuffer('image/png')),
    {
      library: async () => exportArtwork({ recipe, drawing: await draw(recipe) }, join(SCRATCH, `${burrows}.png`)),
      CLI: () => bowerbird(`crabs -o cli-${burrows}.png --preset shore --aspect 1 --burrows ${burrows} --seed 77`),
      studio: () => call('/api/export', JSON.stringify({ recipe, format: 'png', settings: {} })),
    },
  );
}

// The plain twins do the same work on every picture, so they are timed once, and on three measures of the 13 only.
const { data } = await sharp(join(SCRATCH, '40.png'))
  .resize(256)
  .ensureAlpha()
  .raw()
  .toBuffer({ resolveWithObject: true });
const pixels = { width: 256, height: 256, data };
const twins = await timeOnce(() => [
  plainFractalCode(inkOf(pixels)),
  plainRrz(pixels),
  plainDimension(pixels, (red: number) => red < 128),
]);
for (const side of [650, 2048]) {
  const file = join(SCRATCH, `${side}.jpg`);
  await sharp(join(SCRATCH, '40.png')).resize(side).toFile(file);
  await compare(`all measures of ${side} x ${side} / plain twins of three`, twins, {
    library: () => measureFiles([file], { measures: 'all' }).next(),
    CLI: () => bowerbird(`measure ${file} --measures all`),
    studio: () => call('/pictures/measure?name=picture.jpg', readFileSync(file)),
  });
}

for (const seconds of [24, 240]) {
  const settings = {
    body: 'quadruped',
    brush: 'dry',
    palette: 'lagoon',
    generations: 1,
    population: 16,
    seconds,
    seed: 77,
  } as const;
  const create = (name: string): Promise<RunFolder> => RunFolder.create(join(SCRATCH, `${name}-${seconds}`), settings);
  const inThisThread = async (): Promise<void> =>
    evolve(await create('alone'), { report: false, evaluator: (job) => evaluate(job, supplies()) });
  await compare(
    `16 quadrupeds for ${seconds} s / their physics on all cores`,
    (await timeInPhysics(inThisThread)) / availableParallelism(),
    {
      library: async () => evolve(await create('library')),
      CLI: () =>
        bowerbird(
          `evolve ${Object.entries(settings)
            .map(([key, value]) => `--${key} ${value}`)
            .join(' ')}`,
        ),
      async studio() {
        await call('/api/runs', JSON.stringify({ name: `studio ${seconds}`, settings }));
        while (!String(await call(`/api/run?run=studio ${seconds}`)).includes('"finished"')) await sleep(100);
      },
    },
  );
}
await studio.stop();
