import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { sandbox } from '../support/cli.js';
import { meanDifference } from '../support/pictures.js';
import { hasProgram } from '../support/programs.js';

const { at, start, run, ok } = sandbox();
const bytes = (name) => readFileSync(at(name));
const text = (name) => readFileSync(at(name), 'utf8');
const levels = (name, width, height) =>
  sharp(at(name), { density: 300 })
    .flatten({ background: 'white' })
    .resize(width, height, { fit: 'fill' })
    .raw()
    .toBuffer();
const PIECE = 'crabs --preset blossom --burrows 5 --seed 0';

beforeAll(() => ok(`${PIECE} -o piece.png --size 600`));

test('one seed gives the same bytes twice, and the same composition at every size', async () => {
  await ok(`${PIECE} -o twice.png --size 600`);
  await ok(`${PIECE} -o large.png --size 2400`);
  await ok('crabs --preset blossom --burrows 5 --seed 1 -o other.png --size 600');
  expect(bytes('twice.png').equals(bytes('piece.png'))).toBe(true);
  expect(meanDifference(await levels('large.png', 300, 300), await levels('piece.png', 300, 300))).toBeLessThan(1);
  expect(meanDifference(await levels('other.png', 300, 300), await levels('piece.png', 300, 300))).toBeGreaterThan(10);
});

test('a print has the pixels of its paper, a bare margin, and its DPI and sRGB recorded', async () => {
  await ok(`${PIECE} -o print.png --paper a5 --dpi 127 --margin 10 --fit cover`);
  expect(await sharp(at('print.png')).metadata()).toMatchObject({
    width: 740,
    height: 1050,
    density: 127,
    space: 'srgb',
    hasProfile: true,
    hasAlpha: false,
  });
  const isBare = async (left, width) =>
    new Set(
      await sharp(at('print.png')).extract({ left, width, top: 0, height: 1050 }).extractChannel(2).raw().toBuffer(),
    ).size === 1;
  expect([await isBare(0, 50), await isBare(50, 1), await isBare(689, 1), await isBare(690, 50)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('a PNG or an SVG is made again, larger, on a page of the same proportions', async () => {
  await ok(`${PIECE} -o wide.png --size 300x200 --margin 1`);
  await ok(`${PIECE} -o wide.svg --size 300x200 --margin 1`);
  writeFileSync(at('windows.svg'), `\ufeff${text('wide.svg').replaceAll('\n', '\r\n')}`);
  await ok(`${PIECE} -o direct.png --size 900x600 --margin 3`);
  await ok('render wide.png windows.svg -o again --size 900 --workers 1');
  for (const name of ['wide', 'windows']) {
    expect(meanDifference(await levels(`again/${name}.png`), await levels('direct.png'))).toBe(0);
  }
});

test('a picture that cannot be made again exactly is refused', async () => {
  await sharp(at('piece.png')).flop().keepMetadata().toFile(at('edited.png'));
  await sharp(at('piece.png')).toFile(at('stripped.png'));
  await ok('render piece.png -o piece.svg');
  writeFileSync(at('edited.svg'), text('piece.svg').replace(/<circle.*\n/, ''));
  writeFileSync(at('signed.svg'), text('piece.svg').replace('</svg>', '<text>me</text>\n</svg>'));
  const restamp = (_, base64) => `>${btoa(atob(base64).replace('"seed":0', '"seed":1'))}</bowerbird`;
  writeFileSync(at('reseeded.svg'), text('piece.svg').replace(/>([^<]*)<\/bowerbird/, restamp));
  const causes = {
    'edited.png': 'was edited',
    'edited.svg': 'was edited',
    'signed.svg': 'was edited',
    'stripped.png': 'carries no recipe',
    'reseeded.svg': 'now gives other marks',
  };
  for (const [name, cause] of Object.entries(causes)) {
    expect(await run(`render ${name} -o never.png`)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  }
  expect(existsSync(at('never.png'))).toBe(false);
  await ok('render edited.png -o original.json');
  expect(JSON.parse(text('original.json')).settings).toMatchObject({ seed: 0, burrows: 5 });
});

test('of several inputs, one that fails does not stop the others', async () => {
  const { code, stdout, stderr } = await run('render absent.json piece.png -o some --format svg');
  expect([code, stdout, stderr]).toEqual([
    1,
    'some/piece.svg\n',
    expect.stringContaining('absent.json cannot be read'),
  ]);
});

test('the plain SVG measures 210 x 297 mm on A4 and, rendered by sharp, matches the PNG', async () => {
  for (const format of ['svg', 'png']) await ok(`render piece.png -o a4.${format} --paper A4 --margin 12`);
  expect(text('a4.svg')).toMatch(/^<svg [^>]*width="210mm" height="297mm"/);
  expect(meanDifference(await levels('a4.svg', 1240, 1754), await levels('a4.png', 1240, 1754))).toBeLessThan(0.6);
});

test("a creature's painting is exported the same way", async () => {
  await ok('evolve --out run --generations 1 --population 4 --seconds 10 --seed 1 --workers 1 --no-report');
  await ok('render run -o creature.svg');
  await ok('render run/best.png -o creature.png --size 2048');
  expect(
    meanDifference(await levels('creature.svg', 1024, 1024), await levels('creature.png', 1024, 1024)),
  ).toBeLessThan(0.2);
});

test('a plotter SVG has a layer of strokes for each pen, fills the discs, and travels little', async () => {
  const piece =
    'crabs --preset blossom --burrows 8 --opacity 1 --background white --palette black --shading 0 --seed 2 --paper A4';
  await ok(`${piece} -o filled.png`);
  await ok(`${piece} -o filled.svg --pens 1 --pen-width 0.2`);
  expect(meanDifference(await levels('filled.svg', 1240, 1754), await levels('filled.png', 1240, 1754))).toBeLessThan(
    1,
  );

  await ok('crabs --seed 2 -o pens.svg --paper A3 --pens 4 --pen-width 0.5');
  const layers = text('pens.svg').split('inkscape:groupmode="layer"').slice(1);
  expect(text('pens.svg')).not.toMatch(/<rect|<circle|fill="#/);
  expect(new Set(layers.map((layer) => /stroke="(#\w+)" stroke-width="0.5"/.exec(layer)[1])).size).toBe(4);
  for (const layer of layers) {
    const stops = [...layer.matchAll(/d="M([\d.]+) ([\d.]+)/g)].map(([, x, y]) => [x, y]);
    const travel = stops.slice(1).reduce((total, [x, y], i) => total + Math.hypot(x - stops[i][0], y - stops[i][1]), 0);
    // The shortest tour of n points spread evenly over an area A is about 0.71 sqrt(n A).
    expect(travel).toBeLessThan(0.71 * Math.sqrt(stops.length * 297 * 297));
  }
});

test('a plot is made again with its pens, unless others are given', async () => {
  await ok(`${PIECE} -o plot.svg --paper A5 --pens 3 --pen-width 0.5`);
  const widthsAfter = async (flags) => {
    await ok(`render plot.svg -o replot.svg --force ${flags}`.trim());
    return [...text('replot.svg').matchAll(/stroke-width="([\d.]+)"/g)].map(([, width]) => Number(width));
  };
  expect(await widthsAfter('')).toEqual([0.5, 0.5, 0.5]);
  expect(text('replot.svg')).toBe(text('plot.svg'));
  expect(await widthsAfter('--pens 2')).toEqual([0.5, 0.5]);
  expect(await widthsAfter('--pen-width 1')).toEqual([1, 1, 1]);
  expect(await widthsAfter('--pens 0')).toEqual([]);
});

test.each(['--paper A0 --pen-width 0.2', '--paper 10000x10000 --pen-width 0.03'])(
  'with %s, the smallest dots are strokes of some length',
  async (flags) => {
    await ok(
      `crabs --preset paper --pellet-unit sand --pellet-radius 0.01 --fill 0.1 --spread 900 --seed 1 -o dots.svg --force ${flags}`,
    );
    const arcs = [...text('dots.svg').matchAll(/a([\d.]+) \S+ 0 0 1 (\S+) 0/g)];
    expect(arcs.length).toBeGreaterThan(100);
    expect(arcs.filter(([, radius, across]) => radius * across === 0)).toHaveLength(0);
  },
);

test.each([
  ['with', '--seed 5'],
  ['without', ''],
])('a series %s a seed that was interrupted finishes when repeated', async (folder, seed) => {
  const words =
    `crabs --preset paper --guide frd --lookahead 2 -o ${folder} --count 3 --size 100 --workers 1 ${seed}`.trim();
  await ok(words);
  const names = readdirSync(at(folder)).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const contents = () => names.map((name) => bytes(`${folder}/${name}`));
  const [whole, { ino }] = [contents(), statSync(at(folder, names[0]))];
  expect(await run(words)).toMatchObject({ code: 2, stderr: expect.stringContaining('sheet.png exists already') });
  for (const name of [names[1], 'sheet.png']) rmSync(at(folder, name));
  await ok(words);
  expect(contents()).toEqual(whole);
  expect([readdirSync(at(folder)).length, statSync(at(folder, names[0])).ino]).toEqual([4, ino]);
});

test('a series does not take other pictures for its own', async () => {
  await ok('crabs --preset paper --seed 2 --size 100 -o mixed/2.png');
  const refusal = { code: 2, stderr: expect.stringContaining('2.png exists already, and is not of this series') };
  const series = 'crabs --preset paper --seed 1 --count 2 --workers 1 -o mixed';
  for (const flags of ['--size 101', '--size 100 --burrows 2']) {
    expect(await run(`${series} ${flags}`)).toMatchObject(refusal);
  }
  writeFileSync(at('mixed/2.png'), await sharp(at('mixed/2.png')).flop().keepMetadata().toBuffer());
  expect(await run(`${series} --size 100`)).toMatchObject(refusal);
  expect(readdirSync(at('mixed'))).toEqual(['2.png']);
});

test('--count writes successive seeds and a sheet, each picture as if made alone', async () => {
  await ok(`${PIECE} -o series --count 3 --size 600`);
  expect(readdirSync(at('series'))).toEqual(['0.png', '1.png', '2.png', 'sheet.png']);
  expect(bytes('series/0.png').equals(bytes('piece.png'))).toBe(true);
  const tile = await sharp(at('series/sheet.png'))
    .extract({ left: 16, top: 16, width: 480, height: 480 })
    .raw()
    .toBuffer();
  expect(meanDifference(tile, await levels('piece.png', 480, 480))).toBeLessThan(3);
});

describe('a photo', () => {
  const stampIn = (name) => atob(/<bowerbird:stamp[^>]*>([^<]*)/.exec(bytes(name).toString('latin1'))[1]);
  const xmpIn = async (name) => atob(/stamp">([^<]*)/.exec((await sharp(at(name)).metadata()).xmp.toString())[1]);
  const PHOTO = 'crabs --picture photo.png --size 300 --seed 1';

  beforeAll(async () => {
    // Red and blue halves, with a green strip at the left edge.
    const colourAt = (x) => (x < 6 ? [0, 220, 0] : x < 30 ? [220, 0, 0] : [0, 0, 220]);
    const pixels = Buffer.from(Array.from({ length: 60 * 40 }, (_, i) => colourAt(i % 60)).flat());
    await sharp(pixels, { raw: { width: 60, height: 40, channels: 3 } }).toFile(at('photo.png'));
    await ok(`${PHOTO} -o dots.png`);
  });

  test('colours the pellets, stays out of the export, and is asked for by render', async () => {
    await ok('render dots.png --picture photo.png -o dots-again.png --size 600');
    await ok(`${PHOTO} -o photo.svg`);
    await ok(`${PHOTO} -o photos --count 1`);
    for (const stamp of [
      stampIn('photo.svg'),
      ...(await Promise.all(['dots.png', 'dots-again.png', 'photos/1.png'].map(xmpIn))),
    ]) {
      expect(JSON.parse(stamp).recipe.settings.picture).toEqual({ sha256: expect.stringMatching(/^[0-9a-f]{64}$/) });
    }
    expect(await sharp(at('dots-again.png')).metadata()).toMatchObject({ width: 600, height: 400 });
    const [leftRed, , leftBlue, rightRed, , rightBlue] = await levels('dots-again.png', 2, 1);
    expect(Math.min(leftRed / leftBlue, rightBlue / rightRed)).toBeGreaterThan(2);

    const causes = {
      'dots.png -o never.png': 'render it with --picture',
      'photo.svg -o never.json': 'render it with --picture',
      'dots.png -o never.png --picture piece.png': 'piece.png is not the photo that dots.png was made from',
      'dots.png -o never.png --picture absent.png': 'absent.png cannot be read',
    };
    for (const [words, cause] of Object.entries(causes)) {
      expect(await run(`render ${words}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    }
  });

  test('is held by a recipe, and by an export on request', async () => {
    await ok('render dots.png --picture photo.png -o dots.json');
    await ok('render dots.json --embed-picture --size 300 -o embedded.png');
    await ok('render embedded.png -o from-embedded.png');
    await ok('render dots.png --picture dots.json -o from-recipe.png');
    for (const name of ['from-embedded.png', 'from-recipe.png']) {
      expect(bytes(name).equals(bytes('dots.png'))).toBe(true);
    }
  });

  test('leaves nothing of its cropped parts among the circles of an SVG', async () => {
    await ok(`${PHOTO} --speckle 0 -o whole.svg`);
    await ok(`${PHOTO} --speckle 0 --aspect 1 -o square.svg`);
    await ok('render whole.svg --picture photo.png --size 300x300 --fit cover -o covered.svg');
    // Small pellets take a deeper shade.
    const hasGreen = (name) => /#00[6-9a-f][0-9a-f]00/.test(text(name));
    expect(['whole.svg', 'square.svg', 'covered.svg'].map(hasGreen)).toEqual([true, false, false]);
  });
});

test('a palette is a name, a list, or a file of either kind', async () => {
  writeFileSync(at('mine.hex'), '\ufeffFF6347\r\n008080\r\n');
  writeFileSync(at('mine.gpl'), 'GIMP Palette\nName: mine\n#\n255  99  71\tTomato\n  0 128 128\tTeal\n');
  for (const palette of ['tomato, rgb(0, 128, 128)', 'mine.hex', 'mine.gpl']) {
    await ok(['crabs', '-o', 'palette.json', '--force', '--palette', palette]);
    expect(JSON.parse(text('palette.json')).settings.palette).toEqual(['#ff6347', '#008080']);
  }
});

test.each([
  ['--palette red,"/><script>', '--palette is "/><script>", but it must be an opaque colour'],
  ['--background transparent', '--background is "transparent", but it must be an opaque colour'],
  ['--palette dsuk', '--palette is "dsuk", but it must be a list of 1 to 256 colours, or the palette dusk'],
  ['--preset nope', '--preset is "nope", but it must be nocturne, paper'],
  ['--guide beauty', '--guide is "beauty", but it must be NAME to raise a score'],
  ['--lookahead 4', '--lookahead is 4, but it must be 1 unless there is a guide.'],
  ['--trench-length 5', "--trench-length is 5, but it must be more than 9, the width of ccr's 3 gaps."],
  ['--paper A0 --dpi 600', 'is 19866 x 28087 px, but the limit is 16384 px a side'],
  ['--paper A6 --margin 60', 'The margin is 60 mm'],
  ['--paper A4 --size 100', '--size is'],
  ['--pens 0 --pen-width 1', '--pen-width is 1, but it must be left out when there are no pens.'],
  ['--pens 2', '"pens" is a setting for svg files'],
])('crabs %s is refused with the cause', async (words, message) => {
  expect(await run(`crabs -o refused.png ${words}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(at()).filter((name) => name.startsWith('refused'))).toEqual([]);
});

test('without ffmpeg, a film says how to install it', async () => {
  expect(await run('render piece.png -o none.mp4', { PATH: '' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('apt install ffmpeg'),
  });
});

test.skipIf(process.platform === 'win32').each([
  ['kill -KILL $$', 'ffmpeg was killed by SIGKILL'],
  ['exit 255', 'ffmpeg stopped with exit code 255'],
])('an ffmpeg that ends in silence by "%s" is reported', async (script, message) => {
  mkdirSync(at('bin'), { recursive: true });
  writeFileSync(at('bin/ffmpeg'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  expect(await run('render piece.png -o silent.mp4', { PATH: at('bin') })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});

test('an export that is interrupted leaves no file behind', async () => {
  mkdirSync(at('stopped'));
  const { child, ended } = start('render piece.png -o stopped/print.png --size 8000');
  await vi.waitUntil(() => readdirSync(at('stopped')).length > 0, { timeout: 60_000, interval: 5 });
  child.kill('SIGINT');
  await ended;
  expect(readdirSync(at('stopped'))).toEqual([]);
});

describe.runIf(hasProgram('ffmpeg'))('films', () => {
  const probe = (name) =>
    JSON.parse(execFileSync('ffprobe', [...'-v error -count_frames -show_streams -of json'.split(' '), at(name)]))
      .streams[0];
  const framesOf = (name, side) =>
    execFileSync(
      'ffmpeg',
      ['-v', 'error', '-i', at(name), ...`-vf format=rgb24,crop=${side}:${side}:0:0 -f rawvideo -`.split(' ')],
      { maxBuffer: Infinity },
    );

  const SRGB = { color_space: 'bt709', color_primaries: 'bt709', color_transfer: 'iec61966-2-1' };

  test.each([
    ['mp4', { ...SRGB, codec_name: 'h264', pix_fmt: 'yuv420p', width: 402, height: 402 }, 5],
    ['gif', { codec_name: 'gif', width: 401, height: 401 }, 2],
  ])(
    'an %s has its length and rate, starts nearly bare, and ends on the finished picture',
    async (format, stream, tolerance) => {
      await ok(`render piece.png -o film.${format} --size 401 --duration 2 --fps 10`);
      await ok('render piece.png -o still.png --size 401 --force');
      expect(probe(`film.${format}`)).toMatchObject({ ...stream, nb_read_frames: '20', duration: '2.000000' });
      const [frames, still] = [framesOf(`film.${format}`, 401), await levels('still.png')];
      expect(meanDifference(frames.subarray(-still.length), still)).toBeLessThan(tolerance);
      expect(meanDifference(frames.subarray(0, still.length), still)).toBeGreaterThan(15);
    },
  );
});
