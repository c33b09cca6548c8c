import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { PREFIX, needsOf, queueFor } from '../../src/workers/redis/protocol.js';
import { RunFolder } from '../../src/node/index.js';
import { EVERYTHING, sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { hasProgram } from '../support/programs.js';
import { freePort, startRedis } from '../support/redis.js';

// It is the fitness, but the worker named in the file "trap" says that it is caught, and hangs in mid-job.
const OBJECTIVE = `import { existsSync, renameSync } from 'node:fs';
export default function ({ measures }) {
  if (existsSync('trap-' + process.pid)) {
    renameSync('trap-' + process.pid, 'caught-' + process.pid);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  return measures.fitness;
}`;

describe.skipIf(!hasProgram('redis-server'))('through Redis', () => {
  const { at, start, run, ok } = sandbox();
  const SMALL = '--population 6 --seconds 4 --seed 5 --no-report';
  const until = (check) => vi.waitUntil(check, { timeout: PATIENCE_MS, interval: 10 });
  const table = (folder) => readFileSync(at(folder, 'results.csv'), 'utf8');
  const rowsIn = (folder) => (existsSync(at(folder, 'results.csv')) ? table(folder).split('\n').length - 2 : 0);
  let port, url, killRedis, redis;

  async function startWorker(flags = `--redis ${url} --objective mine.mjs`, env = {}) {
    const worker = start(`worker --workers 1 ${flags}`.trim(), env);
    onTestFinished(() => (worker.child.kill('SIGKILL'), worker.ended));
    await until(() => worker.output.stderr.includes('Working for'));
    return worker;
  }

  function trap({ child }) {
    writeFileSync(at(`trap-${child.pid}`), '');
    return until(() => existsSync(at(`caught-${child.pid}`)));
  }

  beforeAll(async () => {
    port = await freePort();
    url = `redis://127.0.0.1:${port}`;
    killRedis = await startRedis('--port', port);
    redis = new Redis(url, { maxRetriesPerRequest: null }).on('error', () => {});
    writeFileSync(at('mine.mjs'), OBJECTIVE);
    await ok(`evolve --out local --generations 3 --workers 1 ${SMALL}`);
  });
  afterAll(() => (redis.disconnect(), killRedis()));

  test('a run survives all that can happen to its workers, to Redis and to itself, and leaves Redis clean', async () => {
    // It cannot finish, however long the mishaps take.
    const coordinator = start(`evolve --out hard --generations 100000 ${SMALL} --objective mine.mjs --redis ${url}`);
    const hint = `Waiting for a worker. Start one on any machine with: bowerbird worker --redis ${url} --objective mine.mjs`;
    await until(() => coordinator.output.stderr.includes(hint));
    const goesOn = async () => {
      const rows = rowsIn('hard');
      await until(() => rowsIn('hard') > rows);
    };

    // A worker is killed in mid-job, and a second freezes in mid-job. A third has to do both jobs.
    const killed = await startWorker();
    await trap(killed);
    killed.child.kill('SIGKILL');
    const frozen = await startWorker();
    await trap(frozen);
    frozen.child.kill('SIGSTOP');
    const steady = await startWorker();
    await goesOn();

    // The steady worker's only thread hangs. The thawed worker must first end its own hung thread to take over.
    await trap(steady);
    frozen.child.kill('SIGCONT');
    await goesOn();

    await killRedis();
    await until(() => coordinator.output.stderr.includes('does not answer'));
    killRedis = await startRedis('--port', port);
    await goesOn();

    coordinator.child.kill('SIGKILL');
    await coordinator.ended;
    const total = (await RunFolder.open(at('hard'))).generationsDone + 3;
    rmSync(at('hard/lock'), { recursive: true });
    // Another run shares the workers meanwhile.
    await Promise.all([
      ok(`resume hard --objective mine.mjs --generations ${total} --redis ${url}`),
      ok(`evolve --out shared --generations 3 ${SMALL} --redis ${url}`),
      ok(`evolve --out calm --workers 1 --generations ${total} ${SMALL}`),
    ]);
    expect(table('hard')).toBe(table('calm'));
    expect(table('shared')).toBe(table('local'));
    expect(await redis.keys('*')).toEqual([]);
    steady.child.kill('SIGINT');
    expect((await steady.ended).code).toBe(0);
  });

  test('bodies, styles and all the other settings give the same bytes as on threads', async () => {
    await startWorker(`--redis ${url}`);
    await Promise.all([
      ok(`evolve --out near --workers 1 --generations 5 --no-report ${EVERYTHING}`),
      ok(`evolve --out far --generations 5 --no-report ${EVERYTHING} --redis ${url}`),
    ]);
    expect(table('far')).toBe(table('near'));
  });

  test('a worker with another engine, or without the objective module, takes no job and says why', async () => {
    cpSync('dist/cli', at('other/dist/cli'), { recursive: true });
    for (const name of ['package.json', 'node_modules', 'assets']) symlinkSync(resolve(name), at('other', name));
    for (const name of readdirSync(at('other/dist/cli'))) {
      const path = at('other/dist/cli', name);
      writeFileSync(path, readFileSync(path, 'utf8').replaceAll('engine: 1,', 'engine: 2,'));
    }
    const other = spawn(process.execPath, [
      at('other/dist/cli/main.js'),
      'worker',
      '--redis',
      url,
      '--objective',
      at('mine.mjs'),
    ]);
    onTestFinished(() => void other.kill('SIGKILL'));
    let said = '';
    other.stderr.on('data', (text) => (said += text));
    const plain = await startWorker(`--redis ${url}`);
    const coordinator = start(`evolve --out lonely ${SMALL} --objective mine.mjs --redis ${url}`);
    await until(() => said.includes('A run needs engine 1, and this worker has engine 2'));
    await until(() => plain.output.stderr.includes('that this worker was not given'));
    await until(() => coordinator.output.stderr.includes('Waiting for a worker'));
    const waiting = async () => Promise.all((await redis.keys('*:wait')).map((key) => redis.llen(key)));
    await expect.poll(waiting, { timeout: PATIENCE_MS }).toEqual([6]);
    coordinator.child.kill('SIGINT');
    expect((await coordinator.ended).code).toBe(130);
    expect(await redis.keys('*')).toEqual([]);

    const queue = new Queue(queueFor(needsOf()), { connection: redis, prefix: PREFIX });
    await queue.add('rollout', { run: 'nonsense' }, { removeOnFail: true });
    await until(() => plain.output.stderr.includes('A job failed: A job: "run" is "nonsense"'));
    await queue.close();
  });

  test.skipIf(!hasProgram('openssl'))(
    'TLS and a password work, and the password is never shown or stored',
    async () => {
      const certificate =
        'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
      execFileSync('openssl', certificate.split(' '), { cwd: at(), stdio: 'ignore' });
      const secure = await freePort();
      const tls = [
        '--tls-port',
        secure,
        '--tls-cert-file',
        at('cert.pem'),
        '--tls-key-file',
        at('key.pem'),
        '--tls-auth-clients',
        'no',
      ];
      onTestFinished(await startRedis('--port', 0, ...tls, '--requirepass', 'hush/hush'));
      const address = (password) => `rediss://:${password}@127.0.0.1:${secure}/2`;
      const trust = { NODE_EXTRA_CA_CERTS: at('cert.pem') };
      const env = { ...trust, BOWERBIRD_REDIS_URL: address('hush%2Fhush') };

      const stopped = start(`evolve --out secure --generations 2 ${SMALL} --redis ${address('hush%2Fhush')}`, trust);
      await until(() => stopped.output.stderr.includes(`--redis ${address('PASSWORD')}`));
      stopped.child.kill('SIGINT');
      await stopped.ended;
      const worker = await startWorker('', env);
      const resumed = await run('resume secure', env);
      expect([resumed.code, rowsIn('secure'), table('local').startsWith(table('secure'))]).toEqual([0, 12, true]);

      const refusals = [
        [await run(`evolve --out no --redis ${address('hush')}`, trust), 'WRONGPASS'],
        [await run(`worker --redis ${address('hush%2Fhush')}`), 'certificate'],
        [await run(`worker --redis ${address('hush/hush')}`), 'percent-encoded'],
        [await run(`resume secure --rediss=${address('hush')}`), 'unknown option'],
      ];
      for (const [{ code, stderr }, reason] of refusals) {
        expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
      }
      expect(existsSync(at('no'))).toBe(false);
      const files = readdirSync(at('secure'), { recursive: true }).filter((name) => name.includes('.'));
      const everything = [
        stopped.output,
        worker.output,
        resumed,
        refusals,
        files.map((name) => readFileSync(at('secure', name), 'latin1')),
      ];
      expect(JSON.stringify(everything).includes('hush%2F') || JSON.stringify(everything).includes(':hush')).toBe(
        false,
      );
    },
  );
});
