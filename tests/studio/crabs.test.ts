import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { crabSettings } from '../../src/crabs/settings.js';
import { crabRecipe, draw } from '../../src/index.js';
import { openArtwork } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';
import { button, drop, expectUsable, exportFrom, shows, soon, studioIn } from '../support/studio.js';

describe.skipIf(!hasProgram('chromium'))('the studio', () => {
  const box = sandbox();
  const open = studioIn(box);
  const colonyOn = (page) => page.getByRole('img', { name: 'A colony' });
  const pelletsOn = async (page) => Number((await colonyOn(page).getAttribute('aria-label')).match(/\d+/));

  /** The page comes to show the very pixels that Node draws for these settings. */
  async function expectColony(page, settings) {
    const recipe = crabRecipe(settings);
    await expectDrawing(page, await draw(recipe), recipe.style);
  }

  async function expectDrawing(page, drawing, style) {
    await soon(() => pelletsOn(page)).toBe(drawing.marks.x.length);
    await soon(() => shows(colonyOn(page), drawing, style)).toBe(true);
  }

  test('steers crabs by every setting, undoes, survives a reload, and exports what its command makes', () =>
    open('#/crabs', async (page, requests) => {
      await expectColony(page, { seed: 1 });
      const named = await page.locator('.panel [name]').evaluateAll((all) => all.map(({ name }) => name));
      expect([...named, 'picture'].sort()).toEqual(
        [...Object.keys(crabSettings.shape), 'inks', 'ground'].filter((key) => key !== 'taste').sort(),
      );
      await expectUsable(page);

      await button(page, 'ember').click();
      await page.getByLabel('Burrows', { exact: true }).fill('2');
      await page.getByRole('slider', { name: 'Burrows' }).press('ArrowRight');
      await page.getByLabel('Territorial').press('Space');
      await expectColony(page, { preset: 'ember', burrows: 3, territorial: true, seed: 1 });
      await page.keyboard.press('Control+z');
      await button(page, 'Seeds').click();
      await button(page, '4').click();
      const piece = { preset: 'ember', burrows: 3, seed: 4 };
      await expectColony(page, piece);
      await soon(() => page.url()).toContain('seed=4');
      await page.reload();
      await expectColony(page, piece);

      const all = await pelletsOn(page);
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 3_600_000);
      await button(page, 'Play the tide').dispatchEvent('click');
      const soonAfterATick = () => soon(() => page.clock.runFor(20).then(() => pelletsOn(page)));
      await soonAfterATick().toBeLessThan(all);
      await soonAfterATick().toBeGreaterThan(await pelletsOn(page));
      await button(page, 'Skip to the end').dispatchEvent('click');
      await page.clock.resume();

      await page.getByLabel('Guide').fill('beauty');
      expect(await page.getByRole('alert').textContent()).toMatch(/^Guide is "beauty", but it must be/);
      await page.getByLabel('Lookahead', { exact: true }).fill('3');
      await page.getByLabel('Guide').fill('frd');
      await expectColony(page, { ...piece, guide: 'frd', lookahead: 3 });
      const { bytes, words } = await exportFrom(page, 'PNG', { Size: '512' });
      await box.ok(words);
      expect(bytes.equals(readFileSync(box.at(words.at(-1))))).toBe(true);
      const [{ frd }] = JSON.parse(await box.ok(`measure ${words.at(-1)} --ink light --json`));
      await soon(() => page.locator('[data-score=frd]').getAttribute('data-value')).toBe(String(frd));

      await page.setViewportSize({ width: 768, height: 1024 });
      await button(page, 'Export').click();
      await expectUsable(page);
      const scripts = [...new Set(requests)].filter((url) => /\.(js|wasm)$/.test(url));
      expect(scripts.filter((url) => url.includes('worker')).length).toBe(1);
      for (const url of scripts) {
        expect(await (await page.request.get(url)).text(), url).not.toMatch(/HP_World_Step|WebGLRenderer/);
      }
    }));

  test('measures dropped pictures as the CLI does, sorts and explains them, and reopens an export', () =>
    open('#/critic', async (page) => {
      await page.getByText('Drop pictures or folders here').waitFor();
      await expectUsable(page);
      await box.ok(
        'crabs -o ours.png --preset blossom --burrows 5 --palette teal,gold --size 300 --seed 9 --medium line --ground ivory',
      );
      const ours = readFileSync(box.at('ours.png'));
      const grey = await sharp({ create: { width: 40, height: 40, channels: 3, background: '#333' } })
        .tiff()
        .toBuffer();
      await drop(page, { 'notes.png': 'no picture', '<b>grey.tif': grey, 'ours.png': ours });
      await page.getByText('notes.png is not a PNG, JPEG').waitFor();
      await page.getByRole('img', { name: 'What frd saw' }).first().waitFor();
      const [row] = JSON.parse(await box.ok('measure ours.png --measures all --json'));
      const cells = page.getByRole('row', { name: 'ours.png' }).getByRole('cell');
      const shown = await cells.evaluateAll((all) => all.map(({ dataset }) => [dataset.score, Number(dataset.value)]));
      expect(shown.length).toBeGreaterThan(13);
      expect(row).toMatchObject(Object.fromEntries(shown));

      const order = () => page.getByRole('rowheader').allTextContents();
      await button(page, 'Coverage').click();
      expect(await order()).toEqual(['<b>grey.tif', 'ours.png', 'notes.png']);
      await button(page, /^Coverage/).click();
      expect(await order()).toEqual(['ours.png', '<b>grey.tif', 'notes.png']);
      await expectUsable(page);

      await drop(page, { 'ours.png': ours });
      const style = { medium: 'line', ground: 'ivory' };
      await expectColony(page, { preset: 'blossom', burrows: 5, palette: 'teal,gold', seed: 9, ...style });
      await button(page, 'beach').click();
      await soon(() => button(page, 'sand').getAttribute('aria-pressed')).toBe('true');
      await page.getByLabel('Inks', { exact: true }).fill('ember');
      const beach = await exportFrom(page, 'Recipe');
      expect(JSON.parse(beach.bytes)).toEqual(crabRecipe({ preset: 'beach', seed: 9, inks: 'ember' }));
      expect(beach.words.join(' ')).toContain('--preset beach --seed 9 --inks ember');
      await page.getByLabel('Colour from a photo').setInputFiles(box.at('ours.png'));
      await soon(() => page.url()).toContain('picture=');
      await page.reload();
      const { bytes, words } = await exportFrom(page, 'Recipe');
      await box.ok(words);
      expect(JSON.parse(bytes)).toEqual(JSON.parse(readFileSync(box.at(words.at(-1)))));
    }));

  test('reopens a guided picture of format 1 with its own marks, until a setting changes', () =>
    open('#/critic', async (page) => {
      const stored = 'tests/recipe/fixtures/format-1/lookahead.png';
      const { recipe, drawing } = await openArtwork(stored);
      await drop(page, { 'lookahead.png': readFileSync(stored) });
      await expectDrawing(page, drawing);
      await page.reload();
      await expectDrawing(page, drawing);
      const { bytes, words } = await exportFrom(page, 'Recipe');
      expect(words.slice(0, 2)).toEqual(['render', 'lookahead.png']);
      expect(JSON.parse(bytes).guidance.choices).toHaveLength(5);
      expect(await draw(JSON.parse(bytes))).toEqual(drawing);
      await page.getByLabel('Seed', { exact: true }).fill('3');
      await expectColony(page, { ...recipe.settings, seed: 3 });
    }));

  test("asks for an export's photo, refuses another, and embeds it only on request", () =>
    open('#/critic', async (page) => {
      const picture = resolve('tests/recipe/fixtures/format-1/photo.png');
      await box.ok(['crabs', '--picture', picture, ...'--burrows 4 --seed 1 --size 96 -o posted.png'.split(' ')]);
      await drop(page, { 'posted.png': readFileSync(box.at('posted.png')) });
      await page.getByLabel('Open with its photo').setInputFiles(box.at('posted.png'));
      await page.getByText('posted.png is not the photo that posted.png was made from').waitFor();
      await expectUsable(page);
      await page.getByLabel('Open with its photo').setInputFiles(picture);
      await expectDrawing(page, (await openArtwork(box.at('posted.png'), { picture })).drawing);

      const heldBy = ({ bytes }) => JSON.parse(atob(/stamp">([^<]*)/.exec(bytes)[1])).recipe.settings.picture;
      expect(Object.keys(heldBy(await exportFrom(page, 'SVG')))).toEqual(['sha256']);
      await button(page, 'Export').click();
      await page.getByLabel('Embed picture').check();
      await button(page, 'Close').click();
      const embedded = await exportFrom(page, 'SVG');
      expect(embedded.words).toContain('--embed-picture');
      expect(heldBy(embedded)).toHaveProperty('rgb');
    }));
});
