// The user's work is never dropped, and what is shown, the command shown and the export are one piece.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BODIES } from '../../src/index.js';
import { bodyText, readBodyText } from '../../src/studio/app/body/text.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';
import { button, drop, exportFrom, scoresOn, shownCommand, soon, studioIn } from '../support/studio.js';

const TRIPOD = bodyText(BODIES.tripod);
const PHOTO = readFileSync('tests/recipe/fixtures/format-1/photo.png');
const SMALL = { viewport: { width: 920, height: 600 }, deviceScaleFactor: 0.3 };

test('a typed body may have no repeated key, and no node that nothing reaches', () => {
  expect(() => readBodyText(TRIPOD.replace('"root"', '"format": 1,\n"root"'))).toThrow(
    'repeats the key "format" at line 3',
  );
  const loose = { ...BODIES.tripod, nodes: { ...BODIES.tripod.nodes, tail: { size: [1, 1, 1] } } };
  expect(() => readBodyText(JSON.stringify(loose))).toThrow('"tail" is on no path from the root');
  expect(bodyText(loose)).toBe(TRIPOD);
});

describe.skipIf(!hasProgram('chromium'))('the studio', () => {
  const box = sandbox();
  const open = studioIn(box);
  const go = (page, name) => page.getByRole('link', { name, exact: true }).click();
  const field = (page, label) => page.getByLabel(label, { exact: true });
  const measured = async (words) => JSON.parse(await box.ok(['measure', ...words, '--json']))[0];

  test('an edited body outlives reloads, other bodies and suggestions, and its command gives the same run', () =>
    open(
      '#/body?name=tripod',
      async (page) => {
        const file = page.getByLabel('The body file');
        await file.fill(TRIPOD.replace('[0.9, 0.2, 0.2]', '[1.5, 0.2, 0.2]'));
        await soon(() => page.locator('.cm-lineNumbers').textContent()).toContain('123456');
        await go(page, 'Runs');
        await page.reload();
        await go(page, 'Body');
        await soon(() => file.textContent()).toContain('[1.5, 0.2, 0.2]');
        await page.locator('[type=file]').setInputFiles('examples/quadruped.json');
        await soon(() => file.textContent()).not.toContain('[1.5, 0.2, 0.2]');
        await button(page, 'Undo').click();
        await button(page, 'worm').click();
        await button(page, 'your own').click();

        await button(page, 'Evolve it').click();
        await field(page, 'Population').fill('4');
        await page.getByRole('button', { name: 'A wall of colour' }).click();
        for (const [label, text] of Object.entries({ Name: 'hers', Seconds: '2', Generations: '1' })) {
          await field(page, label).fill(text);
        }
        const words = await shownCommand(page, box);
        await button(page, 'Start').click();
        await page.getByRole('status').getByText('Finished').waitFor();
        await page.goBack();
        await page.getByText('Evolve creatures').waitFor();
        await soon(() => shownCommand(page, box)).toEqual(words);
        await box.ok([...words, '--out', 'typed', '--no-report']);
        const [hers, typed] = ['runs/hers', 'typed'].map((run) => readFileSync(box.at(run, 'results.csv'), 'utf8'));
        expect(typed).toBe(hers);
        const { settings } = JSON.parse(readFileSync(box.at('runs/hers/run.json')));
        expect([settings.body.nodes.leg.size[0], settings.population, settings.search]).toEqual([1.5, 4, 'archive']);
      },
      SMALL,
    ));

  test('a colony keeps its settings under a photo, and its scores and export are never those of another', () =>
    open(
      '#/crabs?preset=paper&burrows=2&guide=symmetry&lookahead=2',
      async (page) => {
        await soon(async () => Object.keys(await scoresOn(page))[0]).toBe('symmetry');
        await box.ok([...(await shownCommand(page, box)).slice(0, -1), 'guided.json']);
        expect(await measured(['guided.json', '--measures', 'all'])).toMatchObject(await scoresOn(page));

        // The worker is held up, so the next colony is surely awaited.
        await page.evaluate('window.post = Worker.prototype.postMessage; Worker.prototype.postMessage = () => {}');
        await field(page, 'Burrows').fill('4');
        await soon(() => scoresOn(page)).toEqual({});
        expect(await button(page, 'Play the tide').isDisabled()).toBe(true);
        await page.evaluate('void (Worker.prototype.postMessage = post)');

        await field(page, 'Noise').fill('much');
        await soon(() => button(page, 'Export').isDisabled()).toBe(true);
        expect(await page.locator('main .command').count()).toBe(0);
        await field(page, 'Noise').fill('0.5');
        writeFileSync(box.at('-dash.png'), PHOTO);
        await drop(page, { '-dash.png': PHOTO });
        await soon(() => page.url()).toMatch(/preset=paper&burrows=4&guide=symmetry&lookahead=2&noise=0.5&picture=/);
        const url = page.url();
        await button(page, 'Export').click();
        await page.keyboard.press('Control+z');
        await page.keyboard.press('Escape');
        const { bytes, words } = await exportFrom(page, 'Recipe');
        await box.ok(words);
        expect([JSON.parse(bytes), page.url()]).toEqual([JSON.parse(readFileSync(box.at(words.at(-1)))), url]);

        await page.evaluate("location.hash = '#/crabs?picture=0123456789abcdef'");
        await page.getByRole('alert').getByText('opened in another browser').waitFor();
        expect(await page.getByRole('img', { name: 'A colony' }).count()).toBe(0);
      },
      SMALL,
    ));

  test("a creature's scores are those of measure, an A3 print stays A3, and the picker is always there", () =>
    open(
      '#/creature?run=deleted&generation=0',
      async (page) => {
        await page.getByRole('alert').getByText('no run named "deleted"').waitFor();
        const picker = page.getByRole('combobox', { name: 'Creature' });
        await picker.focus();
        await page.evaluate("location.hash = '#/creature?opened=lost'");
        await page.getByRole('alert').getByText('another browser').waitFor();
        expect(await picker.evaluate((select) => select === document.activeElement)).toBe(true);

        await box.ok('paint --preset enso --aspect 1.5 --seed 1 --paper A3 --dpi 20 -o print.png');
        await go(page, 'Runs');
        await drop(page, { 'print.png': readFileSync(box.at('print.png')) });
        await page.getByText('What it does').click();
        await box.ok('render print.png -o print.json');
        const { fitness, coverage, ic, pc } = await measured(['print.json']);
        await soon(() => scoresOn(page)).toEqual({ fitness, coverage, ic, pc });
        const { bytes, words } = await exportFrom(page, 'PNG');
        await box.ok(words);
        expect([words.at(-1), 'print.png'].map((name) => bytes.equals(readFileSync(box.at(name))))).toEqual([
          true,
          true,
        ]);

        await field(page, 'Seed').fill('2');
        await button(page, 'Evolve further').click();
        await page.getByRole('button', { name: 'A first painting' }).click();
        await field(page, 'Audition').fill('1');
        await page.getByText('Evolve further from print.png').waitFor();
        await box.ok([...(await shownCommand(page, box)), '--generations', '1', '--population', '4', '--no-report']);
      },
      { ...SMALL, isRefused: true },
    ));

  test("the critic measures a folder, outlives a reload, sorts by number, and saves its command's table", () =>
    open(
      '#/critic',
      async (page) => {
        mkdirSync(box.at('set'));
        await box.ok('crabs -o set/img10.png --size 64 --seed 1');
        writeFileSync(box.at('set/img2.png'), PHOTO);
        writeFileSync(box.at('set/notes.txt'), 'not a picture');
        await page.getByText('Drop pictures or folders').waitFor();
        const session = await page.context().newCDPSession(page);
        const data = { items: [], files: [box.at('set')], dragOperationsMask: 1 };
        for (const type of ['dragEnter', 'dragOver', 'drop']) {
          await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
        }
        const scores = () => scoresOn(page.getByRole('row', { name: 'img10' }));
        const expected = (ink) => measured(['set/img10.png', '--measures', 'all', '--ink', ink]);
        await soon(() => button(page, 'Save CSV').isEnabled()).toBe(true);
        await page.getByLabel('Ink').selectOption('dark');
        await soon(async () => (await scores()).coverage).toBe((await expected('dark')).coverage);
        await page.evaluate("location.hash = '#/critic?ink=light'");
        await soon(async () => (await scores()).coverage).toBe((await expected('light')).coverage);
        await page.goBack();
        await page.reload();
        await soon(async () => (await scores()).coverage).toBe((await expected('dark')).coverage);

        await button(page, 'Picture').click();
        expect(await page.getByRole('rowheader').allTextContents()).toEqual(['set/img2.png', 'set/img10.png']);
        const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save CSV').click()]);
        expect(readFileSync(await download.path(), 'utf8')).toBe(await box.ok(await shownCommand(page, box)));
      },
      SMALL,
    ));
});
