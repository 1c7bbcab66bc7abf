import { expect, test } from 'vitest';
import {
  button,
  menu,
  page,
  playToNextCall,
  text,
  texts,
  untilDone,
  usePlayground,
} from './player';

const open = usePlayground();

const CHOICES = {
  Host: 'hell',
  Doors: '4',
  Edition: 'uk',
  'Counter-offers': '3',
  Risk: '2',
  Strategy: 'noDeal',
};

/** The menus, and what the games and plots themselves go by. */
async function shown() {
  return {
    menus: await page.$$eval('select', (menus) => menus.map(({ value }) => value)),
    doors: await page.locator('.door').count(),
    switching: (await texts('#rates dt'))[1],
    topPrize: (await texts('#high li')).at(-1),
    plotIn: (await texts('#winnings dd'))[0][0],
  };
}

async function finalFigures() {
  await untilDone('convergence', 'histogram');
  // The final rates are nearly always the same, but the way to them is not.
  const rates = await page.$eval('#convergence canvas', (canvas) => canvas.toDataURL());
  return { rates, winnings: await texts('#winnings dd') };
}

test('Back, a reload and a link all give the chosen rules', async () => {
  await open();
  for (const [name, value] of Object.entries(CHOICES)) await menu(name).selectOption(value);
  const link = page.url();
  const expected = {
    menus: Object.values(CHOICES),
    doors: 4,
    switching: 'Switching, exactly 0',
    topPrize: '£250,000',
    plotIn: '£',
  };
  expect(await shown()).toEqual(expected);

  await page.evaluate(() => (window.firstVisit = true));
  await page.getByRole('link', { name: 'API docs' }).click();
  await page.waitForURL('**/index.html');
  await page.goBack();
  expect(await page.evaluate(() => window.firstVisit), 'came from the cache').toBeUndefined();
  expect(await shown()).toEqual(expected);
  await page.reload();
  expect(await shown()).toEqual(expected);
  await open(new URL(link).search);
  expect(await shown()).toEqual(expected);
});

test('a link repeats the plots, and "Run again" changes only its own', async () => {
  await open('', { plots: true });
  const first = await finalFigures();
  await button('Run again').click();
  const second = await finalFigures();
  expect(second.rates).not.toEqual(first.rates);
  expect(second.winnings).toEqual(first.winnings);
  await page.reload();
  expect(await finalFigures()).toEqual(second);
});

test('a bad address gives the defaults, and none of its text reaches the page', async () => {
  await open();
  const defaults = await shown();
  const markup = '<b id="planted">planted</b>';
  const bad = {
    host: markup,
    doors: '1e6',
    edition: 'constructor',
    risk: '',
    seed: markup,
    other: '1',
  };
  await open(`?${new URLSearchParams(bad)}&strategy=%E0%A4%A`);
  expect(await shown()).toEqual(defaults);
  expect(await page.content()).not.toContain('planted');
  expect(new URL(page.url()).search).toBe('');
});

test('the address may lack its last slash', async () => {
  await open('/playground?doors=5');
  expect(page.url()).toMatch(/\/playground\/\?doors=5$/);
  expect(await page.locator('.door').count()).toBe(5);
  expect(await page.$eval('#doors', (doors) => getComputedStyle(doors).display)).toBe('flex');
});

test('after Back and Forward between fragments, the address still agrees with the page', async () => {
  await open();
  await page.evaluate(() => (location.hash = 'monty-hall'));
  await menu('Doors').selectOption('5');
  for (const [go, hash] of [
    ['goBack', ''],
    ['goForward', '#monty-hall'],
  ]) {
    await page[go]();
    await page.waitForFunction((hash) => location.hash === hash, hash);
    expect(await page.evaluate(() => location.search)).toBe('?doors=5');
    expect(await page.locator('.door').count()).toBe(5);
  }
});

test.each([
  ['Counter-offers', '3', 'counters', '#banker-says'],
  ['Edition', 'uk', 'edition', '#banker-says'],
  ['Host', 'hell', 'host', '#host-says'],
  ['Doors', '4', 'doors', '#host-says'],
])(
  'changing %s in mid-game starts another game, and keeps this one',
  async (name, value, key, message) => {
    await open();
    const fresh = await text(message);
    await button(/^Door 1/).click();
    await playToNextCall();
    const before = [await text(message), await shown(), page.url()];
    const first = await menu(name).inputValue();
    await menu(name).selectOption(value);
    expect(await text(message)).toBe(fresh);
    expect(await page.evaluate(() => location.search)).toBe(`?${key}=${value}`);
    await menu(name).selectOption(first);
    expect([await text(message), await shown(), page.url()]).toEqual(before);
  },
);

test('"Copy link" copies the address, or shows it where there is no clipboard', async () => {
  await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await menu('Host').selectOption('crawl');
  await button('Copy link').press('Enter');
  await page.getByText('Copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/^http:.*\/playground\/\?host=crawl$/);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button('Copy link').press('Enter');
  expect(await text('#link-status')).toContain(link);

  for (const change of [
    () => menu('Doors').selectOption('4'),
    () => button('Run again').press('Enter'),
  ]) {
    await button('Copy link').press('Enter');
    await change();
    expect(await text('#link-status')).toBe('');
  }
});
