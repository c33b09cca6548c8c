import { existsSync, readFileSync } from 'node:fs';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { hasProgram } from '../support/programs.js';
import { freePort, silentServer, startRedis } from '../support/redis.js';

const { at, start, run } = sandbox();
const TINY = '--population 4 --seconds 1 --seed 1 --vision none --no-report';
const [RIGHTS] = /(?<=ACL SETUSER .*)~.*?(?='?$)/m.exec(readFileSync('docs/cluster.md', 'utf8'));
const until = (check) => vi.waitUntil(check, { timeout: PATIENCE_MS });

/** Both commands say why and nothing else, and no run is made. */
async function expectRefusal(url, ...advice) {
  const ends = await Promise.all([run(`evolve --out none ${TINY} --redis ${url}`), run(`worker --redis ${url}`)]);
  for (const { code, stderr } of ends) {
    expect([code, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining('cannot be used: '), ...advice]]);
  }
  expect(existsSync(at('none'))).toBe(false);
  return ends[0].stderr;
}

test('a server that accepts and never answers is given up', async () => {
  const { url, close } = await silentServer();
  onTestFinished(close);
  expect(await expectRefusal(url)).toContain('it gave no answer in 5 s');
});

describe.skipIf(!hasProgram('redis-server'))('a Redis user', () => {
  let port, killRedis, admin;
  beforeAll(async () => {
    port = await freePort();
    killRedis = await startRedis('--port', port);
    admin = new Redis(port, '127.0.0.1');
  });
  afterAll(() => (admin.disconnect(), killRedis()));

  async function userWith(name, rights) {
    await admin.acl('SETUSER', name, 'on', '>hush', ...rights.split(' '));
    return `redis://${name}:hush@127.0.0.1:${port}`;
  }

  test.each([
    ['channels', 'resetchannels'],
    ['INFO', '-info'],
    ['keys', 'resetkeys'],
    ['scripts', '-@scripting'],
  ])('without the right to %s is told at the start which rights it needs', async (name, less) => {
    await expectRefusal(await userWith(name, `${RIGHTS} ${less}`), `Its user needs these rights: ${RIGHTS}`);
  });

  test('with the rights that the manual names does a whole run, and leaves Redis clean', async () => {
    const url = await userWith('enough', RIGHTS);
    const worker = start(`worker --workers 1 --redis ${url}`);
    expect((await run(`evolve --out enough --generations 2 ${TINY} --redis ${url}`)).code).toBe(0);
    worker.child.kill('SIGTERM');
    expect([(await worker.ended).code, await admin.keys('*')]).toEqual([0, []]);
  });

  test.each(['resetchannels', '-@scripting', '-@hash'])(
    'who loses a right in mid-run (%s) is told so',
    async (less) => {
      const url = await userWith(`late${less.replace(/\W/g, '')}`, RIGHTS);
      const worker = start(`worker --workers 1 --redis ${url}`);
      const controller = start(`evolve --out late${less} --generations 9999 ${TINY} --redis ${url}`);
      await until(() => existsSync(at(`late${less}/checkpoints`)));
      await userWith(new URL(url).username, less);
      expect(await controller.ended).toMatchObject({ code: 2, stderr: expect.stringContaining(RIGHTS) });
      // A worker without work may have no use for the right that it lost.
      worker.child.kill('SIGTERM');
      await worker.ended;
    },
  );
});
