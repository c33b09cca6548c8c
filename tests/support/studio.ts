import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { parse } from 'shell-quote';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { rasterise } from '../../src/index.js';
import { launchChromium, visit } from './browser.js';
import { logIn } from './login.js';
import { PATIENCE_MS } from './patience.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The environment that puts a user's own files in `folder`, on any system. */
export const homeAt = (folder) => ({ HOME: folder, USERPROFILE: folder, XDG_DATA_HOME: folder, LOCALAPPDATA: folder });

/** `link` is what it printed. `url` has no secret, so a request to that needs `cookie`. */
export async function startStudio({ at, start }, env = {}) {
  const studio = start('studio --port 0', { ...homeAt(at('.home')), ...env });
  await vi.waitUntil(() => studio.output.stdout.endsWith('\n'), { timeout: PATIENCE_MS });
  const link = studio.output.stdout.trim();
  return { ...studio, link, ...(await logIn(link)) };
}

/** A studio on the sandbox's runs, and a function that opens one of its views in Chromium. */
export function studioIn(box) {
  let studio, browser;
  beforeAll(async () => {
    [studio, browser] = await Promise.all([startStudio(box), launchChromium()]);
  });
  afterAll(async () => {
    studio.child.kill('SIGINT');
    await Promise.all([studio.ended, browser.close()]);
  });
  return (place, look, options) =>
    visit(browser, studio.link + place, studio.url, look, {
      viewport: { width: 1280, height: 720 },
      reducedMotion: 'reduce',
      ...options,
    });
}

export const soon = (read) => expect.poll(read, { timeout: PATIENCE_MS });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Whether a canvas of the page holds the very pixels that Node gives for a drawing in a style. */
export async function shows(canvas, drawing, style) {
  const url = await canvas.evaluate((element) => element.toDataURL());
  const { data, info } = await sharp(Buffer.from(url.split(',')[1], 'base64'))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return data.equals(Buffer.from(rasterise(drawing, Math.max(info.width, info.height), style).data));
}

/** No serious finding of axe-core, and nothing that needs the window to scroll. */
export async function expectUsable(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(
    await page.evaluate('[document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]'),
  ).toEqual([0, 0]);
}

/** Exports through the dialog. It returns the file's bytes, and the words of the command that the dialog shows. */
export async function exportFrom(page, format, fields = {}) {
  await button(page, 'Export').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, format).click();
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(text);
  const words = parse(await dialog.locator('code').textContent()).slice(2);
  const [download] = await Promise.all([page.waitForEvent('download'), button(dialog, 'Download').click()]);
  return { bytes: readFileSync(await download.path()), words };
}

/** Drops files, given by name, on the view. */
export async function drop(page, files) {
  const contents = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of all) {
      transfer.items.add(new File([Uint8Array.fromBase64(text)], name));
    }
    return transfer;
  }, contents);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

/** Does as the view says: saves the files that its command needs, and gives the command's words. */
export async function shownCommand(page, box) {
  for (const saver of await page.locator('main .command .needed').all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), saver.click()]);
    await download.saveAs(box.at(download.suggestedFilename()));
  }
  return parse(await page.locator('main .command code').textContent()).slice(2);
}

/** The scores on show, by name. */
export async function scoresOn(place) {
  const read = (all) => all.map(({ dataset }) => [dataset.score, Number(dataset.value)]);
  return Object.fromEntries(await place.locator('[data-value]').evaluateAll(read));
}
