import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

/** The path of the first of these programs that is on the PATH. */
export function findProgram(...names) {
  const path = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!path) throw new Error(`these tests need ${names[0]} on the PATH`);
  return path;
}

/** The headless shell is preferred, since it opens a page in far less time than the whole browser. */
export function launchChromium() {
  const executablePath = findProgram(
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
  );
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/**
 * Keeps a browser for the file's tests, and returns a way to open a page for one of them. The test
 * fails if its page throws, warns or asks for anything from beyond this computer.
 */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async function newPage(options = {}) {
    const faults = [];
    const page = await browser.newPage(options);
    page.setDefaultTimeout(100_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) faults.push(message.text());
    });
    await page.route(/^https?:\/\/(?!127\.0\.0\.1:)/, (route) => {
      faults.push(`loads ${route.request().url()}`);
      return route.abort();
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    return page;
  };
}

/** The point at the middle of an element, which is first scrolled into view. */
export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Two clicks on one spot, with a frame drawn between them, as there is for a person. */
export async function clickTwice(locator, { slowly = false } = {}) {
  const page = locator.page();
  await page.mouse.move(...(await middleOf(locator)));
  for (const clickCount of [1, slowly ? 1 : 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** Makes the page's requests for a file wait, as on a slow network, until the returned function is called. */
export async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
