import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, expect, test, vi } from 'vitest';
import { Random } from '../../src/math/random.js';
import { RunFolder, evolve } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';

const { at, run, ok, start } = sandbox();
const SETTINGS = { population: 4, seconds: 1, seed: 2, vision: 'none' };
const FLAGS = '--population 4 --seconds 1 --seed 2 --vision none --workers 1 --no-report';
const table = (folder) => readFileSync(at(folder, 'results.csv'), 'utf8');
const filesOf = (folder) =>
  readdirSync(at(folder), { recursive: true }).filter((name) => statSync(at(folder, name)).isFile());
const finish = async (folder, generations) =>
  evolve(await RunFolder.open(at(folder)), { generations, workers: 1, report: false });

beforeAll(async () => evolve(await RunFolder.create(at('whole'), { ...SETTINGS, generations: 4 }), { report: false }));

test(
  'a run that is killed at 20 random moments loses and doubles nothing, and ends with the same files',
  async () => {
    const random = Random.of(1, 'kills');
    mkdirSync(at('killed'));
    const lastStored = () => {
      const names = existsSync(at('killed/checkpoints')) ? readdirSync(at('killed/checkpoints')) : [];
      return Math.max(0, ...names.map((name) => Number(/^(\d+)\.msgpack$/.exec(name)?.[1] ?? 0)));
    };
    for (let kill = 0; kill < 20; kill++) {
      const words = RunFolder.holdsRun(at('killed'))
        ? 'resume killed --workers 1'
        : `evolve --out killed --generations 9999 ${FLAGS}`;
      // Time spent starting up proves little, so a moment is one of the first changes to the folder, or soon after.
      let changes = random.integer(1, kill % 3 === 0 ? 8 : 60);
      const stored = lastStored();
      const { child, ended } = start(words);
      // Every second life first stores a generation, so that the run gets on however slow the machine is.
      if (kill % 2 === 1) await vi.waitUntil(() => lastStored() > stored, { timeout: PATIENCE_MS, interval: 5 });
      const folders = ['', 'paintings', 'checkpoints'].map((name) => at('killed', name)).filter(existsSync);
      const watchers = folders.map((folder) =>
        watch(folder, () => --changes === 0 && sleep(random.integer(0, 3)).then(() => child.kill('SIGKILL'))),
      );
      expect((await ended).code, words).toBe(null);
      for (const watcher of watchers) watcher.close();
      // The lock would lapse in 5 s, as evolve.test.ts shows.
      rmSync(at('killed/lock'), { recursive: true, force: true });
    }
    const total = (await RunFolder.open(at('killed'))).generationsDone + 1;
    expect(total).toBeGreaterThan(10);
    await RunFolder.create(at('calm'), { ...SETTINGS, generations: total });
    await Promise.all([finish('killed', total), finish('calm', total)]);
    const kept = (folder) =>
      filesOf(folder)
        .filter((name) => !name.startsWith('checkpoints'))
        .sort();
    expect(kept('killed')).toEqual(kept('calm'));
    for (const name of kept('calm')) {
      expect(readFileSync(at('killed', name)).equals(readFileSync(at('calm', name))), name).toBe(true);
    }
  },
  4 * PATIENCE_MS,
);

test.skipIf(!existsSync('/dev/full')).each(['results.csv', 'checkpoints/results.csv'])(
  'a disk that is full when %s is written gives a clear error, and the run resumes',
  async (name) => {
    const folder = `full-${name.length}`;
    const path = at(folder, name);
    const fill = () => (rmSync(path, { force: true }), symlinkSync('/dev/full', path));
    const started = await RunFolder.create(at(folder), { ...SETTINGS, generations: 4 });
    const failure = await evolve(started, { workers: 1, onGeneration: fill }).catch((error) => error);
    rmSync(path, { force: true });
    expect(failure.message).toBe(`${at(folder, name)} cannot be written: no space left on device.`);
    await finish(folder);
    expect(table(folder)).toBe(table('whole'));
  },
);

test('a thread that crashes is replaced; if it always does, that is said, and the run resumes', async () => {
  writeFileSync(
    at('crash.mjs'),
    `import { readFileSync, writeFileSync } from 'node:fs';
    export default function ({ measures }) {
      const left = Number(readFileSync('crashes', 'utf8'));
      writeFileSync('crashes', String(left - 1));
      return left > 0 ? process.exit(7) : measures.fitness;
    }`,
  );
  writeFileSync(at('crashes'), '1000');
  const { code, stderr } = await run(`evolve --out crash --generations 4 --objective crash.mjs ${FLAGS}`);
  expect([code, stderr.trim().split('\n').at(-1)]).toEqual([1, 'A thread crashed (worker exited with code: 7).']);
  writeFileSync(at('crashes'), '2');
  await ok('resume crash --objective crash.mjs --workers 1 --no-report');
  expect(table('crash')).toBe(table('whole'));
});

test('a second process on a run folder is refused', async () => {
  const folder = await RunFolder.open(at('whole'));
  await folder.asWriter(async () => {
    expect(await run('resume whole --generations 9')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`whole is in use by process ${process.pid} `),
    });
  });
});

test.each([
  [
    'one flipped bit',
    (path) =>
      writeFileSync(
        path,
        readFileSync(path).map((byte, i) => (i === 900_000 ? byte ^ 1 : byte)),
      ),
  ],
  ['its end cut off', (path) => truncateSync(path, 5000)],
])('a checkpoint with %s is named, and the run goes on from the one before', async (name, damage) => {
  cpSync(at('whole'), at(name), { recursive: true });
  damage(at(name, 'checkpoints/0004.msgpack'));
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  await finish(name);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/0004.msgpack is damaged, .* 0003.msgpack/)]]);
  warn.mockRestore();
  for (const file of ['results.csv', 'checkpoints/0004.msgpack']) {
    expect(readFileSync(at(name, file)).equals(readFileSync(at('whole', file))), file).toBe(true);
  }

  for (const file of ['0003', '0004']) damage(at(name, `checkpoints/${file}.msgpack`));
  await expect(finish(name)).rejects.toThrow(/0004.msgpack and .*0003.msgpack are damaged/);
  expect(table(name)).toBe(table('whole'));
});
