import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { InputError, rasterise } from '../../src/index.js';
import { writeWholeBy } from '../../src/files/files.js';
import { RunFolder, evolve } from '../../src/node/index.js';
import { isHeld } from '../../src/files/lock.js';
import { Pool } from '../../src/workers/pool.js';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { scatter } from '../support/pictures.js';
import { hasProgram } from '../support/programs.js';

const { at, run, ok, start } = sandbox();
const TINY = '--population 4 --seconds 1 --workers 1';
const SETTINGS = { population: 4, seconds: 2, seed: 1, generations: 2 };
const PATIENT = { timeout: PATIENCE_MS, interval: 2 };

test("resuming a run, and replacing it, leave the user's files in it", async () => {
  const words = `evolve --out run --generations 1 --seed 1 --search archive --no-report ${TINY}`;
  await ok(words);
  const names = ['results.csv.20270104', 'best.png.partial', 'paintings/2027-10.json', 'checkpoints/notes.txt'];
  for (const name of names) writeFileSync(at('run', name), 'mine');
  await ok('resume run --generations 2 --workers 1');
  await ok(`${words} --force`);
  expect(names.filter((name) => existsSync(at('run', name)))).toEqual(names);
  expect(existsSync(at('run/paintings/0001-best.json'))).toBe(false);
});

test('of two writers of one new file, the first to finish has it whole, and the other is told', async () => {
  const path = at('race', `${'é'.repeat(123)}.svg`);
  const write = (text, meanwhile) =>
    writeWholeBy(path, async (temporary) => (writeFileSync(temporary, text), await meanwhile?.()), false);
  await expect(write('slow', () => write('quick'))).rejects.toThrow('exists already');
  expect([readdirSync(at('race')).length, readFileSync(path, 'utf8')]).toEqual([1, 'quick']);
});

test.runIf(hasProgram('ffmpeg')).each([
  ['SIGINT', 'one.mp4 --duration 3600 --size 64'],
  ['SIGTERM', 'series --count 1000 --size 3000'],
])('%s in the middle of "crabs -o %s" leaves no temporary file', async (signal, words) => {
  mkdirSync(at(signal));
  const litter = () => readdirSync(at(signal), { recursive: true }).filter((name) => name.includes('.bowerbird'));
  const { child, ended } = start(`crabs -o ${signal}/${words}`);
  await vi.waitUntil(() => litter().length > 0, PATIENT);
  child.kill(signal);
  await ended;
  expect(litter()).toEqual([]);
});

test('a reader that leaves early does not stop the seeds that remain', async () => {
  const { child, ended } = start(`evolve --out seeds --seeds 1-3 --generations 1 ${TINY}`);
  child.stdout.destroy();
  expect([(await ended).code, existsSync(at('seeds/seed-3/report.html'))]).toEqual([0, true]);
});

test('a suspended run keeps its lock, and the command that resumes it keeps its flags', async () => {
  writeFileSync(at('mine.mjs'), 'export default () => 1;');
  const words = `evolve --out asleep --generations 99999 --objective mine.mjs --no-redis ${TINY}`;
  const { child, ended } = start(words, { BOWERBIRD_REDIS_URL: 'redis://127.0.0.1:1' });
  await vi.waitUntil(() => existsSync(at('asleep/checkpoints/results.csv')), PATIENT);
  child.kill('SIGSTOP');
  utimesSync(at('asleep/lock'), new Date(), new Date(Date.now() - 6000));
  expect(isHeld(at('asleep'))).toBe(true);
  child.kill('SIGCONT');
  child.kill('SIGINT');
  expect((await ended).stderr).toMatch(/resume asleep --objective mine.mjs --no-redis\n$/);
});

test('a run does not mind coarse file times on its lock, and stops in plain words if the lock is lost', async () => {
  const folder = await RunFolder.create(at('coarse'), SETTINGS);
  const evenSecond = () => 2 * Math.floor(Date.now() / 2000);
  const onGeneration = ({ number }) =>
    number === 0
      ? utimesSync(at('coarse/lock'), evenSecond(), evenSecond())
      : rmSync(at('coarse/lock'), { recursive: true });
  await expect(evolve(folder, { onGeneration })).rejects.toThrow('taken over by another process');
  expect(folder.generationsDone).toBe(1);
});

test("a run's list of elites opens each of them", async () => {
  const folder = await RunFolder.create(at('map'), { ...SETTINGS, search: 'archive' });
  await evolve(folder, { report: false });
  const [{ cell }] = folder.elites;
  expect(await folder.elite(cell)).toEqual(await folder.elite([cell % 12, Math.floor(cell / 12)]));
});

test('pixels come in the array that ImageData takes', () => {
  expect(rasterise(scatter(1, 10), 8).data).toBeInstanceOf(Uint8ClampedArray);
});

test('a fault in the input is still one when a thread finds it', async () => {
  const pool = new Pool(1);
  await expect(pool.run('renderFile', [at('absent.json'), at('x.png')])).rejects.toBeInstanceOf(InputError);
  await pool.close();
  expect((await run('crabs -o many --count 2 --burrows 100000 --trenches 2000')).code).toBe(2);
});
