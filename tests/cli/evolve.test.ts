import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { parse } from 'csv-parse/sync';
import sharp from 'sharp';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { RunFolder } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';

const { at, run, ok, start } = sandbox();
const SMALL = '--population 6 --seconds 3 --seed 0';
const bytes = (...path) => readFileSync(at(...path));
const rowsOf = (folder) => parse(bytes(folder, 'results.csv'), { columns: true, cast: true });

function expectSameRun(folder) {
  for (const file of ['results.csv', 'best.png', 'run.json']) {
    expect(bytes(folder, file).equals(bytes('whole', file)), file).toBe(true);
  }
}

let said;
beforeAll(async () => {
  said = await ok(`evolve --out whole --generations 6 --workers 1 ${SMALL}`);
});

test('a run has a row for each rollout, and ends by naming its painting', () => {
  const rows = rowsOf('whole');
  expect(rows.map(({ generation, index }) => generation * 6 + index)).toEqual([...Array(36).keys()]);
  expect(Object.keys(rows[0]).slice(0, 7)).toEqual([
    'generation',
    'index',
    'objective',
    'fitness',
    'coverage',
    'ic',
    'pc',
  ]);
  expect(said).toContain('whole/best.png');
});

test('best.png measures at the fitness that the run recorded', async () => {
  const [{ fitness }] = JSON.parse(await ok('measure whole/best.png --json'));
  expect(fitness).toBeGreaterThan(0);
  expect(fitness).toBe(Math.max(...rowsOf('whole').map((row) => row.fitness)));
});

test('two threads give the same bytes as one', async () => {
  await ok(`evolve --out two --generations 6 --workers 2 --no-report ${SMALL}`);
  expectSameRun('two');
});

/** Starts a run that cannot end by itself, and sends it a signal once it has stored two generations. */
async function interrupt(folder, signal) {
  const { child, ended } = start([...`evolve --generations 99999 --workers 1 ${SMALL} --out`.split(' '), folder]);
  await vi.waitUntil(() => existsSync(at(folder, 'paintings/0002-best.json')), { timeout: PATIENCE_MS, interval: 5 });
  child.kill(signal);
  return ended;
}

async function expectToGoOnTheSame(folder) {
  await ok([
    'resume',
    folder,
    '--workers=1',
    '--no-report',
    '--generations',
    `${Math.max(6, (await RunFolder.open(at(folder))).generationsDone + 1)}`,
  ]);
  expect(`${bytes(folder, 'results.csv')}`.startsWith(`${bytes('whole/results.csv')}`)).toBe(true);
}

test('Ctrl-C prints the command that resumes, and the resumed run is the same', async () => {
  expect(await interrupt('my run', 'SIGINT')).toMatchObject({
    code: 130,
    stderr: expect.stringMatching(/Stopped after \d+ of 99999 generations.*\n.* resume "my run"\n$/),
  });
  await expectToGoOnTheSame('my run');
});

test('a run with no report can be extended and get one, and rows of an unfinished generation are dropped', async () => {
  await ok(`evolve --out short --generations 2 --workers 1 --no-report ${SMALL}`);
  const endings = () => ['report.html', 'reliable.json'].map((name) => existsSync(at('short', name)));
  expect(endings()).toEqual([false, false]);
  appendFileSync(at('short/results.csv'), '2,0,12.3');
  await ok('resume short --generations 6 --workers 1');
  expectSameRun('short');
  expect(endings()).toEqual([true, true]);
});

test('a run that is killed goes on to the same bytes', async () => {
  await interrupt('killed', 'SIGKILL');
  await expectToGoOnTheSame('killed');
});

describe.each([
  ['with', () => {}],
  ['without', (folder) => rmSync(at(folder, 'checkpoints/results.csv'))],
])("%s the run's own copy of it, a table", (kind, prepare) => {
  const copy = (name, change) => {
    cpSync(at('whole'), at(kind + name), { recursive: true });
    prepare(kind + name);
    writeFileSync(at(kind + name, 'results.csv'), change(`${bytes('whole/results.csv')}`));
    return kind + name;
  };

  test.each([
    ['has other line ends', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['is a generation behind', (text) => text.slice(0, text.indexOf('\n5,0,') + 1)],
  ])('that %s is reported on and resumed', async (name, change) => {
    const folder = copy(name, change);
    await ok(['report', folder, '-o', `${folder}.csv`]);
    await ok(['resume', folder]);
    expectSameRun(folder);
    expect(existsSync(at(folder, 'results-edited.csv'))).toBe(false);
  });

  test('with a note under it is kept under another name', async () => {
    const folder = copy('note', (text) => `${text}my notes\n`);
    expect((await run(['resume', folder])).stderr).toContain('results-edited.csv');
    expectSameRun(folder);
    expect(`${bytes(folder, 'results-edited.csv')}`).toMatch(/my notes\n$/);
  });

  test('that was edited is not lost, and there is a way on', async () => {
    const edit = (text) => text.replaceAll(',', ';');
    const folder = copy('edited', edit);
    const { code, stderr } = await run(['resume', folder]);
    const [exit, way, kept] =
      kind === 'with' ? [0, 'results-edited', 'results-edited.csv'] : [2, '--config', 'results.csv'];
    expect([code, stderr]).toEqual([exit, expect.stringContaining(way)]);
    expect(`${bytes(folder, kept)}`).toBe(edit(`${bytes('whole/results.csv')}`));
  });
});

test('a run that has lost its checkpoints, or whose settings were edited, is refused and keeps its results', async () => {
  for (const folder of ['lost', 'edited']) cpSync(at('whole'), at(folder), { recursive: true });
  rmSync(at('lost/checkpoints'), { recursive: true });
  writeFileSync(at('edited/run.json'), `${bytes('whole/run.json')}`.replace('"seconds": 3', '"seconds": 20'));
  expect(await run('resume lost')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('checkpoints are missing'),
  });
  expect(await run('resume edited --generations 7')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('began with "seconds" as 3, not 20'),
  });
  expectSameRun('lost');
});

test('a recipe paints the picture that the stored marks give', async () => {
  await ok('render whole -o best.json');
  await ok('render best.json -o again.png --size 256');
  expect(bytes('again.png').equals(bytes('whole/best.png'))).toBe(true);
});

test("render exports any generation's best, at any size", async () => {
  await ok('render whole --generation 1 -o one.png --size 256');
  await ok('render whole -o large.png --size 700');
  const [{ fitness }] = JSON.parse(await ok('measure one.png --json'));
  expect(fitness).toBe(
    Math.max(
      ...rowsOf('whole')
        .filter((row) => row.generation === 1)
        .map((row) => row.fitness),
    ),
  );
  expect(await sharp(at('large.png')).metadata()).toMatchObject({ width: 700, height: 700 });
});

test('settings come from a file as people type it, flags win, and a seed is drawn, printed and stored', async () => {
  writeFileSync(
    at('typed.json'),
    '\ufeff{\r\n // quick\r\n "seconds": 1, "population": 9, "generations": 1, "vision": "none",\r\n}',
  );
  const { stderr } = await run('evolve --config typed.json --population 4 --workers 1 --no-report');
  const [folder] = readdirSync(at('runs'));
  const { settings } = JSON.parse(bytes('runs', folder, 'run.json'));
  expect(settings).toMatchObject({ seconds: 1, population: 4, vision: 'none', tickRate: 20 });
  expect(stderr).toContain(`seed ${settings.seed}`);
});

describe('a wrong call gets one sentence and exit code 2, and changes nothing', () => {
  beforeAll(() => {
    writeFileSync(at('misspelt.json'), '{ "popluation": 8 }');
    writeFileSync(at('small.json'), '{ "population": 1 }');
    writeFileSync(at('broken.json'), '{\n  "seed": 1\n  "seconds": 2\n}');
    const recipe = JSON.parse(bytes('whole/paintings/0000-best.json'));
    const variants = {
      newer: { format: 9 },
      engine: { engine: 99 },
      cut: { weights: [1] },
      blind: { visionModel: '0'.repeat(64) },
    };
    for (const [name, change] of Object.entries(variants)) {
      writeFileSync(at(`${name}.json`), JSON.stringify({ ...recipe, ...change }));
    }
    mkdirSync(at('foreign/checkpoints'), { recursive: true });
    writeFileSync(at('foreign/run.json'), '{}');
    mkdirSync(at('mine'));
    writeFileSync(at('mine/best.png'), 'precious');
  });

  test.each([
    ['evolve --population 1', '--population is 1, but it must be a whole number from 4 to 4096.'],
    ['evolve --seconds long', '--seconds is "long", but it must be a number from 1 to 3600.'],
    ['evolve --vision blue', '--vision is "blue", but it must be wide, narrow, none, attention, compass or shortfall.'],
    ['evolve --config small.json', 'small.json: "population" is 1, but it must be a whole number from 4 to 4096.'],
    ['evolve --config misspelt.json', 'misspelt.json: "popluation" is unknown; did you mean "population"?'],
    ['evolve --config broken.json', 'broken.json is not valid JSON: comma expected at line 3, column 3.'],
    ['evolve --config absent.json', 'absent.json cannot be read: no such file or directory.'],
    ['evolve --vision-model small.json', 'small.json is damaged'],
    ['evolve --out whole', 'whole already holds a run'],
    ['evolve --out foreign --force', 'foreign/checkpoints is a folder'],
    ['evolve --out mine', 'mine/best.png exists already'],
    ['evolve --out small.json', 'small.json is a file, but it must be a folder.'],
    ['resume mine', 'mine is not a run folder'],
    ['resume whole --generations 3', 'whole has done 6 generations, so its total cannot be 3.'],
    ['render whole -o mine/best.png', 'mine/best.png exists already; add --force to overwrite it.'],
    ['render whole -o x.doc', 'x.doc must end in'],
    ['render whole -o x.png --generation 6', 'whole has generations 0 to 5, but not 6.'],
    ['render whole -o x.png --size 20000', '--size is "20000"'],
    ['render newer.json -o x.png', 'upgrade Bowerbird'],
    ['render engine.json -o x.png', 'made by engine 99'],
    ['render cut.json -o x.png', '"weights" is a list of 1, but it must be a list of 658 for this body.'],
    ['render blind.json -o x.png', 'needs vision model 000000000000'],
  ])('%s', async (words, message) => {
    const state = () => [
      readdirSync(at(), { recursive: true }),
      ...['whole/results.csv', 'whole/run.json', 'mine/best.png'].map((file) => `${bytes(file)}`),
    ];
    const before = state();
    const { code, stderr } = await run(words);
    expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
    expect(state()).toEqual(before);
  });
});
