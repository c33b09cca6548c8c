import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

const MAIN = resolve('dist/cli/main.js');

/** A small run that uses the settings beyond the paper's. */
export const EVERYTHING =
  '--body tripod --evolve-body --vision attention --palette ember --brush spray --canvas disc --walls 5 --obstacles posts --rollouts 2 --search archive --novelty 20 --population 4 --seconds 6 --tick-rate 5 --seed 1';

/** A folder that is removed after the test file, and the built CLI to run in it. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), 'bowerbird-'));
  const children = [];
  afterAll(() => {
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  function start(words, env = {}) {
    const child = spawn(process.execPath, [MAIN, ...(Array.isArray(words) ? words : words.split(' '))], {
      cwd: folder,
      env: { ...process.env, ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    children.push(child);
    return { child, output, ended: new Promise((done) => child.on('close', (code) => done({ code, ...output }))) };
  }

  const run = (words, env) => start(words, env).ended;

  async function ok(words) {
    const result = await run(words);
    if (result.code !== 0) throw new Error(`${words} gave ${result.code}: ${result.stderr}`);
    return result.stdout;
  }

  return { at: (...names) => join(folder, ...names), start, run, ok };
}
