import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { silentServer } from '../support/redis.js';

const { at, start } = sandbox();
const until = (check) => vi.waitUntil(check, { timeout: PATIENCE_MS });

test.each(['SIGINT', 'SIGTERM'])('a second %s ends a run whose thread cannot be stopped', async (signal) => {
  // Opening a pipe that nobody writes to waits inside the system, where Node cannot end a thread.
  execFileSync('mkfifo', [at(`${signal}.pipe`)]);
  writeFileSync(
    at(`${signal}.mjs`),
    `import { readFileSync, writeFileSync } from 'node:fs';
    export default () => (writeFileSync('${signal}.stuck', ''), readFileSync('${signal}.pipe'));`,
  );
  const { child, ended } = start(
    `evolve --out ${signal} --objective ${signal}.mjs --population 4 --seconds 1 --workers 1`,
  );
  await until(() => existsSync(at(`${signal}.stuck`)));
  child.kill(signal);
  await until(() => !existsSync(at(signal, 'lock')));
  child.kill(signal);
  await ended;
  expect([child.signalCode, child.exitCode]).toBeOneOf([
    [signal, null],
    // The thread was ended just before it reached the pipe.
    [null, 130],
  ]);
});

test('Ctrl-C ends a worker whose objective module loops as it loads', async () => {
  writeFileSync(at('loop.mjs'), `import { writeFileSync } from 'node:fs'; writeFileSync('looping', ''); for (;;);`);
  const { url, close } = await silentServer();
  onTestFinished(close);
  const { child, ended } = start(`worker --redis ${url} --objective loop.mjs`);
  await until(() => existsSync(at('looping')));
  child.kill('SIGINT');
  await ended;
  expect(child.signalCode).toBe('SIGINT');
});
