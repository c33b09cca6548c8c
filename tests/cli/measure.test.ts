import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { drawColony, measureColony } from '../../src/crabs/guide.js';
import { measure } from '../../src/critic/critic.js';
import { readRecipe } from '../../src/operations/artworks.js';
import { sandbox } from '../support/cli.js';
import { bmpOf, imageOf, withClaimedSize } from '../support/image-files.js';
import { pixelsOf } from '../support/pictures.js';

const { at, run, ok } = sandbox();
const PIXELS = pixelsOf(640, 480, (x, y) => [(x * y) >> 11, (x ^ y) & 255, (x + y) >> 3]);
const NAMES = ['tree/2.png', 'tree/10.png', 'tree/a "quoted", name.PNG', 'tree/deep/er/café.JPG', 'tree/z.webp'];

function put(name, bytes) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), bytes);
}

let png;
beforeAll(async () => {
  png = await imageOf(PIXELS).png().toBuffer();
  for (const name of [...NAMES, '=1+1.png', 'tree/.hidden/x.png']) put(name, png);
  for (const name of ['tree/notes.txt', 'tree/._2.png']) put(name, 'no picture');
  symlinkSync('..', at('tree/deep/loop'));
});

test('a tree gives its pictures in order of name, on any number of threads, with the default measures', async () => {
  const output = await ok('measure tree --json --workers 2');
  const rows = JSON.parse(output);
  expect(rows.map(({ file }) => file)).toEqual(NAMES);
  expect(Object.keys(rows[0]).join()).toBe(
    'file,width,height,measured_width,measured_height,ink,fitness,coverage,ic,pc,t0,t1,bfl,rrz,dimension,frd',
  );
  expect(await ok('measure tree --json --workers 1')).toBe(output);
});

test('the Toolbox takes a picture at its own size, whatever --resize says, and explains it', async () => {
  const [row] = JSON.parse(await ok('measure tree/2.png --measures toolbox,bfl --resize 64 --json --explain own'));
  expect(row).toMatchObject({ measured_width: 64, ...measure(PIXELS, 'toolbox').scores });
  expect(readdirSync(at('own/2.png-explained'))).toEqual(
    expect.arrayContaining([
      'measured.png',
      'own-size.png',
      'toolbox_edges-orientations.svg',
      'toolbox_fourier-redies.svg',
      'toolbox_fractal-2d.svg',
      'toolbox_phog-directions.svg',
    ]),
  );
});

test('CSV holds the same numbers as JSON, and a name that starts with = stays text', async () => {
  const words = 'measure =1+1.png tree --measures fourier_slope,bfl --workers 1';
  const [rows, objects] = [
    parse(await ok(`${words} --csv`), { columns: true }),
    JSON.parse(await ok(`${words} --json`)),
  ];
  expect(rows.map(({ file }) => file)).toEqual(["'=1+1.png", ...NAMES]);
  expect(objects[0].fourier_slope).toBeLessThan(0);
  expect(rows.map((row) => Number(row.fourier_slope))).toEqual(objects.map((object) => object.fourier_slope));
});

test.each([
  ['', 512, 384],
  [' --resize 100', 100, 75],
  [' --resize 2000', 640, 480],
  [' --resize none', 640, 480],
])('with "%s" a row gives the original size and %i x %i', async (flags, width, height) => {
  expect(JSON.parse(await ok(`measure tree/2.png --json${flags}`))).toMatchObject([
    { width: 640, height: 480, measured_width: width, measured_height: height },
  ]);
});

test('--measures all,toolbox gives every score of --list, and the table notes a degenerate one', async () => {
  put(
    'white.png',
    await imageOf(pixelsOf(1, 1, () => 255))
      .png()
      .toBuffer(),
  );
  const [row] = JSON.parse(await ok('measure white.png --measures all,toolbox --json'));
  expect(Object.keys(row).slice(6, -1)).toEqual(
    JSON.parse(await ok('measure --list --json')).map(({ score }) => score),
  );
  expect(await ok('measure white.png')).toMatch(
    /^file +size +measured +ink +fitness.*\nwhite.png +1x1 +1x1 +dark +0.0000 .* - .*no PC/,
  );
});

test('a bad file gets an error in its row, the others are measured, and the exit code is 1', async () => {
  const jpeg = await imageOf(PIXELS).jpeg().toBuffer();
  const hugeBmp = bmpOf(PIXELS);
  for (const offset of [18, 22]) hugeBmp.writeInt32LE(60_000, offset);
  const bad = {
    'cut.png': [png.subarray(0, png.length >> 1), 'damaged or cut short'],
    'cut.jpg': [jpeg.subarray(0, jpeg.length >> 1), 'damaged or cut short'],
    'cut.bmp': [bmpOf(PIXELS).subarray(0, 5000), 'damaged or cut short'],
    'cut.heic': [readFileSync('tests/files/cases/phone.heic').subarray(0, 500), 'damaged or cut short'],
    'empty.png': ['', 'is empty'],
    'text.png': ['hello', 'is not a PNG, JPEG'],
    'huge.png': [withClaimedSize(png, 60_000), 'is 60000 x 60000, which is over the limit of 100 megapixels'],
    'huge.bmp': [hugeBmp, 'is 60000 x 60000'],
  };
  for (const [name, [bytes]] of Object.entries(bad)) put(name, bytes);
  const { code, stdout } = await run(['measure', '--json', ...Object.keys(bad), 'absent.png', 'tree/2.png']);
  const causes = [...Object.values(bad).map(([, cause]) => cause), 'no such file'];
  expect(JSON.parse(stdout).map(({ error, frd }) => error ?? frd)).toEqual([
    ...causes.map((cause) => expect.stringContaining(cause)),
    expect.any(Number),
  ]);
  expect(code).toBe(1);
  expect((await run('measure tree/2.png --max-pixels 1000')).stdout).toContain('over the limit');
});

test('--explain saves what the critic saw, apart for files of one name, and overwrites nothing', async () => {
  put('other/2.png', png);
  await ok('measure tree/2.png other/2.png --explain seen');
  expect(readdirSync(at('seen'))).toEqual(['2.png-2-explained', '2.png-explained']);
  const files = readdirSync(at('seen/2.png-explained'));
  expect(files).toEqual(
    expect.arrayContaining([
      'fitness-edges.png',
      'fitness-fractal-2-passes.png',
      'fitness-fractal-4-passes.png',
      'bfl-histogram.svg',
      'rrz-gradients.svg',
      'frd-boxes.svg',
    ]),
  );
  for (const file of files) {
    expect((await sharp(at('seen/2.png-explained', file)).stats()).channels[0].stdev, file).toBeGreaterThan(1);
  }
  const [{ dimension }] = JSON.parse(await ok('measure tree/2.png --json'));
  expect(readFileSync(at('seen/2.png-explained/frd-boxes.svg'), 'utf8')).toContain(
    `fitted slope -${dimension.toFixed(3)}`,
  );
  expect(await run('measure tree/2.png --explain seen')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('exists already'),
  });
});

const rowsOf = async (words) => JSON.parse(await ok(`measure ${words} --json --workers 1`));

test('a print measures like its proof, and its row points to the recipe', async () => {
  await ok('crabs --preset shore --burrows 10 --seed 2 -o print.png');
  await ok('render print.png -o proof.json');
  const [print, proof] = await rowsOf('print.png proof.json');
  expect([print.width, proof.width]).toEqual([2048, 512]);
  expect(Math.abs(print.rrz - proof.rrz)).toBeLessThan(0.002);
  expect(Math.abs(print.bfl - proof.bfl)).toBeLessThan(0.01);
  expect([print.note, proof.note]).toEqual([expect.stringContaining('.json recipe'), undefined]);
});

test("a colony's recipe has its guide's scores, on any sand and in any shape", async () => {
  const file = resolve('examples/tide.json');
  const [row] = JSON.parse(await ok(['measure', file, '--measures', 'all', '--json']));
  const scores = measureColony(drawColony((await readRecipe(file)).settings), ['all']);
  expect(row).toMatchObject({ ...scores, ink: 'light', measured_width: 512, measured_height: 341 });
});

test("a run and its best's recipe have the scores that evolution gave, and a run in a tree is one row", async () => {
  await ok(
    'evolve --population 4 --seed 1 --seconds 5 --generations 2 --objective rrz --workers 1 --no-report --out runs/one',
  );
  await ok('render runs/one -o best.json');
  const results = parse(readFileSync(at('runs/one/results.csv')), { columns: true, cast: true });
  const best = results.reduce((a, b) => (b.objective > a.objective ? b : a));
  const rows = await rowsOf('runs best.json');
  expect(rows.map(({ file }) => file)).toEqual(['runs/one', 'best.json']);
  for (const row of rows) expect(row).toMatchObject({ width: 256, fitness: best.fitness, rrz: best.objective });
});

test("the ink's side is found unless it is given, and an unedited export's is that of its recipe", async () => {
  await ok('crabs --preset nocturne --seed 1 --size 256 -o night.png');
  await sharp(at('night.png')).toFile(at('night.jpg'));
  await sharp(at('night.png')).keepXmp().negate().toFile(at('negative.png'));
  await ok('crabs --preset nocturne --seed 1 --size 256 --background #777 --palette black --burrows 2 -o grey.png');
  const rows = await rowsOf('night.png night.jpg negative.png grey.png tree/2.png');
  expect(rows.map(({ ink }) => ink)).toEqual(['light', 'light', 'dark', 'light', 'dark']);
  expect(await rowsOf('night.png --ink light')).toEqual([rows[0]]);
  expect(await rowsOf('night.png --ink dark')).toMatchObject([
    { ink: 'dark', coverage: expect.closeTo(1 - rows[0].coverage) },
  ]);
});

test.each([
  ['tree --measures bfl,beauty', '--measures is "beauty", but it must be all, toolbox, fitness'],
  ['tree --resize big', '--resize is "big", but it must be a whole number from 1 to 16384, or none.'],
  ['--json', 'Name a picture, a folder, a recipe or a run'],
])('measure %s is a wrong call', async (words, message) => {
  expect(await run(`measure ${words}`)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
