import { execFileSync } from 'node:child_process';
import { launch } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { sandbox } from '../support/cli.js';
import { PATIENCE_MS } from '../support/patience.js';
import { hasProgram } from '../support/programs.js';
import { soon, startStudio } from '../support/studio.js';

const box = sandbox();

test.skipIf(!hasProgram('firefox-esr'))(
  'the views work in Firefox, where a creature paints the same marks',
  async () => {
    const executablePath = execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
    const [studio, browser] = await Promise.all([
      startStudio(box),
      launch({ browser: 'firefox', executablePath, timeout: PATIENCE_MS }),
    ]);
    try {
      const page = await browser.newPage();
      const faults = [];
      page.on('pageerror', ({ message }) => faults.push(message));
      page.setDefaultTimeout(PATIENCE_MS);
      const go = (place) => page.evaluate(`location.hash = '${place}'`);
      const score = (name) =>
        page.$eval(`[data-score=${name}]`, ({ dataset }) => Number(dataset.value)).catch(() => undefined);

      await page.goto(`${studio.link}#/creature?example=wide&seconds=20&seed=3`);
      await box.ok([
        'paint',
        `${process.cwd()}/examples/wide.json`,
        '--seconds',
        '20',
        '--seed',
        '3',
        '-o',
        'wide.json',
      ]);
      await box.ok('crabs --preset etching --seed 2 -o etching.json');
      const [wide, etching] = JSON.parse(await box.ok('measure wide.json etching.json --json'));
      await soon(() => score('fitness')).toBe(wide.fitness);

      await go('#/crabs?preset=etching&seed=2');
      await soon(() => score('bfl')).toBe(etching.bfl);
      for (const [place, part] of [
        ['body', '.cm-editor'],
        ['runs', 'form'],
        ['critic', 'input[type=file]'],
        ['breed', '.starts'],
      ]) {
        await go(`#/${place}`);
        await page.waitForSelector(`main.${place} ${part}`);
      }
      expect(await page.$$eval('[role=alert]', (all) => all.map((each) => each.textContent))).toEqual([]);
      expect(faults).toEqual([]);
    } finally {
      studio.child.kill('SIGINT');
      await Promise.all([studio.ended, browser.close()]);
    }
  },
);
