// What released versions have stored. These files are never edited: a new format gets a folder of its own.
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HEXAPOD } from '../src/index.js';
import { RunFolder, evolve, openArtwork } from '../src/node/index.js';
import { sandbox } from './support/cli.js';

const { at, ok, run } = sandbox();

test.each(readdirSync('tests/fixtures').filter((name) => name.startsWith('format-')))(
  'a run in %s opens whole, and goes on as its own release did',
  async (name) => {
    const stored = `tests/fixtures/${name}/run`;
    const { drawing } = await openArtwork(stored);
    expect(drawing.marks.x.length).toBeGreaterThan(0);
    expect((await openArtwork(`${stored}/best.png`)).drawing).toEqual(drawing);
    expect((await openArtwork(`${stored}/paintings/0000-best.json`)).drawing).toEqual(
      (await openArtwork(stored, { generation: 0 })).drawing,
    );

    cpSync(stored, at(name), { recursive: true });
    const folder = await RunFolder.open(at(name));
    await evolve(folder, { generations: folder.generationsDone + 2, workers: 1 });
    expect(readFileSync(at(name, 'results.csv'), 'utf8')).toBe(
      readFileSync(`tests/fixtures/${name}/resumed.csv`, 'utf8'),
    );
  },
);

test("a stored body and a stored colony's picture open", async () => {
  const body = JSON.parse(readFileSync('tests/fixtures/format-1/body.json', 'utf8'));
  expect((await RunFolder.create(at('body'), { body, seed: 1 })).settings.body).toEqual(HEXAPOD);
  expect((await openArtwork('tests/fixtures/format-1/crabs.png')).recipe.settings.seed).toBe(1);
});

test('a run or a body of a newer format gets a clear message', async () => {
  cpSync('tests/fixtures/format-1', at('newer'), { recursive: true });
  for (const path of [at('newer/run/run.json'), at('newer/body.json')]) {
    writeFileSync(path, readFileSync(path, 'utf8').replace('"format": 1', '"format": 99, "future": 1'));
  }
  await expect(RunFolder.open(at('newer/run'))).rejects.toThrow(/"format" is 99, .* upgrade Bowerbird/);
  expect(await run('evolve --body newer/body.json')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('upgrade Bowerbird'),
  });
});

test('the settings of an archive search of format 2 give the same run again', async () => {
  cpSync('tests/fixtures/format-2/run', at('earlier'), { recursive: true });
  await ok('evolve --out repeated --config earlier/run.json --workers 1 --no-report');
  expect(readFileSync(at('repeated/results.csv'), 'utf8')).toBe(readFileSync(at('earlier/results.csv'), 'utf8'));
});

test.each(['portrait', 'watercolour', 'scribble'])(
  'a stored %s opens with its photo, and has the same marks',
  async (name) => {
    const picture = 'examples/photos/grace-hopper.jpg';
    const { drawing } = await openArtwork(`tests/fixtures/format-4/${name}.png`, { picture });
    expect(drawing.marks.x.length).toBeGreaterThan(100);
    await expect(openArtwork(`tests/fixtures/format-4/${name}.png`)).rejects.toThrow('a photo that it does not hold');
  },
);
