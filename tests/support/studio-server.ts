// A studio that tests speak to over HTTP, and that a page can visit too.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { launchChromium, visit } from './browser.js';
import { logIn } from './login.js';
import { homeAt } from './studio.js';

const STUDIO = [process.execPath, resolve('dist/cli/main.js'), 'studio', '--port', '0'];

/** Root reads every folder, unless it gives that right up. */
export const AS_PLAIN_USER =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];

/** Words before a command that give it a disk of its own at `folder`. */
export function withDisk(folder, kilobytes) {
  const mount = `mount -t tmpfs -o size=${kilobytes}k tmpfs "$0" && exec "$@"`;
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', mount, folder];
}

/** Whether this system lets a command be run after these words. */
export function allows(words) {
  const [program, ...others] = [...words, 'true'];
  return spawnSync(program, others).status === 0;
}

/** Starts a studio in the sandbox before the tests. `before` is a program that it is run through. */
export function studioServer({ at }, { env = {}, before = [] } = {}) {
  let child, ended, link, url, cookie;
  beforeAll(async () => {
    const [program, ...words] = [...before, ...STUDIO];
    child = spawn(program, words, {
      cwd: at(),
      env: { ...process.env, ...homeAt(at('.home')), ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    ended = once(child, 'exit');
    link = String(await once(child.stdout, 'data')).trim();
    ({ url, cookie } = await logIn(link));
  });
  afterAll(async () => {
    child.kill('SIGINT');
    await ended;
  });

  /** With a body it posts. */
  const send = (path, body, signal) =>
    fetch(`${url}/api/${path}`, {
      headers: { cookie },
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      signal,
    });

  /** The answer, or the status and the message of a refusal. */
  async function ask(path, body) {
    const response = await send(path, body);
    return response.ok ? response.json() : { refused: response.status, ...(await response.json()) };
  }

  /** Call it in a suite that has Chromium. It gives a function that opens a view. */
  function pages() {
    let browser;
    beforeAll(async () => void (browser = await launchChromium()));
    afterAll(() => browser.close());
    return (place, look, options) =>
      visit(browser, link + place, url, look, {
        viewport: { width: 1100, height: 720 },
        reducedMotion: 'reduce',
        ...options,
      });
  }

  return { send, ask, pages };
}
