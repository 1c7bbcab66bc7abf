import { advise, editions } from 'door-or-deal/deal-or-no-deal';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { meanTolerance } from '../support/bounds';
import { startNode } from '../support/processes';
import { launchChromium } from './browser';

let server, address, browser, page, faults;

beforeAll(async () => {
  server = startNode(['docs/playground/build.js', '--serve'], { PORT: '0' });
  [address] = await server.until('stdout', /http:\S+(?=\n)/);
  browser = await launchChromium();
});

afterAll(async () => {
  server.child.kill();
  await browser?.close();
});

async function open(options = {}) {
  faults = [];
  page = await browser.newPage(options);
  page.setDefaultTimeout(100_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  await page.route('**', (route) => {
    if (route.request().url().startsWith(new URL(address).origin)) return route.continue();
    faults.push(`loads ${route.request().url()}`);
    return route.abort();
  });
  await page.goto(address);
}

afterEach(async () => {
  await page?.close();
  expect(faults ?? []).toEqual([]);
});

const texts = (selector) => page.locator(selector).allTextContents();
const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const toNumber = (text) => Number(text.replace(/[^\d.]/g, ''));
const untilPlotted = () => page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
const focused = () =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id);

test.each([
  ['standard', { '1/3': ['0', '2/3'] }],
  ['ignorant', { '1/2': ['0', '1/2'], 0: ['0', '1'] }],
  ['crawl', { '1/2': ['0', '1/2'], 0: ['0', '1'] }],
  ['hell', { 1: ['0', '0'], 0: ['1/2', '1/2'] }],
  ['angelic', { 0: ['0', '1'], 1: ['0', '0'] }],
])('shows the exact odds under the %s host', async (host, othersByHeld) => {
  await open();
  await page.getByLabel('Host').selectOption(host);
  expect(await texts('.doorway span')).toEqual(['1/3', '1/3', '1/3']);
  await button(/^Door 1/).click();
  const [held, ...others] = await texts('.doorway span');
  expect(others.sort()).toEqual(othersByHeld[held]);
});

test('both games can be played by keyboard alone', async () => {
  await open();
  const { keyboard } = page;
  while (!(await focused()).startsWith('Door 2')) await keyboard.press('Tab');
  await keyboard.press('Enter');
  expect(await focused()).toBe('switch');
  await keyboard.press('Enter');
  const won = (await texts('.door'))[1] !== '🚗';
  expect(await texts('#host-says')).toEqual([won ? 'You win the car!' : 'You get a goat.']);

  while (!(await focused()).startsWith('Case 1')) await keyboard.press('Tab');
  let calls = 0;
  for (let moves = 0; moves < 35; moves++) {
    if ((await focused()) === 'hint') {
      calls++;
      await keyboard.press('Tab');
      await keyboard.press('Tab');
    }
    await keyboard.press('Space');
  }
  expect(calls).toBe(9);
  const [inCase] = await texts('#cases .held');
  expect(inCase).toMatch(/^\$/);
  expect((await texts('#banker-says'))[0]).toMatch(/^You win \$/);
  expect(await focused()).toBe('new-cases');
});

test.each(Object.keys(editions))('the hint in %s is the advice of the library', async (edition) => {
  await open();
  await page.getByLabel('Edition').selectOption(edition);
  for (let number = 1; number <= editions[edition].rounds[0] + 1; number++) {
    await button(`Case ${number}`).click();
  }
  const remaining = (await texts('.board li:not(.gone)')).map(toNumber);
  const { action, offer, breakEven } = advise({ edition, remaining });
  await button('Hint').click();
  const [hint] = await texts('#banker-says');
  expect(hint).toMatch(action.type === 'deal' ? /^Deal is best/ : /^No deal is best/);
  const [shownOffer, shownWorth] = hint.match(/[\d,]+(\.\d\d)?(?=[,.])/g).map(toNumber);
  expect(shownOffer).toBe(offer);
  expect(Math.abs(shownWorth - breakEven)).toBeLessThanOrEqual(0.5);
  await button('Deal').dblclick();
  expect(toNumber(/You win (\S+)\./.exec(await texts('#banker-says'))[1])).toBe(offer);
});

test('the plots converge, and the page has a turn after each step', async () => {
  await open();
  await page.getByRole('combobox', { name: 'Doors' }).selectOption('10');
  const counts = await page.evaluate(async () => {
    document.getElementById('rerun').click();
    const seen = new Set();
    while (document.querySelector('#convergence[aria-busy=true]')) {
      seen.add(document.querySelector('#rates > :last-child dd').textContent);
      await new Promise(requestAnimationFrame);
    }
    return seen.size;
  });
  expect(counts).toBeGreaterThan(100);
  await untilPlotted();
  expect(await texts('#rates dt')).toContain('Switching, exactly 9/10');
  const [, switching, games] = (await texts('#rates dd')).map(toNumber);
  expect(games).toBe(1e6);
  // The page rounds to a tenth of a percent.
  expect(Math.abs(switching / 100 - 0.9)).toBeLessThan(meanTolerance(1e6) + 0.0005);
  expect((await texts('#winnings dd')).at(-1)).toBe('1,000,000');

  const goldPixels = await page.$$eval('canvas', (canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff4dc9ff).length;
    }),
  );
  expect(goldPixels.map((count) => count > 100)).toEqual([true, true]);
});

test('fits a phone, and plays by touch', async () => {
  await open({ viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true });
  await page.getByLabel('Edition').selectOption('nl');
  await button(/^Door 1/).tap();
  await button('Stay').tap();
  await button('Case 7').tap();
  expect((await texts('#host-says'))[0]).toMatch(/^You (win|get)/);
  expect(await texts('#banker-says')).toEqual(['Open 6 more before the banker rings.']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const sides = await page.$$eval('button:not([hidden]), select', (controls) =>
    controls.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
  );
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});
