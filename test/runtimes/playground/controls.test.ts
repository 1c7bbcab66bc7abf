import { expect, test } from 'vitest';
import { clickTwice, holdBack, middleOf } from '../browser';
import { pageWidth, phone } from '../site';
import {
  button,
  focused,
  inView,
  page,
  pause,
  playToNextCall,
  readCall,
  says,
  tapSlowly,
  text,
  usePlayground,
} from './player';

const open = usePlayground();

async function tabTo(name) {
  for (let tabs = 0; tabs < 20 && !(await focused()).startsWith(name); tabs++) {
    await page.keyboard.press('Tab');
  }
  expect(await focused()).toMatch(name);
}

test('both games can be played by keyboard alone, with the focus and each offer in view', async () => {
  await open('', { viewport: { width: 1000, height: 500 } });
  const { keyboard } = page;
  for (const name of ['Door 2', 'switch', 'new-doors']) {
    await tabTo(name);
    await keyboard.press('Enter');
    expect(await inView(':focus')).toBe(true);
  }
  await keyboard.press('Tab');
  expect(await focused()).toMatch(/^Door 1/);

  await tabTo('Case 1');
  let calls = 0;
  for (let moves = 0; moves < 34; moves++) {
    if ((await focused()) === 'banker-says') {
      calls++;
      expect(await inView('#no-deal')).toBe(true);
      await tabTo('no-deal');
    } else if (moves > 0) await keyboard.press('Tab');
    expect(await inView(':focus')).toBe(true);
    await keyboard.press('Space');
  }
  expect(calls).toBe(9);
  await tabTo('keep');
  await keyboard.press('Enter');
  expect(await text('#banker-says')).toMatch(/^You keep case 1, and win \$/);
  await tabTo('new-cases');
});

test('no button or menu is shown until the script has loaded', async () => {
  await open();
  const controls = () => page.locator(':is(button, select):visible').allTextContents();
  const loaded = await controls();
  const release = await holdBack(page, '**/main.js');
  await page.reload({ waitUntil: 'commit' });
  await page.getByRole('heading', { name: 'What simulated players win' }).waitFor();
  expect(await controls()).toEqual([]);
  release();
  await page.waitForSelector('.case');
  expect(await controls()).toEqual(loaded);
});

const TWICE = {
  'Enter twice': async (last) => {
    await last.press('Enter');
    await page.keyboard.press('Enter');
  },
  'a held Enter': async (last) => {
    await last.focus();
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  },
  'a double click': (last) => clickTwice(last),
  'two slow clicks': (last) => clickTwice(last, { slowly: true }),
};

async function expectResultsToOutlast(press) {
  await button(/^Door 1:/).click();
  await press(button('Switch'));
  expect(await text('#host-says')).toMatch(/^You switched/);
  await playToNextCall();
  await press(button('Deal'));
  expect(await text('#banker-says')).toMatch(/^You take the deal/);
}

test.each(Object.keys(TWICE))('a result stays to be read after %s', async (way) => {
  await open();
  await expectResultsToOutlast(TWICE[way]);
});

test('a result stays to be read after two taps', async () => {
  await open('?doors=10&edition=nl', phone(320));
  await expectResultsToOutlast(async (last) => {
    const spot = await middleOf(last);
    const { y, height } = await last.boundingBox();
    await tapSlowly(spot);
    await last.waitFor({ state: 'hidden' });
    const again = await page.getByRole('button', { name: 'Play again' }).last().boundingBox();
    const gap = Math.max(again.y - (y + height), y - (again.y + again.height));
    expect(gap).toBeGreaterThanOrEqual(0);
    await page.evaluate(() =>
      addEventListener('click', () => (window.tapped = true), { once: true }),
    );
    await pause();
    await tapSlowly(spot);
    await page.waitForFunction(() => window.tapped && delete window.tapped);
  });
});

test.each(['Enter', 'Space'])('%s twice makes one move, and the page stays put', async (key) => {
  await open();
  const shown = () =>
    page.evaluate(() => [
      scrollY,
      ...[...document.querySelectorAll('.says')].map((one) => one.textContent),
    ]);
  // A key that the page leaves to the browser scrolls it only some frames later.
  await page.evaluate(() => addEventListener('keydown', (event) => (window.lastKey = event)));
  async function pressTwice(...names) {
    for (const name of names) {
      await button(name).last().press(key);
      const afterOne = await shown();
      await page.keyboard.press(key);
      expect(await shown(), `${name}`).toEqual(afterOne);
      if (key === 'Space')
        expect(await page.evaluate(() => window.lastKey.defaultPrevented)).toBe(true);
    }
  }
  await pressTwice(/^Door 1/, 'Stay', 'Play again', 'Case 1', 'Case 2');
  await playToNextCall();
  await pressTwice('No deal');
  await playToNextCall();
  await pressTwice('Deal', 'Play again');
  expect(await says()).toBe('Pick a case to keep.');
});

test.each([
  ['No deal', 'a phone', phone(375, 553)],
  ['No deal', 'a desktop', { hasTouch: true }],
  ['Ask', 'a phone', phone(375, 553)],
])('a slow second tap on the last %s neither keeps nor swaps, on %s', async (name, _, screen) => {
  await open('', screen);
  for (let calls = 0; calls < 8; calls++) {
    await playToNextCall();
    await button('No deal').press('Enter');
  }
  await playToNextCall();
  if (name === 'Ask') {
    const { offer } = await readCall();
    await button('Counter').press('Enter');
    await page.getByLabel('Your price').fill(`${Math.floor(1.3 * offer)}`);
  }
  // Its left end is the nearest to Keep and Swap.
  const [, y] = await middleOf(button(name));
  const spot = [(await button(name).boundingBox()).x + 8, y];
  await tapSlowly(spot);
  await button('Keep').waitFor();
  await pause();
  await tapSlowly(spot);
  expect(await says()).toMatch(/Keep case 1, or swap it for case 26\?$/);
});

test('a button that replaces another ignores a double click, and works a second later', async () => {
  await open();
  await playToNextCall();
  await button('Counter').press('Enter');
  await clickTwice(button('Cancel'), { slowly: true });
  expect(await page.locator('#advice').isVisible()).toBe(false);
  await pause();
  await page.mouse.down();
  await page.mouse.up();
  expect(await page.locator('#advice').isVisible()).toBe(true);
});

test.each([false, true])(
  'your own door stays, but not on a double click (slowly: %s)',
  async (slowly) => {
    await open();
    await clickTwice(button(/^Door 2/), { slowly });
    expect(await text('#host-says')).toMatch('Stay with 2');
    await pause();
    await button(/^Door 2/).click();
    expect(await text('#host-says')).toMatch(/^You stayed with door 2/);
  },
);

test('a hint moves no button', async () => {
  await open('', phone(375, 553));
  await playToNextCall();
  const before = await button('Deal').boundingBox();
  await button('Hint').press('Enter');
  expect(await button('Deal').boundingBox()).toEqual(before);
});

test('two quick presses on neighbouring cases open both', async () => {
  await open();
  await button('Case 1').click();
  for (const [index, name] of ['Case 2', 'Case 3'].entries()) {
    // A browser counts a quick press near the last one as the second of a double click.
    await page.mouse.move(...(await middleOf(button(name))));
    await page.mouse.down({ clickCount: index + 1 });
    await page.mouse.up({ clickCount: index + 1 });
  }
  expect(await says()).toMatch(/^Case 3 had .* Open 4 more/);
});

test('a held Enter opens one case', async () => {
  await open();
  await button('Case 1').click();
  await TWICE['a held Enter'](button('Case 2'));
  expect(await text('#banker-says')).toMatch('Open 5 more');
});

test('a double click on a button counts once, and selects no text', async () => {
  await open();
  async function doubleClick(...names) {
    for (const name of names) {
      await pause();
      await clickTwice(button(name).first());
      expect(await page.evaluate(() => `${getSelection()}`), `${name}`).toBe('');
    }
  }
  await doubleClick(/^Door 1/, 'Stay', 'Play again', 'Why?', 'Case 1', 'Case 2');
  expect(await button('Why?').getAttribute('aria-expanded')).toBe('true');
  await playToNextCall();
  await doubleClick('Hint');
  await doubleClick('Deal');
  await page.locator('#tagline').dblclick({ position: { x: 5, y: 10 } });
  expect(await page.evaluate(() => `${getSelection()}`.trim())).toBe('Play');
});

test('in forced colours, the held door and case are marked', async () => {
  await open('', { forcedColors: 'active' });
  await button(/^Door 1/).click();
  await button('Case 1').click();
  for (const kind of ['.door', '.case']) {
    const marks = await page.$$eval(kind, (buttons) =>
      buttons.map(
        (one) =>
          `${getComputedStyle(one).borderTopWidth} ${getComputedStyle(one, '::before').content}`,
      ),
    );
    expect(marks.slice(0, 2)).toEqual(['3px "yours"', '1px none']);
  }
});

test('fits a phone from start to end, and plays by touch', async () => {
  await open('?edition=nl&doors=10', phone(320));
  async function expectToFit() {
    expect(await pageWidth(page)).toBe(320);
    const sides = await page.$$eval('button, select, input', (controls) =>
      controls
        .filter((one) => one.checkVisibility())
        .flatMap((one) => [one.offsetWidth, one.offsetHeight]),
    );
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
  }
  async function tap(name, shown) {
    await pause();
    await tapSlowly(await middleOf(button(name)));
    await page.getByText(shown).waitFor();
  }
  await tap(/^Door 1:/, 'The host opens');
  await tap('Why?', "Bayes's table");
  await tap('Case 7', 'Open 6 more');
  await playToNextCall();
  await tap('Counter', 'If he accepts');
  await expectToFit();
  await page.keyboard.press('Escape');
  expect(await focused()).toBe('counter');
  await button('Deal').press('Enter');
  await expectToFit();
});
