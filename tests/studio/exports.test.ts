// The Export dialog and its server: an export can be watched and cancelled, and its faults are told truly.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { isAlive } from '../../src/files/processes.js';
import { isScratch } from '../../src/files/scratch.js';
import { crabRecipe, draw } from '../../src/index.js';
import { RunFolder, evolve, exportArtwork } from '../../src/node/index.js';
import { sandbox } from '../support/cli.js';
import { hasProgram } from '../support/programs.js';
import { studioServer } from '../support/studio-server.js';
import { button, drop, expectUsable, exportFrom, soon } from '../support/studio.js';

const recipe = crabRecipe({ seed: 1, burrows: 2 });
const FILM = { recipe, format: 'mp4', settings: { size: 400, duration: 1 } };

/** A studio with its own temporary folder, whose only ffmpeg is the shell script that a test gives it. */
function studioWithFfmpeg(env) {
  const box = sandbox();
  for (const name of ['bin', 'tmp']) mkdirSync(box.at(name));
  beforeEach(() => ['bin/ffmpeg', 'pid'].forEach((name) => rmSync(box.at(name), { force: true })));
  const install = (script) =>
    writeFileSync(
      box.at('bin/ffmpeg'),
      `#!/bin/sh\nPATH='${process.env.PATH}'\necho $$ > '${box.at('pid')}'\n${script}\n`,
      {
        mode: 0o755,
      },
    );
  const pid = () => (existsSync(box.at('pid')) ? Number(readFileSync(box.at('pid'), 'utf8')) : 0);
  const leftovers = () => readdirSync(box.at('tmp')).filter(isScratch);
  return {
    box,
    install,
    pid,
    leftovers,
    ...studioServer(box, { env: { PATH: box.at('bin'), TMPDIR: box.at('tmp'), ...env } }),
  };
}

/** A killed process whose parent has gone too stays listed until the system collects it, which a container may never do. */
function isRunning(pid) {
  if (!isAlive(pid)) return false;
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return isAlive(pid);
  }
}

const { box, install, pid, ask, pages, leftovers } = studioWithFfmpeg({ BOWERBIRD_FFMPEG_SECONDS: '600' });

describe.skipIf(process.platform === 'win32')('a film that ffmpeg does not make', () => {
  const hasty = studioWithFfmpeg({ BOWERBIRD_FFMPEG_SECONDS: '1' });
  const refusal = (reason) => ({ refused: 424, error: `export.mp4 cannot be written: ${reason}.` });

  test('says how to install one that is missing', async () => {
    const { refused, error } = await ask('export', FILM);
    expect([refused, error]).toEqual([424, expect.stringMatching(/^export.mp4 .* need ffmpeg on the PATH; install/)]);
  });

  test('gives the words of one that fails, without the temporary folder', async () => {
    install('for last; do :; done; echo "$last: Invalid argument" >&2; exit 1');
    expect(await ask('export', FILM)).toEqual(refusal('ffmpeg says "export.mp4: Invalid argument"'));
  });

  test('stops one that hangs, and leaves nothing behind', async () => {
    hasty.install('exec sleep 600');
    expect(await hasty.ask('export', FILM)).toEqual(refusal('ffmpeg took no frame for 1 s, so it was stopped'));
    await soon(() => hasty.pid() > 0 && isRunning(hasty.pid())).toBe(false);
    expect(hasty.leftovers()).toEqual([]);
  });
});

describe.skipIf(!hasProgram('chromium') || !hasProgram('ffmpeg'))('the Export dialog', () => {
  const open = pages();
  const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });

  test('counts the frames of a film, whose ffmpeg ends with Cancel and with the dialog, and forgets its errors', async () => {
    const settings = { vision: 'none', body: 'tripod', generations: 1, population: 4, seconds: 1, seed: 1 };
    await evolve(await RunFolder.create(box.at('runs/short'), settings), { report: false, workers: 1 });
    const visit = open('#/runs?run=short', async (page) => {
      const dialog = page.getByRole('dialog');
      await button(page, 'Export').click();
      await field(page, 'Paper').fill('A3');
      await button(page, 'Film').click();
      expect(await dialog.locator('code').textContent()).not.toContain('A3');
      await field(page, 'Size').fill('400');

      for (const end of [() => button(page, 'Cancel').click(), () => page.keyboard.press('Escape')]) {
        rmSync(box.at('pid'), { force: true });
        install('head -c 2000000 > /dev/null; exec sleep 600');
        await button(page, 'Download').click();
        await dialog.getByText(/^Frame \d of 300$/).waitFor();
        await soon(() => pid() > 0 && isRunning(pid())).toBe(true);
        await end();
        await soon(() => isRunning(pid())).toBe(false);
        expect(await dialog.getByRole('alert').count()).toBe(0);
      }
      await soon(leftovers).toEqual([]);

      install('echo "Unknown encoder" >&2; exit 1');
      await button(page, 'Export').click();
      await button(page, 'Download').click();
      await dialog.getByRole('alert').getByText('ffmpeg says "Unknown encoder"').waitFor();
      await expectUsable(page);
      await field(page, 'Fps').fill('10');
      await dialog.getByRole('alert').waitFor({ state: 'detached' });

      install('exec ffmpeg "$@"');
      await button(page, 'Close').click();
      const { bytes } = await exportFrom(page, 'Film', { Size: '64', Duration: '0.5' });
      writeFileSync(box.at('film.mp4'), bytes);
      const probe = '-v error -show_entries stream=width,nb_frames -of csv=p=0'.split(' ');
      expect(String(execFileSync('ffprobe', [...probe, box.at('film.mp4')])).trim()).toBe('64,5');
    });
    // The browser logs the one refusal, and nothing else.
    await expect(visit).rejects.toThrow(/^The page was not quiet: [^,]* 424 [^,]*$/);
  });

  test('exports what is shown, as its commands do: a reopened A3 picture, a web page, and no older settings', async () => {
    await exportArtwork({ recipe, drawing: await draw(recipe) }, box.at('-dash.png'), { paper: 'A3', dpi: 20 });
    await open('#/runs', async (page) => {
      await button(page, 'Start').waitFor();
      await drop(page, { '-dash.png': readFileSync(box.at('-dash.png')) });
      await soon(() => page.locator('main code').textContent()).toContain('render ./-dash.png');
      const print = await exportFrom(page, 'PNG');
      const { width, height } = await sharp(print.bytes).metadata();
      // A3 is 297 by 420 mm.
      expect([width, height].sort()).toEqual([234, 331]);
      const shared = await exportFrom(page, 'Web page', { Size: '64', Title: '-Low <tide>' });
      expect(String(shared.bytes)).toContain('-Low &lt;tide');
      await Promise.all([box.ok(print.words), box.ok(shared.words)]);
      for (const { bytes, words } of [print, shared]) {
        expect(bytes.equals(readFileSync(box.at(words.at(-1)))), words.join(' ')).toBe(true);
      }

      const seed = page.getByLabel('Seed', { exact: true });
      await seed.fill('many');
      await soon(() => button(page, 'Export').isDisabled()).toBe(true);
      await seed.fill('5');
      await button(page, 'Export').click();
      await button(page, 'PNG').press('Control+z');
      await button(page, 'Close').click();
      expect(await seed.inputValue()).toBe('5');
    });
  });
});
