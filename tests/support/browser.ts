import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { PATIENCE_MS } from './patience.js';

const UNWANTED = [
  // These take a second to load for each window.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // This list replaces Playwright's own, which keeps the browser off the network.
  'AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying',
  'OptimizationHints,PaintHolding,PreconnectToSearch',
].join();

export function launchChromium() {
  return chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--enable-unsafe-swiftshader', `--disable-features=${UNWANTED}`],
    timeout: PATIENCE_MS,
  });
}

/** Opens `url` and gives `look` the page and the URLs that it asks for. An error, or a request outside `home`, fails the test. With `isRefused`, the server may refuse a request. */
export async function visit(browser, url, home, look, { isRefused, ...options } = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  try {
    const page = await context.newPage();
    const [requests, faults] = [[], []];
    context.on('request', (request) => requests.push(request.url()));
    context.on('console', (message) => {
      const isExpected = isRefused && message.text().includes('status of 400');
      if (message.type() === 'error' && !isExpected) faults.push(message.text());
    });
    context.on('weberror', (fault) => faults.push(fault.error().message));
    await page.goto(url);
    await look(page, requests);
    faults.push(...requests.filter((each) => ![home, 'data:', 'blob:'].some((start) => each.startsWith(start))));
    if (faults.length > 0) throw new Error(`The page was not quiet: ${faults.join(', ')}`);
  } finally {
    await context.close();
  }
}

/** Opens a file in Chromium with no network. */
export async function inBrowser(path, look) {
  const browser = await launchChromium();
  const url = pathToFileURL(path).href;
  await visit(browser, url, url, look, { offline: true }).finally(() => browser.close());
}
