import { describe, expect, test } from 'vitest';
import { middleOf } from '../browser';
import { pageWidth, phone } from '../site';
import {
  askFor,
  button,
  focused,
  inView,
  menu,
  page,
  pause,
  playToNextCall,
  playUntil,
  readCall,
  untilDone,
  usePlayground,
} from './player';

const open = usePlayground();

async function tap(name) {
  await pause();
  await page.mouse.click(...(await middleOf(button(name).last())));
}

async function expectInView(...selectors) {
  for (const selector of selectors) expect(await inView(selector), selector).toBe(true);
}

/** No text runs out of its own box or its card, and the page does not scroll sideways. */
async function expectNoOverflow() {
  const overflowing = await page.$$eval(
    '.card, .card :is(dd, dt, li, button, table, .figures, .overlay)',
    (all) =>
      all
        .filter(
          (one) =>
            one.scrollWidth > one.clientWidth + 1 ||
            (one.matches('.overlay') && one.scrollHeight > one.clientHeight + 1),
        )
        .map((one) => one.textContent),
  );
  expect(overflowing).toEqual([]);
  expect(await pageWidth(page)).toBe(375);
}

describe.each([100, 150])('at 375 × 553, with text at %i percent', (size) => {
  async function openSmall(query, plots) {
    await open(query, { ...phone(375, 553), plots });
    await page.addStyleTag({ content: `:root { font-size: ${size}% }` });
  }

  test.each([3, 10])('each step of Monty Hall with %i doors is in view', async (doors) => {
    await openSmall(`?doors=${doors}`, doors === 10);
    await page.locator('#doors').evaluate((board) => board.scrollIntoView({ block: 'end' }));
    await tap(/^Door 1:/);
    await expectInView('#host-says', '#stay', '#switch', '.door');
    await tap('Stay');
    await expectInView('#host-says', '#new-doors');
    await tap('Why?');
    await expectNoOverflow();
    await tap('Play again');
    await expectInView('#doors', '#host-says');
    if (doors === 10) await untilDone('convergence');
    await expectNoOverflow();
  });

  test('each step of Deal or No Deal is in view, and the review is a tap away', async () => {
    await openSmall('?edition=nl');
    await menu('Risk').selectOption('2');
    for (const number of [1, 2, 3, 4, 5, 6, 7]) await tap(`Case ${number}`);
    await expectInView('#banker-says', '#deal', '#no-deal');
    await tap('Hint');
    await expectInView('#advice', '#deal', '#banker-says');
    await expectNoOverflow();
    await tap('Counter');
    await askFor('9m');
    await expectInView('#price', '#price-fault', '#ask-anyway');
    await tap('Ask anyway');
    await expectInView('#banker-says', '[aria-label="Case 13"]');
    await playToNextCall();
    await tap('Deal');
    await expectInView('#banker-says', '#to-review', '#new-cases');
    await tap(/^Review your decisions/);
    expect(await focused()).toBe('review-title');
    await expectInView('#review-title', '#judgement');
    await expectNoOverflow();
    await tap('Play again');
    await expectInView('#banker-says', '[aria-label="Case 13"]');
  });
});

describe.each([
  [1280, 600, 100],
  [667, 320, 100],
  [375, 553, 150],
  [320, 568, 100],
])('at %i × %i, with text at %i percent', (width, height, size) => {
  async function openAt(query) {
    await open(query, width > 1000 ? { viewport: { width, height } } : phone(width, height));
    await page.addStyleTag({ content: `:root { font-size: ${size}% }` });
  }

  test.each([3, 5, 10])(
    'all %i doors are in view, from the first sight to the end',
    async (doors) => {
      await openAt(`?doors=${doors}`);
      const ends = ['.doorway:first-child .door', '.doorway:last-child .door'];
      await expectInView(...ends);
      await tap(/^Door 1:/);
      await expectInView(...ends, '#host-says', '#stay', '#switch');
      const before = await page.evaluate(() => scrollY);
      await tap('Switch');
      await expectInView(...ends, '#host-says', '#new-doors');
      // One more line of text may need room, but the page does not jump.
      expect((await page.evaluate(() => scrollY)) - before).toBeLessThan(60);
    },
  );

  test('every case is in view with the offer and its buttons', async () => {
    await openAt('');
    await tap('Case 1');
    await playToNextCall();
    await expectInView(
      '.slot:first-child',
      '.slot:last-child',
      '#banker-says',
      '#hint',
      '#no-deal',
    );
    await tap('Deal');
    await expectInView('#banker-says', '#verdict', '#new-cases');
  });

  test('the warning about a hopeless price is whole, on the board with the fewest cases', async () => {
    await openAt('?edition=it');
    await playUntil(/offers €/);
    await tap('Counter');
    await askFor('9m');
    await expectInView('#price', '#price-fault', '#ask-anyway');
    const hidden = await page.$eval(
      '#haggle .overlay',
      (box) => box.scrollHeight - box.clientHeight,
    );
    expect(hidden).toBe(0);
  });
});

/** Runs in the page: each text that is shown, and its size. */
function textSizes() {
  const hasText = (one) =>
    one.matches('select, input') ||
    [...one.childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.querySelectorAll('body :not(option)')]
    .filter((one) => one.checkVisibility() && hasText(one))
    .map((one) => ({
      text: one.textContent.trim().slice(0, 30),
      size: parseFloat(getComputedStyle(one).fontSize),
    }));
}

/** Runs in the page: the options that are wider than their menu. */
function cutOptions() {
  const context = document.createElement('canvas').getContext('2d');
  const ARROW = 16;
  return [...document.querySelectorAll('select')].flatMap((menu) => {
    const { fontSize, fontFamily, paddingLeft } = getComputedStyle(menu);
    context.font = `${fontSize} ${fontFamily}`;
    const room = menu.clientWidth - 2 * parseFloat(paddingLeft) - ARROW;
    return [...menu.options]
      .map(({ text }) => text)
      .filter((text) => context.measureText(text).width > room);
  });
}

test.each([150, 200])('on a phone, text at %i percent all grows, and none is cut', async (size) => {
  await open('?doors=10&edition=nl', phone(375, 553));
  const setSize = (size) =>
    page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), size);
  async function expectToGrow() {
    await setSize(100);
    const before = await page.evaluate(textSizes);
    await setSize(size);
    const after = await page.evaluate(textSizes);
    expect(after.length).toBe(before.length);
    // A field starts at 16px, which is more than the text around it, so it grows a tenth less.
    const least = (0.89 * size) / 100;
    expect(after.filter(({ size }, index) => size < least * before[index].size)).toEqual([]);
    expect(await page.evaluate(cutOptions)).toEqual([]);
    await expectNoOverflow();
  }
  for (const name of [/^Door 1:/, 'Why?']) await tap(name);
  await playToNextCall();
  await tap('Hint');
  await expectToGrow();
  await tap('Counter');
  await askFor('9m');
  await expectInView('#price-fault', '#ask-anyway');
  await expectToGrow();
  await tap('Cancel');
  await tap('Deal');
  await expectInView('#banker-says', '#new-cases');
  await expectToGrow();

  await tap('Run again');
  await menu('Strategy').selectOption('noDeal');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const fonts = await page.$$eval('canvas', (all) => all.map((one) => one.getContext('2d').font));
  expect(fonts.map(parseFloat)).toEqual([0.12 * size, 0.12 * size]);
});

test.each([320, 375])(
  'at a width of %i, a growing count does not move the game below it',
  async (width) => {
    await open('?doors=10', { ...phone(width), plots: true });
    await page.evaluate(() => {
      const rates = document.getElementById('rates');
      window.heights = new Set();
      new MutationObserver(() => window.heights.add(rates.offsetHeight)).observe(rates, {
        childList: true,
        subtree: true,
      });
      document.getElementById('rerun').click();
    });
    await untilDone('convergence');
    expect(await page.evaluate(() => window.heights.size)).toBe(1);
  },
);

/** Runs in the page: the review's cells that are cut off, and the verdicts that are not beside their offer. */
function reviewFaults() {
  const { right } = document.querySelector('#review .table').getBoundingClientRect();
  return [...document.querySelectorAll('#decisions tr')].flatMap(({ cells }) => {
    const [, offer, verdict] = [...cells].map((cell) => cell.getBoundingClientRect());
    const cut = [...cells].filter(
      (cell) =>
        cell.getBoundingClientRect().right > right + 1 || cell.scrollWidth > cell.clientWidth + 1,
    );
    return [...cut, ...(offer.top === verdict.top ? [] : [cells[2]])].map(
      (cell) => cell.textContent,
    );
  });
}

test.each([320, 390])('at a width of %i, the review is whole at any text size', async (width) => {
  await open('?edition=nl', phone(width));
  await playToNextCall();
  await tap('Counter');
  await askFor((await readCall()).remaining.at(-1) - 0.01);
  await playUntil(/you win|and win/);
  for (let size = 100; size <= 200; size += 5) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), size);
    expect(await page.evaluate(reviewFaults), `${size}%`).toEqual([]);
  }
});

/** Runs in the page: the texts of other doors and cases that a tag "yours" covers. */
function coveredByTags() {
  return [...document.querySelectorAll('.held')].flatMap((held) => {
    // The pointer finds a button wherever its tag is drawn.
    const isCovered = (other) => {
      const text = new Range();
      text.selectNodeContents(other);
      const { left, right, bottom } = text.getBoundingClientRect();
      return document.elementFromPoint((left + right) / 2, bottom - 3) === held;
    };
    held.scrollIntoView({ block: 'center' });
    const others = [...document.querySelectorAll('.case:not(.held), .odds')];
    return others.filter(isCovered).map(({ textContent }) => textContent);
  });
}

test.each([100, 150, 200])(
  'with text at %i percent, the tag "yours" covers nothing',
  async (size) => {
    await open('?doors=10', phone(390));
    await page.addStyleTag({ content: `:root { font-size: ${size}% }` });
    for (const name of [/^Door 8:/, 'Case 12']) await tap(name);
    await playToNextCall();
    await tap('No deal');
    await playToNextCall();
    expect(await page.evaluate(coveredByTags)).toEqual([]);
  },
);
