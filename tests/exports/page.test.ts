import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openArtwork } from '../../src/node/index.js';
import { launchChromium, visit } from '../support/browser.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';
import { shows } from '../support/studio.js';

const { at, ok, run } = sandbox();
const TITLE = '</title></h1><script>document.title="ran"</script> & "मोर"';

beforeAll(() =>
  Promise.all([
    ok([
      'paint',
      '--preset',
      'enso',
      '--seed',
      '1',
      '--size',
      '300',
      '--duration',
      '1',
      '--title',
      TITLE,
      '-o',
      'enso.html',
    ]),
    ok('crabs --preset etching --burrows 2 --seed 1 --size 300 -o crabs.html'),
  ]),
);

test('a page is made again from itself, but not once it is edited', async () => {
  await Promise.all([ok('render enso.html -o again.json'), ok('paint --preset enso --seed 1 -o own.json')]);
  expect(readFileSync(at('again.json'), 'utf8')).toBe(readFileSync(at('own.json'), 'utf8'));
  writeFileSync(at('edited.html'), readFileSync(at('crabs.html'), 'utf8').replace('Made by', 'Dug by'));
  expect((await run('render edited.html -o edited.png')).stderr).toContain('was edited');
});

test("a portrait's page holds only the hash of its photo", async () => {
  await sharp('examples/photos/grace-hopper.jpg').resize(64).toFile(at('photo.png'));
  await ok('paint --picture photo.png --seconds 60 --seed 1 --size 200 -o portrait.html');
  expect((await run('render portrait.html -o portrait.png')).stderr).toContain('--picture');
});

test('the page of the example with the most marks is under 5 MB', async () => {
  await ok(['render', `${process.cwd()}/examples/thicket.json`, '-o', 'thicket.html']);
  expect(statSync(at('thicket.html')).size).toBeLessThan(5e6);
});

describe.skipIf(!hasProgram('chromium'))('in a browser with no network', () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  const open = (name, look, options) =>
    visit(browser, pathToFileURL(at(name)).href, pathToFileURL(at()).href, look, { offline: true, ...options });

  async function expectFinished(frame, name) {
    const { drawing, recipe } = await openArtwork(at(name));
    await frame.locator('#finished[data-exact]').waitFor({ state: 'attached' });
    await frame.locator('#scrubber[aria-valuetext="100%"]').waitFor();
    expect(await shows(frame.locator('#finished'), drawing, recipe.style)).toBe(true);
  }

  test('a creature plays in 3D on a phone, ends on the picture, and its title stays text', async () => {
    const phone = { viewport: { width: 390, height: 700 } };
    await open(
      'enso.html',
      async (page) => {
        await page.locator('canvas#scene').waitFor({ state: 'attached' });
        await expectFinished(page, 'enso.html');
        expect([await page.title(), await page.locator('h1').textContent()]).toEqual([TITLE, TITLE]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
      },
      phone,
    );
  });

  test('crabs play in an iframe, and can be scrubbed', async () => {
    writeFileSync(at('site.html'), '<iframe src="crabs.html" width="400" height="400"></iframe>');
    await open(
      'site.html',
      async (page) => {
        const frame = page.frameLocator('iframe');
        await expectFinished(frame, 'crabs.html');
        await frame.locator('#scrubber').fill('500');
        await frame.locator('#growing').waitFor();
      },
      { reducedMotion: 'reduce' },
    );
  });
});
