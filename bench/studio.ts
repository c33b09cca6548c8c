import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchChromium } from '../tests/support/browser.js';
import { logIn } from '../tests/support/login.js';
import { serving } from './cli.js';
import { median, report, timeOnce } from './timing.js';

const studio = await serving('studio --port 0', 'stdout');
const { url, cookie } = await logIn(studio.said);
const browser = await launchChromium();
const page: Page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(`${studio.said}#/crabs`);
await page.locator('[data-score=frd][data-value]').waitFor();
await sleep(2000);

/** From a slider's input event to the frame after the new picture. */
async function redraws(): Promise<number[]> {
  const times: number[] = [];
  for (let change = 0; change < 20; change++) {
    times.push(
      await page.evaluate(`new Promise((done) => {
        const start = performance.now();
        new MutationObserver((_, observer) => {
          observer.disconnect();
          requestAnimationFrame(() => done(performance.now() - start));
        }).observe(document.querySelector('.wall canvas'), { attributeFilter: ['aria-label'] });
        const slider = document.querySelector('[aria-label^="Burrows"]');
        slider.value = ${8 + (change % 2) * 2};
        slider.dispatchEvent(new Event('input'));
      })`),
    );
    await sleep(100);
  }
  return times;
}

const spread = (times: number[]): string =>
  `the median of ${times.length}; the worst is ${Math.max(...times).toFixed(0)}`;
const idle = await redraws();
report('ms to redraw the default crabs after a change', median(idle), ['at most', 100], spread(idle));

await fetch(`${url}/api/runs`, { method: 'POST', headers: { cookie }, body: '{ "settings": { "seed": 1 } }' });
await sleep(2500);
const busy = await redraws();
console.log(`       the same while a run takes every core: ${median(busy).toFixed(0)} (${spread(busy)})`);
const answers: number[] = [];
for (let i = 0; i < 20; i++) {
  answers.push(await timeOnce(async () => (await fetch(`${url}/api/runs`, { headers: { cookie } })).json()));
}
report('ms for the server to list the runs meanwhile', median(answers), ['at most', 100], spread(answers));
await Promise.all([browser.close(), studio.stop()]);
