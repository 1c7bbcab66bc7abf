import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/processes';
import { pageWidth, phone, useSite } from './site';

const SITE = join(ROOT, 'docs/site');
const GUIDES = readdirSync(join(SITE, 'documents')).map((name) => `documents/${name}`);

const visit = useSite();
const read = (...path) => readFileSync(join(...path), 'utf8');
const titleOf = (guide) => /^# (.+)/.exec(read(ROOT, 'docs', guide))[1].replaceAll('`', '');
const pageOf = (guide) => `documents/${titleOf(guide).replaceAll(' ', '_')}.html`;

test('the front page has its title once, and leads to the playground on a phone too', async () => {
  const page = await visit('/', phone(390));
  expect(await page.locator('h1').allTextContents()).toEqual(['door-or-deal']);
  await page.getByRole('link', { name: 'Play both games' }).tap();
  await page.waitForSelector('.door');
});

test('the playground and the API docs lead to each other', async () => {
  const page = await visit('/playground/');
  await page.getByRole('link', { name: 'API docs' }).click();
  await page.locator('.site-menu a[href*="documents/"]').first().click();
  await page.waitForURL(/documents/);
  await page.locator('.site-menu').getByRole('link', { name: 'Playground' }).click();
  await page.waitForSelector('.door');
  expect(await page.title()).toContain('Playground');
});

test("uPlot's licence ships beside the playground's bundle, which names it", () => {
  const [name] = /\S+LICENSE\S*\w/.exec(read(SITE, 'playground/main.js').split('\n')[0]);
  expect(read(SITE, 'playground', name)).toBe(read(ROOT, 'node_modules/uplot/LICENSE'));
});

test('the menu has every guide', async () => {
  const page = await visit('/');
  const links = page.locator('.site-menu a[href*="documents/"]:visible');
  await links.getByText('Changelog').waitFor();
  const menu = (await links.allInnerTexts()).map((text) => text.trim());
  const guides = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  expect(menu).toEqual(expect.arrayContaining(guides.map(titleOf)));
});

/** The results of a search, best first. */
async function search(words) {
  const page = await visit('/');
  await page.locator('#tsd-search-trigger').click();
  const results = page.locator('#tsd-search-results a');
  // The index loads in the background, and what is typed before then is not looked up.
  const countResults = async () => {
    await page.locator('#tsd-search-input').fill(words);
    return results.count();
  };
  await expect.poll(countResults, { timeout: 100_000, interval: 400 }).toBeGreaterThan(0);
  return results.evaluateAll((links) => links.map(({ pathname }) => decodeURI(pathname).slice(1)));
}

test.each(['save', 'install', 'ignorant'])('a search for "%s" finds a guide', async (word) => {
  const guide = (await search(word)).find((path) => GUIDES.includes(path));
  expect(read(SITE, guide).toLowerCase()).toContain(word);
});

test('a search for "banker" starts with the guide and BankerFunction', async () => {
  expect((await search('banker')).slice(0, 2)).toEqual([
    pageOf('bankers.md'),
    'types/door-or-deal_deal-or-no-deal.BankerFunction.html',
  ]);
});

test.each([
  ['RNG', 'randomness.md'],
  ['plug in an RNG', 'randomness.md'],
  ['expected value', 'best-play.md'],
  ['risk-neutral', 'best-play.md'],
  ['write a banker', 'bankers.md'],
  ['compare two strategies', 'simulation.md'],
])('a search for "%s" has %s among its first five results', async (words, guide) => {
  expect((await search(words)).slice(0, 5)).toContain(pageOf(guide));
});

test('no page is wider than a phone, and a wide table scrolls in its own box', async () => {
  const page = await visit('/', phone(390));
  const reference = ['types/Shared_by_both_games.ErrorCode.html', 'modules.html'];
  let scrolling = 0;
  for (const path of ['index.html', ...GUIDES, ...reference]) {
    await page.goto(`/${path}`);
    await page.locator('.col-content').waitFor();
    expect(await pageWidth(page), path).toBe(390);
    scrolling += await page.$$eval('table', (tables) => {
      for (const table of tables) table.scrollLeft = 10;
      return tables.filter(({ scrollLeft }) => scrollLeft > 0).length;
    });
  }
  expect(scrolling).toBeGreaterThan(0);
});

test.each([
  ['monty-hall.md', 'monty-hall', 'Deal or No Deal', 'deal-or-no-deal'],
  ['best-play.md', 'deal-or-no-deal', 'Monty Hall', 'monty-hall'],
])(
  "%s leads to its own game's function, and that to its namesake",
  async (guide, own, name, other) => {
    const page = await visit(`/${pageOf(guide)}`);
    const content = page.locator('.col-content');
    await content.getByRole('link', { name: 'evaluate', exact: true }).first().click();
    await page.waitForURL(`**/functions/door-or-deal_${own}.evaluate.html`);
    await content.getByRole('link', { name: `evaluate in ${name}` }).click();
    await page.waitForURL(`**/functions/door-or-deal_${other}.evaluate.html`);
    await content.getByRole('link', { name: 'EvaluationOptions' }).first().click();
    await page.waitForURL(`**/interfaces/door-or-deal_${other}.EvaluationOptions.html`);
  },
);

test('a name that both games export is linked only where its game is certain', async () => {
  const page = await visit('/');
  const monty = 'door-or-deal_monty-hall';
  const inBoth = readdirSync(join(SITE, 'functions'))
    .filter((name) => name.startsWith(monty))
    .filter((name) =>
      existsSync(join(SITE, 'functions', name.replace('monty-hall', 'deal-or-no-deal'))),
    )
    .map((name) => name.split('.')[1]);
  expect(inBoth).toContain('solve');
  for (const path of [
    'documents/Changelog.html',
    pageOf('performance.md'),
    pageOf('simulation.md'),
  ]) {
    await page.goto(`/${path}`);
    const links = await page.$$eval('.col-content a[href*="functions/"]', (links) =>
      links.map(({ href, previousSibling }) => [
        href.split('.').slice(-3, -1),
        previousSibling?.textContent,
      ]),
    );
    for (const [[module, name], before] of links) {
      if (!inBoth.includes(name)) continue;
      const game = module.endsWith(monty) ? 'Monty Hall' : 'Deal or No Deal';
      expect(`${before}`.replace(/\s+/g, ' '), `${name} in ${path}`).toMatch(
        new RegExp(`${game}'s $`),
      );
    }
  }
});

test('what the games share is filed under neither', () => {
  for (const [game, other] of [
    ['monty-hall', 'deal-or-no-deal'],
    ['deal-or-no-deal', 'monty-hall'],
  ]) {
    const index = read(SITE, `modules/door-or-deal_${game}.html`);
    expect(index).toContain('Shared_by_both_games.RunResult.html');
    expect(index, 'list it in docs/typedoc/shared.ts').not.toContain(`door-or-deal_${other}.`);
  }
});

test.each([
  ['Monty Hall', 'monty-hall'],
  ['Deal or No Deal', 'deal-or-no-deal'],
])('`play` leads to the moves of %s', async (game, entry) => {
  const page = await visit('/interfaces/Shared_by_both_games.Machine.html');
  const play = page.locator('.tsd-member', { has: page.locator('> #play') });
  await play.getByRole('link', { name: `${game}'s PlayerAction` }).click();
  await page.waitForURL(`**/types/door-or-deal_${entry}.PlayerAction.html`);
});

test('each example opens as a page that shows the whole file', async () => {
  const page = await visit('/');
  for (const name of readdirSync(join(ROOT, 'docs/examples'))) {
    await page.goto(`/${pageOf('examples.md')}`);
    await page.locator('.col-content').getByRole('link', { name }).click();
    await page.waitForURL(`**/Examples.${name}.html`);
    const shown = await page.locator('.col-content pre code').innerText();
    expect(shown.trim()).toBe(read(ROOT, 'docs/examples', name).trim());
  }
  expect(readdirSync(join(SITE, 'media'))).toEqual(['screenshot.png']);
});

test('every link within the site has its page and its anchor', () => {
  const pages = readdirSync(SITE, { recursive: true }).filter((name) => name.endsWith('.html'));
  const broken = pages.flatMap((name) =>
    [...read(SITE, name).matchAll(/<(?:a|img) [^>]*(?:href|src)="([^":#]*)(?:#([^"]+))?"/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(SITE, dirname(name), path) : join(SITE, name);
        if (!existsSync(target)) return true;
        return anchor && !read(target).includes(`id="${anchor}"`);
      })
      .map(([link]) => `${name}: ${link}`),
  );
  expect(pages.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});
