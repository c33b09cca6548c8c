import { chmodSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { hasProgram } from '../support/programs.js';
import { homeAt, startStudio } from '../support/studio.js';

const box = sandbox();
const { at } = box;
const secretOf = ({ link }) => new URL(link).searchParams.get('secret');
const stop = (studio) => (studio.child.kill('SIGINT'), studio.ended);

async function studioOf(user) {
  const studio = await startStudio(box, homeAt(at(user)));
  onTestFinished(() => stop(studio));
  return studio;
}

test('without the secret, nothing can be read or started, and the answer says what to do', async () => {
  const { url, cookie } = await studioOf('ann');
  const start = { method: 'POST', body: '{ "settings": { "seed": 1 } }' };
  for (const [path, init] of [
    ['/'],
    ['/?secret='],
    ['/?secret=wrong'],
    ['/index.html'],
    ['/api/runs'],
    ['/api/runs', { headers: { cookie: cookie.replace(/=.*/, '=wrong') } }],
    ['/api/runs', start],
    ['/pictures/measure?name=a.png', start],
  ]) {
    const response = await fetch(url + path, init);
    expect([response.status, response.headers.get('set-cookie'), await response.text()], path).toEqual([
      403,
      null,
      expect.stringContaining('Open the whole link'),
    ]);
  }
  expect(await (await fetch(`${url}/api/runs`, { headers: { cookie } })).json()).toEqual([]);
});

test('the secret outlives a restart in a file for its owner alone, and is replaced if others could read it', async () => {
  const first = await studioOf('bo');
  await stop(first);
  const path = at(
    'bo',
    readdirSync(at('bo'), { recursive: true }).find((name) => name.endsWith('studio-secret')),
  );
  expect([readFileSync(path, 'utf8').trim(), statSync(path).mode & 0o777]).toEqual([secretOf(first), 0o600]);
  expect(secretOf(await studioOf('bo'))).toBe(secretOf(first));

  chmodSync(path, 0o644);
  expect(secretOf(await studioOf('bo'))).not.toBe(secretOf(first));
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('where the secret cannot be kept, the studio says so and opens with one all the same', async () => {
  writeFileSync(at('a-file'), '');
  const studio = await studioOf('a-file');
  expect((await fetch(studio.url)).status).toBe(403);
  expect((await stop(studio)).stderr).toContain('will be another one after a restart');
});

test.runIf(hasProgram('chromium'))(
  'a browser trades the secret for a cookie that no script sees, and stays in two studios at once',
  async () => {
    const [browser, ...studios] = await Promise.all([launchChromium(), studioOf('cy'), studioOf('di')]);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(studios[0].url);
    expect(await page.textContent('body')).toMatch(/^This studio is private\. Open the whole link/);

    for (const { link, url } of studios) {
      await page.goto(`${link}#/runs`);
      expect([page.url(), await page.evaluate('document.cookie')]).toEqual([`${url}/#/runs`, '']);
    }
    const lasting = { httpOnly: true, sameSite: 'Lax', expires: expect.toSatisfy((time) => time > 0) };
    expect(await page.context().cookies()).toMatchObject([lasting, lasting]);
    // The third is the first user's again, on another port.
    for (const { url } of [...studios, await studioOf('cy')]) {
      await page.goto(`${url}/#/runs`);
      await page.getByText('No runs yet').waitFor();
    }
  },
);
