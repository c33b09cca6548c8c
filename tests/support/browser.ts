import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** Opens a file in Chromium with no network, and gives `look` the page. Any other request or any error fails the test. */
export async function inBrowser(path, look) {
  const browser = await chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  });
  try {
    const page = await browser.newPage({ offline: true });
    const url = pathToFileURL(path).href;
    const faults = [];
    page.on(
      'request',
      (request) => request.url() === url || request.url().startsWith('data:') || faults.push(request.url()),
    );
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(url);
    await look(page);
    if (faults.length > 0) throw new Error(`The page was not quiet: ${faults.join(', ')}`);
  } finally {
    await browser.close();
  }
}
