import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { GAMES } from '../../docs/typedoc/games.js';
import { ROOT } from '../support/processes';
import { holdBack } from './browser';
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

/** Opens the search box of a page. `find` gives the pages that a search finds, best first. */
async function openSearch(path = '/') {
  const page = await visit(path, { search: true });
  const input = page.locator('#tsd-search-input');
  const results = page.locator('#tsd-search-results a');
  await page.locator('#tsd-search-trigger').click();

  async function find(words) {
    await input.clear();
    await results.first().waitFor({ state: 'detached' });
    await input.fill(words);
    await results.first().waitFor();
    return results.evaluateAll((links) =>
      links.map(({ pathname }) => decodeURI(pathname).slice(1)),
    );
  }
  return { page, results, find };
}

test('a search for a word finds a guide, and for "banker" the guide comes first', async () => {
  const { find } = await openSearch();
  for (const word of ['save', 'install', 'ignorant']) {
    const guide = (await find(word)).find((path) => GUIDES.includes(path));
    expect(read(SITE, guide).toLowerCase()).toContain(word);
  }
  expect((await find('banker')).slice(0, 2)).toEqual([
    pageOf('bankers.md'),
    'types/door-or-deal_deal-or-no-deal.BankerFunction.html',
  ]);
});

test('a search for a task or for code has the right page among its first five results', async () => {
  const { find } = await openSearch();
  for (const [words, page] of [
    ['RNG', pageOf('randomness.md')],
    ['plug in an RNG', pageOf('randomness.md')],
    ['expected value', pageOf('best-play.md')],
    ['risk-neutral', pageOf('best-play.md')],
    ['write a banker', pageOf('bankers.md')],
    ['compare two strategies', pageOf('simulation.md')],
    ['Which strategy is better?', pageOf('simulation.md')],
    ['undo', pageOf('saving.md')],
    ['localStorage', pageOf('saving.md')],
    ['simulate options', expect.stringMatching(/\.SimulationOptions\.html/)],
    ['advise options', expect.stringMatching(/\.AdviceOptions\.html/)],
    ['priceTooLow', expect.stringMatching(/\.ErrorReason\.html/)],
    ['simulate()', expect.stringMatching(/^functions.*simulate\.html/)],
    ['Machine.play', expect.stringMatching(/Machine\.html/)],
    ['game.play', expect.stringMatching(/Machine\.html/)],
    ['seed: 1', expect.stringMatching(/RunOptions|Simulation|Randomness/)],
  ]) {
    expect.soft((await find(words)).slice(0, 5), words).toContainEqual(page);
  }
});

test('a search for any error code has ErrorCode among its first three results', async () => {
  const { find } = await openSearch();
  const codes = read(ROOT, 'src/core/errors.ts').match(/(?<=\| ')[A-Z_]+(?=')/g);
  expect(codes).toContain('WRONG_PHASE');
  for (const code of codes) {
    expect
      .soft((await find(code)).slice(0, 3), code)
      .toContain('types/Shared_by_both_games.ErrorCode.html');
  }
});

test('what is typed before the index has loaded is looked up once it has', async () => {
  const page = await visit('/', { search: true });
  const release = await holdBack(page, '**/assets/search.js');
  await page.clock.install();
  await page.reload({ waitUntil: 'domcontentloaded' });
  await page.locator('#tsd-search-trigger').click();
  await page.locator('#tsd-search-input').fill('rewind');
  // TypeDoc waits for a pause in the typing before it searches.
  await page.clock.runFor(1000);
  expect(await page.locator('#tsd-search-status').innerText()).toMatch('Preparing search index');
  release();
  expect(await page.locator('#tsd-search-results a').first().innerText()).toMatch('rewind');
});

test('the search box closes on a result in the same page', async () => {
  const { page, results, find } = await openSearch('/interfaces/Shared_by_both_games.Machine.html');
  await find('rewind');
  await results.first().click();
  await page.waitForURL(/Machine\.html#rewind/);
  await page.locator('#tsd-search').waitFor({ state: 'hidden' });
  await page.getByRole('link', { name: 'Playground' }).click();
});

test("each game's API is one click from the front page, and first in the menu", async () => {
  for (const { title, entry } of GAMES) {
    const page = await visit('/', phone(390));
    await page.getByRole('link', { name: `${title} API` }).tap();
    await page.waitForURL(`**/modules/door-or-deal_${entry}.html`);
  }
  const links = (await visit('/')).locator('.site-menu a:visible');
  await links.getByText('Changelog').waitFor();
  const menu = (await links.allInnerTexts()).map((text) => text.trim());
  expect(new Set(menu).size).toBe(menu.length);
  expect(menu.indexOf('door-or-deal/deal-or-no-deal')).toBeLessThan(
    menu.indexOf('Getting started'),
  );
});

/** A page without its menus. */
const contentOf = (path) =>
  read(SITE, path).split('class="col-content"')[1].split('class="col-sidebar"')[0];

test('every public function and type links to a guide', () => {
  const pages = ['functions', 'variables', 'classes', 'interfaces', 'types'].flatMap((folder) =>
    readdirSync(join(SITE, folder)).map((name) => `${folder}/${name}`),
  );
  expect(pages).toContain('functions/door-or-deal_monty-hall.tally.html');
  expect(pages.filter((path) => !contentOf(path).includes('href="../documents/'))).toEqual([]);
  expect(contentOf('interfaces/Shared_by_both_games.Difference.html')).toContain(
    '#which-strategy-is-better',
  );
});

test.each(GAMES)(
  'in $title, a type that names no guide opens the top of one, and no tag is shown raw',
  ({ entry }) => {
    const pageOfType = (name) => contentOf(`interfaces/door-or-deal_${entry}.${name}.html`);
    expect(pageOfType('SimulationOptions')).toContain(`${pageOf('simulation.md')}"`);
    expect(pageOfType('SimulationOptions')).not.toContain('#in-shards');
    expect(pageOfType('Tally')).not.toContain('docs/simulation.md');
  },
);

test('the front page links the changelog', () => {
  expect(contentOf('index.html')).toContain('documents/Changelog.html');
});

test('the text of the guide to simulation links its functions and its results', () => {
  const inBothGames = ['simulate', 'merge', 'Tally'].flatMap((name) =>
    ['monty-hall', 'deal-or-no-deal'].map((entry) => [`door-or-deal_${entry}`, name]),
  );
  for (const [module, name] of [...inBothGames, ['Shared_by_both_games', 'Difference']]) {
    expect(contentOf(pageOf('simulation.md'))).toContain(
      `${module}.${name}.html"><code>${name}</code>`,
    );
  }
});

test('every guide links to the functions that its code imports', () => {
  const guides = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const wanted = guides.flatMap((guide) =>
    [...read(ROOT, 'docs', guide).matchAll(/^import {(.*)} from 'door-or-deal\/(.*)'/gm)].flatMap(
      ([, names, entry]) =>
        names
          .match(/(?<!type )\b(?!type|editions|seededRng)\w+/g)
          ?.map((name) => [guide, `door-or-deal_${entry}.${name}.html`]) ?? [],
    ),
  );
  expect(wanted.length).toBeGreaterThan(guides.length);
  expect(wanted.filter(([guide, page]) => !contentOf(pageOf(guide)).includes(page))).toEqual([]);
});

test.each(GAMES)(
  'Saving a game lists the State of $title, and no function from an aside',
  ({ entry }) => {
    const list = contentOf(pageOf('saving.md')).split('In the API reference')[1];
    expect(list).toContain(`door-or-deal_${entry}.State.html`);
    expect(list).not.toContain('fitBanker');
    // The types in the same file as State belong with createGame.
    const options = contentOf(`interfaces/door-or-deal_${entry}.GameOptions.html`);
    expect(options).toContain(`${pageOf(`${entry}.md`)}"`);
    expect(options).not.toContain(pageOf('saving.md'));
  },
);

test.each(GAMES)('Simulation and its types lead to those of $title', ({ entry }) => {
  for (const name of ['simulate', 'SimulationOptions', 'merge', 'tally', 'TallyOptions']) {
    expect(contentOf(pageOf('simulation.md'))).toContain(`door-or-deal_${entry}.${name}.html`);
  }
  const memberOf = (path) =>
    contentOf(`interfaces/${path}.html`).split('id="strategies"')[1].split('</section>')[0];
  expect(memberOf('Shared_by_both_games.RunResult')).toContain(`door-or-deal_${entry}.Tally.html`);
  const option = memberOf(`door-or-deal_${entry}.SimulationOptions`).replace(/<[^>]*>/g, '');
  expect(option).toContain('StrategyName[] | Record&lt;Name, Strategy&gt;');
});

test('the README calls each guide by its title, and links no command to a function', () => {
  const links = [...read(ROOT, 'README.md').matchAll(/\[([^\]]+)]\(docs\/([\w-]+\.md)\)/g)];
  expect(links.map(([, text]) => text)).toEqual(links.map(([, , guide]) => titleOf(guide)));
  expect(contentOf('index.html')).not.toContain('.advise.html');
});

test('no code block scrolls sideways in a window of 1280', async () => {
  const page = await visit('/', { viewport: { width: 1280, height: 720 } });
  for (const path of [pageOf('simulation.md'), pageOf('episodes.md'), 'index.html']) {
    await page.goto(`/${path}`);
    await page.locator('.col-content').waitFor();
    const overflows = await page.$$eval('pre', (blocks) =>
      blocks.map((one) => one.scrollWidth > one.clientWidth),
    );
    expect(new Set(overflows), path).toEqual(new Set([false]));
  }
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
    // The list at the end of a guide names the game once, for all of its links.
    const links = await page.$$eval('.col-content a[href*="functions/"]:has(code)', (links) =>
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
