import { editions } from 'door-or-deal/deal-or-no-deal';
import { expect, test } from 'vitest';
import { meanTolerance } from '../../support/bounds';
import { phone } from '../site';
import { menu, page, texts, toNumber, untilDone, usePlayground } from './player';

const open = usePlayground();

test('the plots converge, and the page has a turn after each step', async () => {
  await open('?doors=10&edition=it', { plots: true });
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
  await untilDone('convergence', 'histogram');
  expect(await texts('#rates dt')).toContain('Switching, exactly 9/10');
  const [, switching, games] = (await texts('#rates dd')).map(toNumber);
  expect(games).toBe(1e6);
  // The page rounds to a tenth of a percent.
  expect(Math.abs(switching / 100 - 0.9)).toBeLessThan(meanTolerance(1e6) + 0.0005);
  expect((await texts('#winnings dd')).at(-1)).toBe('1,000,000');

  const goldPixels = await page.$$eval('canvas', (canvases) =>
    canvases.map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      // A thin line is blended into what lies behind it, so few of its pixels are pure gold.
      const isGold = (at) => data[at] > 230 && data[at + 2] < 110 && data[at + 3] > 128;
      return data.filter((_, at) => at % 4 === 0 && isGold(at)).length;
    }),
  );
  expect(goldPixels.map((count) => count > 100)).toEqual([true, true]);
});

/** Runs in the page, and notes each text that a plot draws, and whether all of it is on the canvas. */
function recordLabels() {
  window.labels = {};
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (label, x, y) {
    const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = this.measureText(label);
    const ends = [x - left, x + right].map(
      (end) => this.getTransform().transformPoint({ x: end, y }).x,
    );
    window.labels[label] =
      window.labels[label] !== false && ends.every((end) => end >= 0 && end <= this.canvas.width);
    fillText.call(this, label, x, y);
  };
}

test.each([
  ['a desktop', {}, '€10M'],
  ['a phone', phone(390), '€1M'],
])('the plots have a key, and labels that are whole, on %s', async (_, screen, last) => {
  await open('', screen);
  await page.addInitScript(recordLabels);
  await page.reload();
  expect(await texts('.key li')).toEqual([
    'Staying',
    'Switching',
    'Exact answer',
    '95% confidence interval',
  ]);
  for (const edition of Object.keys(editions)) {
    await menu('Edition').selectOption(edition);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const labels = await page.evaluate(() => window.labels);
  const axes = ['Games played', 'Games won', 'Winnings', 'Share of games'];
  expect(Object.keys(labels)).toEqual(expect.arrayContaining([...axes, '1M', last]));
  expect(Object.keys(labels).filter((label) => !labels[label])).toEqual([]);
});

test('for a player who never deals, a note says why the median jumps', async () => {
  await open('?edition=it&strategy=noDeal');
  const note = async () => (await texts('#median-note'))[0];
  expect(await note()).toMatch('Half of the board is €500 or less, and half is €5,000 or more');
  await menu('Strategy').selectOption('firstOffer');
  expect(await note()).not.toMatch('board');
});

test('a note explains the bar at €0 of players who wait for a last offer that never comes', async () => {
  await open('?edition=it');
  const note = page.getByText(/last call is a swap offer.*€0/s);
  expect(await note.isVisible()).toBe(true);
  await menu('Strategy').selectOption('noDeal');
  expect(await note.isVisible()).toBe(false);
  await menu('Strategy').selectOption('lastOffer');
  await menu('Edition').selectOption('us');
  expect(await note.isVisible()).toBe(false);
});

test("the histogram's median is given as an estimate", async () => {
  await open();
  expect(await texts('#winnings dt')).toContain('Median, about');
});
