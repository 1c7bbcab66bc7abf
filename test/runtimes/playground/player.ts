// What a person does and sees in the playground. It holds the page of the test that is running.

import { useSite } from '../site';

export let page;

export function usePlayground() {
  const visit = useSite();
  return async function open(query = '', options = {}) {
    page = await visit(query.startsWith('/') ? query : `/playground/${query}`, options);
    await page.waitForSelector('.case');
    await stopTheClock();
  };
}

let now = 0;
const stopTheClock = () => page.clock.setFixedTime(now);

/** The page's clock stands still, so every press follows the last immediately, unless the player pauses for a second. */
export function pause() {
  now += 1000;
  return stopTheClock();
}

export const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const menu = (name) => page.getByRole('combobox', { name });
export const text = (selector) => page.locator(selector).textContent();
export const texts = (selector) => page.locator(selector).allTextContents();
export const toNumber = (text) => Number(text.replace(/[^\d.]/g, ''));
export const amountsIn = (text) => text.match(/[$£€][\d,]*\d(\.\d\d)?/g).map(toNumber);

export function rowsOf(selector) {
  return page.$$eval(`${selector} tr`, (rows) =>
    rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)),
  );
}

export function focused() {
  return page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id);
}

/** Waits for these plots to end. */
export function untilDone(...ids) {
  return page.waitForFunction(
    (ids) => ids.every((id) => document.getElementById(id).ariaBusy === 'false'),
    ids,
  );
}

/** Picks and opens the lowest cases until there is something to decide. */
export function playToNextCall() {
  return page.evaluate(() => {
    const says = document.getElementById('banker-says');
    while (/Pick a case|Open \d/.test(says.textContent))
      document.querySelector('.case:enabled').click();
  });
}

/** The offer on the table, and the amounts left, as the page shows them. */
export async function readCall() {
  const remaining = (await texts('.board li:not(.gone)')).map(toNumber);
  return { remaining, offer: amountsIn(await text('#banker-says')).at(-1) };
}

export const says = () => text('#banker-says');

/** Declines everything else, game after game, until the banker says this. */
export async function playUntil(pattern) {
  for (await playToNextCall(); !pattern.test(await says()); await playToNextCall()) {
    await button(/^(No deal|Keep|Play again)$/).press('Enter');
  }
}

export async function askFor(price) {
  await page.getByLabel('Your price').fill(`${price}`);
  await page.keyboard.press('Enter');
}

/** Whether all of an element is on the screen, with nothing over its middle or its lower edge. */
export function inView(selector) {
  return page.$eval(selector, (shown) => {
    const { top, bottom, left, right } = shown.getBoundingClientRect();
    const showsAt = (y) => shown.contains(document.elementFromPoint((left + right) / 2, y));
    return top >= 0 && bottom <= innerHeight && showsAt((top + bottom) / 2) && showsAt(bottom - 2);
  });
}

let lastTap = 0;

/**
 * Within 400 ms, Chromium would count a tap near the last as the second of a double tap. So each tap
 * is stamped a second after the one before.
 */
export async function tapSlowly([x, y]) {
  const session = await page.context().newCDPSession(page);
  const timestamp = (lastTap = Math.max(lastTap + 1, Date.now() / 1000));
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  await Promise.all([send('touchStart', [{ x, y }]), send('touchEnd', [])]);
}
