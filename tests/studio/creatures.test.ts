import { copyFileSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BODIES, measureDrawing } from '../../src/index.js';
import { bodyText } from '../../src/studio/app/body/text.js';
import { MEDIA } from '../../src/media/media.js';
import { openArtwork } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';
import { button, drop, expectUsable, exportFrom, shows, soon, studioIn } from '../support/studio.js';

describe.skipIf(!hasProgram('chromium'))('the studio', () => {
  const box = sandbox();
  const open = studioIn(box);
  const fitnessOn = async (page) => Number(await page.locator('[data-score=fitness]').getAttribute('data-value'));
  const pixelsOf = (page, name) => page.getByRole('img', { name }).evaluate((canvas) => canvas.toDataURL());

  test('shows a champion, whose painting is that of Node, mark for mark, and which can be stepped and scrubbed', () =>
    open('#/critic', async (page) => {
      // The marks are read as the worker hands them to the page.
      await page.evaluate(`window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          this.addEventListener('message', ({ data }) => (window.marks ??= data.value?.drawing?.marks));
        }
      }; location.hash = '#/creature?example=wide'`);
      const { drawing } = await openArtwork('examples/wide.json');
      await soon(() => fitnessOn(page)).toBeGreaterThan(200);
      const marks = await page.evaluate('Object.values(marks).map((values) => [...values])');
      expect(marks).toEqual(Object.values(drawing.marks).map((values) => [...values]));
      await expectUsable(page);

      const time = page.getByRole('slider', { name: 'Time' });
      const sights = () =>
        Promise.all(['The painting', 'What the eye sees', 'reconstruction'].map((name) => pixelsOf(page, name)));
      const before = await sights();
      await time.fill('600');
      await soon(async () => (await sights()).filter((sight, i) => sight === before[i])).toEqual([]);
      await button(page, 'One step on').press('Enter');
      await soon(() => time.inputValue()).toBe('601');

      await page.setViewportSize({ width: 768, height: 1024 });
      await expectUsable(page);
      await page.setViewportSize({ width: 620, height: 500 });
      const scene = page.getByRole('img', { name: 'in 3D' });
      const still = await scene.screenshot();
      await scene.press('Shift+ArrowLeft');
      await soon(async () => (await scene.screenshot()).equals(still)).toBe(false);
      await time.fill('14000');
      await page.getByLabel('Speed').selectOption('Flat out');
      await button(page, 'Play').click();
      await soon(() => fitnessOn(page)).toBe(
        measureDrawing(drawing, 'fitness', { width: 256, height: 256 }).scores.fitness,
      );
    }));

  test('paints a preset by seed and setting, in every medium as Node does, and restyles it without simulating again', () =>
    open(
      '#/critic',
      async (page) => {
        await page.evaluate(`window.rollouts = 0;
        window.Worker = class extends Worker {
          postMessage(message, ...others) {
            if (message.path?.[0] === 'record') rollouts++;
            super.postMessage(message, ...others);
          }
        }; location.hash = '#/creature?preset=enso&seconds=20'`);
        const painting = page.getByRole('img', { name: 'The painting' });
        await painting.waitFor();
        await page.getByLabel('Aspect', { exact: true }).fill('1.5');
        await button(page, 'Seeds').click();
        await button(page, '2').click();
        await page.getByLabel('Inks', { exact: true }).fill('navy,gold');
        await page.getByLabel('Ground', { exact: true }).fill('ivory');
        const { bytes, words } = await exportFrom(page, 'Recipe');
        expect(words.join(' ')).toBe(
          'paint --preset enso --seed 2 --seconds 20 --aspect 1.5 --inks navy,gold --ground ivory -o enso-2.json',
        );
        await box.ok(words);
        const { recipe, drawing } = await openArtwork(box.at('enso-2.json'));
        expect(JSON.parse(bytes)).toEqual(recipe);
        expect(drawing.marks.x.length).toBeGreaterThan(100);
        await soon(() => shows(painting, drawing, recipe.style)).toBe(true);

        const rollouts = await page.evaluate('rollouts');
        for (const medium of Object.keys(MEDIA)) {
          await button(page, medium).click();
          await soon(() => shows(painting, drawing, { ...recipe.style, medium })).toBe(true);
        }
        expect([rollouts > 0, await page.evaluate('rollouts')]).toEqual([true, rollouts]);
        await page.getByLabel('Coats').fill('0');
        await page.getByRole('alert').getByText('Coats is').waitFor();
        await expectUsable(page);

        await drop(page, { 'enso-2.json': bytes });
        await soon(() => page.url()).toContain('opened=');
        await soon(() => shows(painting, drawing, recipe.style)).toBe(true);
        await page.getByLabel('Seed', { exact: true }).fill('3');
        const again = await exportFrom(page, 'Recipe');
        expect([again.words.slice(0, 4).join(' '), JSON.parse(again.bytes)]).toEqual([
          'paint enso-2.json --seed 3',
          { ...recipe, pose: 3 },
        ]);
      },
      { viewport: { width: 640, height: 640 }, deviceScaleFactor: 0.5 },
    ));

  test('paints a photo that is dropped on it as the CLI does, and exports only its hash', () =>
    open(
      '#/creature?preset=enso&seconds=2&seed=4',
      async (page) => {
        const choicesOf = (label) => page.getByLabel(label, { exact: true }).locator('option').allTextContents();
        const presets = page.getByRole('group', { name: 'Presets' }).getByRole('button');
        const painting = page.getByRole('img', { name: 'The painting' });
        await painting.waitFor();
        expect([await page.getByLabel('Hatching').count(), await choicesOf('Brush')]).toEqual([
          0,
          expect.not.arrayContaining(['sketch']),
        ]);

        copyFileSync('tests/recipe/fixtures/format-1/photo.png', box.at('me.png'));
        await drop(page, { 'me.png': readFileSync(box.at('me.png')) });
        await soon(() => presets.allTextContents()).toEqual(['portrait', 'scribble', 'watercolour']);
        await page.getByLabel('Seconds', { exact: true }).fill('20');
        const { bytes, words } = await exportFrom(page, 'SVG');
        expect(words.join(' ')).toBe(
          'paint --preset portrait --picture me.png --seed 4 --seconds 20 -o portrait-4.svg',
        );
        const { picture } = JSON.parse(atob(/stamp">([^<]*)/.exec(bytes)[1])).recipe.settings;
        expect(Object.keys(picture)).toEqual(['sha256']);
        await box.ok(words);
        expect(bytes.equals(readFileSync(box.at('portrait-4.svg')))).toBe(true);
        const { recipe, drawing } = await openArtwork(box.at('portrait-4.svg'), { picture: box.at('me.png') });
        await soon(() => shows(painting, drawing, recipe.style)).toBe(true);
        await expectUsable(page);

        await button(page, 'Evolve further').click();
        await soon(() => choicesOf('Preset')).toEqual(['none', 'portrait', 'scribble', 'watercolour']);
        expect([await page.getByLabel(/^Pictures?$/).count(), await button(page, 'Start').isEnabled()]).toEqual([
          0,
          true,
        ]);
      },
      { viewport: { width: 920, height: 600 }, deviceScaleFactor: 0.5 },
    ));

  test('shows a body file as it is typed', () =>
    open(
      '#/body?name=tripod',
      async (page) => {
        const file = page.getByLabel('The body file');
        const tripod = bodyText(BODIES.tripod);
        const scene = page.getByRole('img', { name: 'in 3D' });
        const before = await scene.screenshot();
        await file.fill(tripod.replace('"azimuth": 300', '"azimuth": 181'));
        await soon(() => page.getByRole('alert').textContent()).toContain('overlap at rest');
        await file.fill(tripod.replace('[0.9, 0.2, 0.2]', '[1.5, 0.2, 0.2]'));
        await soon(async () => (await scene.screenshot()).equals(before)).toBe(false);
        await expectUsable(page);
      },
      { viewport: { width: 920, height: 600 } },
    ));
});
