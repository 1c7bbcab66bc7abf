import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { ROOT } from '../support/processes';
import { clickTwice, useChromium } from './browser';

const APP = `
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  import { DealOrNoDeal } from './docs/examples/react-game';
  createRoot(document.querySelector('div')).render(<StrictMode><DealOrNoDeal /></StrictMode>);`;

// Not minified, so this is React's development build, in which StrictMode runs a reducer twice.
const [bundle] = buildSync({
  stdin: { contents: APP, loader: 'jsx', resolveDir: ROOT },
  jsx: 'automatic',
  bundle: true,
  write: false,
}).outputFiles;

const newPage = useChromium();
let page;

async function open() {
  page = await newPage();
  await page.setContent('<!doctype html><div></div>');
  await page.addScriptTag({ content: bundle.text });
  await page.waitForSelector('main');
}

const button = (name) => page.getByRole('button', { name, exact: true });
const status = () => page.getByRole('status').textContent();
const amounts = () => page.getByRole('button', { name: '$' }).allTextContents();

test.each([
  ['Swap', 24],
  ['Keep', 25],
])('a game that ends in %s is right, with every click a double click', async (last, won) => {
  await open();
  await clickTwice(button('Case 26'));
  expect(await status()).toBe('Open 6 more.');
  let calls = 0;
  for (let number = 1; number <= 24; number++) {
    const before = await amounts();
    await clickTwice(button(`Case ${number}`));
    expect(await amounts()).toEqual([...before, expect.any(String)]);
    if (!(await status()).startsWith('The banker offers $')) continue;
    calls++;
    await clickTwice(button('No deal'));
  }
  expect(calls).toBe(9);
  expect(await status()).toBe('Swap your case?');
  await clickTwice(button(last));
  expect(await status()).toBe(`You win ${(await amounts())[won]}.`);
  expect(new Set(await amounts()).size).toBe(26);

  await clickTwice(button('New game'));
  expect(await status()).toBe('Pick your case.');
});

test.each([false, true])('the result outlasts two clicks on Deal (slowly: %s)', async (slowly) => {
  await open();
  for (let number = 1; number <= 7; number++) await button(`Case ${number}`).click();
  const offer = await status();
  await clickTwice(button('Deal'), { slowly });
  expect(await status()).toBe(offer.replace('The banker offers', 'You win'));
});

test('a move that is sent twice before React draws is made once', async () => {
  await open();
  await button('Case 1').evaluate((first) => [first.click(), first.click()]);
  await page.getByText('Open 6 more.').waitFor();
});
