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

test("the menu has every guide, in the order of the README's table", async () => {
  const page = await visit('/');
  const links = page.locator('.site-menu a[href*="documents/"]');
  await links.getByText('Changelog').waitFor();
  const menu = (await links.allInnerTexts()).map((text) => text.trim());
  const table = read(ROOT, 'README.md').matchAll(/^\| \[[^\]]+]\(docs\/([\w-]+\.md)\)/gm);
  const listed = [...new Set([...table].map(([, guide]) => titleOf(guide)))];
  expect(listed.length).toBeGreaterThan(5);
  expect(menu.slice(1, listed.length + 1)).toEqual(listed);
  const guides = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  expect(menu).toEqual(expect.arrayContaining(guides.map(titleOf)));
});

test.each(['save', 'install', 'ignorant'])('a search for "%s" finds a guide', async (word) => {
  const page = await visit('/');
  await page.locator('#tsd-search-trigger').click();
  const guides = page.locator('#tsd-search-results a[href*="documents/"]');
  // The index loads in the background, and what is typed before then is not looked up.
  const search = async () => {
    const found = await guides.count();
    if (found === 0) await page.locator('#tsd-search-input').fill(word);
    return found;
  };
  await expect.poll(search, { timeout: 100_000, interval: 1000 }).toBeGreaterThan(0);
  const guide = new URL(await guides.first().getAttribute('href'), page.url());
  expect(read(SITE, guide.pathname).toLowerCase()).toContain(word);
});

test('no page is wider than a phone, and a wide table scrolls in its own box', async () => {
  const page = await visit('/', phone(390));
  const reference = ['types/door-or-deal_monty-hall.ErrorCode.html', 'modules.html'];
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
])("%s leads to its own game's function, and that to its twin", async (guide, own, name, other) => {
  const page = await visit(`/documents/${titleOf(guide).replaceAll(' ', '_')}.html`);
  const content = page.locator('.col-content');
  await content.getByRole('link', { name: 'evaluate', exact: true }).first().click();
  await page.waitForURL(`**/functions/door-or-deal_${own}.evaluate.html`);
  await content.getByRole('link', { name: `evaluate in ${name}` }).click();
  await page.waitForURL(`**/functions/door-or-deal_${other}.evaluate.html`);
  await content.getByRole('link', { name: 'EvaluationOptions' }).first().click();
  await page.waitForURL(`**/interfaces/door-or-deal_${other}.EvaluationOptions.html`);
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
