import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { crabRecipe, paintingRecipe } from '../../src/index.js';
import { Family, RunFolder, readTaste } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';
import { button, drop, expectUsable, exportFrom, soon, studioIn } from '../support/studio.js';

describe.skipIf(!hasProgram('chromium'))('the Breed view', () => {
  const box = sandbox();
  const open = studioIn(box);
  const painted = (page, brood) =>
    page
      .getByRole('group', { name: `Brood ${brood}` })
      .locator('img')
      .count();

  beforeAll(() => box.ok('crabs -o first.png --preset etching --burrows 2 --seed 3 --size 64'));

  test('breeds a dropped picture by keyboard, as the library does, and keeps its tree', async () => {
    await open('#/breed', async (page) => {
      await button(page, 'A mixed brood of crabs').waitFor();
      await drop(page, { 'first.png': readFileSync(box.at('first.png')) });
      await soon(() => painted(page, 1)).toBe(12);
      await button(page, '1-2').focus();
      for (const key of ['Space', 'Tab', 'Enter']) await page.keyboard.press(key);
      await button(page, 'palette').press('Space');
      await button(page, 'Breed').press('Enter');
      await soon(() => painted(page, 2)).toBe(12);
      await expectUsable(page);

      const family = await Family.open(box.at('runs/families/first-family'));
      const twin = await Family.create(box.at('twin'), await family.recipe('1-1'), { seed: family.record.seed });
      await twin.breed(['1-2', '1-3'], { lock: ['palette'] });
      expect(await family.recipe('2-9')).toEqual(await twin.recipe('2-9'));

      await button(page, 'Brood 1').click();
      await button(page, '1-5').click();
      await page.reload();
      await soon(() => button(page, '1-5').getAttribute('aria-pressed')).toBe('true');
      const { bytes, words } = await exportFrom(page, 'PNG', { Size: '200' });
      await box.ok(words);
      expect(bytes.equals(readFileSync(box.at(words[words.indexOf('-o') + 1])))).toBe(true);
      await page.keyboard.press('Escape');
      await button(page, 'Watch').click();
      await button(page, 'Play the tide').waitFor();
    });
  });

  /** The fixture's picks and scores, with this recipe and one picture for every member. */
  function storedFamily(name, recipe) {
    const record = { ...JSON.parse(readFileSync('tests/fixtures/family-1/family.json')), artist: recipe.artist };
    const at = (file) => box.at('runs/families', name, file);
    for (const member of record.broods.flatMap(({ members }) => members)) {
      cpSync(box.at('first.png'), at(`${member.name}.png`));
      writeFileSync(at(`${member.name}.json`), JSON.stringify(recipe));
    }
    writeFileSync(at('family.json'), JSON.stringify(record));
  }

  test('the taste can be saved, and goes on by itself: in the family for crabs, and in a run for a creature', async () => {
    storedFamily('colony', crabRecipe({ preset: 'etching', burrows: 1, seed: 1 }));
    storedFamily('circle', paintingRecipe({ preset: 'enso', seed: 1 }));
    await open('#/breed?family=colony&screen=false&lock=layout,medium', async (page) => {
      await soon(() => button(page, 'Save the taste').isEnabled()).toBe(true);
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the taste').click()]);
      await download.saveAs(box.at('taste.json'));
      await button(page, 'Go on without me').click();
      await soon(() => painted(page, 9)).toBe(12);
      await page.getByText('which your taste picked').waitFor();

      await page.evaluate("location.hash = '#/breed?family=circle&lock=palette'");
      await page.getByRole('heading', { name: 'circle' }).waitFor();
      await button(page, 'Go on without me').click();
      await button(page, 'Stop').click();
      const { settings } = await RunFolder.open(
        box.at('runs', new URLSearchParams(page.url().split('?')[1]).get('run')),
      );
      const taste = await readTaste(box.at('taste.json'));
      expect(settings).toMatchObject({
        breed: true,
        lock: ['palette'],
        objective: 'taste',
        taste,
        brush: 'trail',
        seconds: 26,
      });
    });
  });
});
