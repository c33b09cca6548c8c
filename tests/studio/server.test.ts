import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { RunFolder, evolve } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { silentServer } from '../support/redis.js';
import { homeAt, startStudio } from '../support/studio.js';

const box = sandbox();
const { at, run } = box;
const TINY = { generations: 1, population: 4, seconds: 1, seed: 1 };
let studio, port, redis;

/** `fetch` would tidy the path, and not send a Host of our choice. */
function call(path, { headers, body } = {}) {
  return new Promise((done, fail) => {
    request(
      { host: '127.0.0.1', port, path, headers: { cookie: studio.cookie, ...headers }, method: body ? 'POST' : 'GET' },
      async (response) => done({ status: response.statusCode, text: await text(response) }),
    )
      .on('error', fail)
      .end(body && JSON.stringify(body));
  });
}

beforeAll(async () => {
  writeFileSync(at('secret.txt'), 'private');
  const touch = `import('node:fs').then((fs) => fs.writeFileSync(${JSON.stringify(at('ran'))}, ''))`;
  writeFileSync(at('mine.mjs'), `await ${touch}; export default () => 1;`);
  await evolve(await RunFolder.create(at('outside'), TINY), { report: false, workers: 1 });
  mkdirSync(at('runs'));
  symlinkSync(at('outside'), at('runs/linked'));
  cpSync(at('outside'), at('runs/coded'), { recursive: true });
  const record = JSON.parse(readFileSync(at('outside/run.json'), 'utf8'));
  record.settings.objective = '../../mine.mjs';
  writeFileSync(at('runs/coded/run.json'), JSON.stringify(record));
  redis = await silentServer();
  studio = await startStudio(box, { BOWERBIRD_REDIS_URL: redis.url });
  port = Number(new URL(studio.url).port);
});
afterAll(() => redis.close());

test.skipIf(!existsSync('/proc/net/tcp'))('it listens on loopback only', () => {
  const hex = port.toString(16).toUpperCase().padStart(4, '0');
  const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter(existsSync).map((path) => readFileSync(path, 'utf8'));
  const listening = [...tables.join('').matchAll(new RegExp(`(\\w+):${hex} \\w+:0000 0A`, 'g'))];
  expect(listening.map(([, address]) => address)).toEqual(['0100007F']);
});

test('it answers its own page, and no foreign Host or Origin', async () => {
  const statusFor = async (headers) => (await call('/api/runs', { headers })).status;
  expect(await statusFor({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  for (const headers of [
    { host: `elsewhere.example:${port}` },
    { host: `localhost.elsewhere.example:${port}` },
    { origin: 'http://elsewhere.example' },
    { origin: `http://127.0.0.1:${port + 1}` },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ]) {
    expect(await statusFor(headers), JSON.stringify(headers)).toBe(403);
  }
});

test('it serves nothing outside its own files and the runs folder', async () => {
  expect((await call('/api/painting?run=coded&generation=0')).status).toBe(200);
  for (const path of [
    '/../cli/main.js',
    '/%2e%2e/cli/main.js',
    '/assets/..%2f..%2fcli/main.js',
    '/secret.txt',
    '/api/painting?run=../outside&generation=0',
    `/api/painting?run=${at('outside')}&generation=0`,
    '/api/painting?run=linked&generation=0',
    '/api/run/report?run=../outside',
    '/api/models/..%2fsecret.txt',
  ]) {
    expect([400, 404], path).toContain((await call(path)).status);
  }
  expect((await call('/api/runs', { body: { name: '../escaped', settings: TINY } })).status).toBe(400);
  expect(existsSync(at('escaped'))).toBe(false);
});

test('it loads no objective module, whether a request names it or a run does', async () => {
  const refusal = { status: 400, text: expect.stringContaining('is code, which the studio never runs') };
  expect(await call('/api/runs', { body: { settings: { ...TINY, objective: at('mine.mjs') } } })).toEqual(refusal);
  expect(await call('/api/run/resume?run=coded', { body: { generations: 2 } })).toEqual(refusal);
  expect(existsSync(at('ran'))).toBe(false);
});

test('a port in use gets a clear message', async () => {
  expect(await run(`studio --port ${port}`, homeAt(at('.home')))).toMatchObject({
    code: 2,
    stderr: `Port ${port} is in use; choose another with --port, or 0 for any free one.\n`,
  });
});

test('its runs use this machine, though BOWERBIRD_REDIS_URL names a server', async () => {
  await call('/api/runs', { body: { name: 'here', settings: TINY } });
  const state = async () => JSON.parse((await call('/api/run?run=here')).text).status.state;
  await vi.waitUntil(async () => (await state()) !== 'running', { timeout: PATIENCE_MS });
  expect([await state(), redis.sockets.length]).toEqual(['finished', 0]);
});

test('Ctrl-C stops the runs that it started, and leaves them free to resume', async () => {
  await call('/api/runs', { body: { name: 'long', settings: { ...TINY, generations: 100_000 } } });
  await vi.waitUntil(() => existsSync(at('runs/long/checkpoints')), { timeout: PATIENCE_MS });
  studio.child.kill('SIGINT');
  expect((await studio.ended).code).toBe(0);
  expect(existsSync(at('runs/long/lock'))).toBe(false);
});
