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
    await untilDone('advice');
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
    await untilDone('judgement');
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
      await expectInView(...ends, '#host-says');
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
  });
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
