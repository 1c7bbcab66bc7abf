import { expect, test } from 'vitest';
import {
  button,
  menu,
  page,
  playToNextCall,
  rowsOf,
  says,
  text,
  texts,
  usePlayground,
} from './player';

const open = usePlayground();

const PICK_A_DOOR = 'One door hides a car, and the others goats. Pick a door.';
const PICK_A_CASE = 'Pick a case to keep.';

const questions = () => texts('.says');
const shown = () => texts('.says, .doorway, .case, .board li:not(.gone), .card button:visible');

async function startBothGames() {
  await button(/^Door 1:/).press('Enter');
  await playToNextCall();
}

/** Replaces the text of both saves, and loads the page again. */
async function reloadWith(change) {
  const saves = await page.evaluate(() => Object.entries(sessionStorage));
  expect(saves).toHaveLength(2);
  await page.evaluate(
    (saves) => saves.forEach(([key, save]) => sessionStorage.setItem(key, save)),
    saves.map(([key, save]) => [key, change(save)]),
  );
  await page.reload();
}

const withHistory = (change) => (save) => {
  const state = JSON.parse(save);
  return JSON.stringify({ ...state, history: change(state.history) });
};

test.each(['', '?host=crawl&doors=5&edition=it&counters=3'])(
  'both games go on after a reload, and after Back from the API docs, at "%s"',
  async (query) => {
    await open(query);
    await startBothGames();
    const before = await shown();
    await page.reload();
    expect(await shown()).toEqual(before);

    await page.getByRole('link', { name: 'API docs' }).click();
    await page.waitForURL('**/index.html');
    await page.goBack();
    expect(await shown()).toEqual(before);
    await button('Stay').press('Enter');
    expect(await text('#host-says')).toMatch(/^You stayed with door 1/);
  },
);

test('a finished game keeps its review, until "Play again"', async () => {
  await open('?edition=uk');
  await playToNextCall();
  await button('Deal').press('Enter');
  const before = [await shown(), await rowsOf('#decisions')];
  await page.reload();
  expect([await shown(), await rowsOf('#decisions')]).toEqual(before);
  await button('Play again').press('Enter');
  await page.reload();
  expect(await says()).toBe(PICK_A_CASE);
});

test('a visit to the playground from the API docs, under other rules, erases no game', async () => {
  await open('?doors=5&edition=uk');
  await startBothGames();
  const before = await shown();
  await page.getByRole('link', { name: 'API docs' }).click();
  await page.getByRole('link', { name: 'Playground', exact: true }).first().click();
  await page.waitForSelector('.case');
  expect(await questions()).toEqual([PICK_A_DOOR, PICK_A_CASE]);
  await startBothGames();
  const other = await shown();
  for (const [go, expected] of [
    ['goBack', before],
    ['goForward', other],
  ]) {
    await page[go]();
    await page[go]();
    expect(await shown()).toEqual(expected);
  }
});

test("a page that comes out of the browser's cache shows the moves that a later page made", async () => {
  await open();
  await startBothGames();
  const later = await shown();
  const saves = await page.evaluate(() => Object.entries(sessionStorage));
  await reloadWith(() => '');
  // This browser has no such cache, so the test does what the later page and the browser would.
  await page.evaluate((saves) => {
    for (const [key, save] of saves) sessionStorage.setItem(key, save);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  }, saves);
  expect(await shown()).toEqual(later);
});

test('the games that version 0.5 saved go on, under their own rules', async () => {
  const query = '/playground/?doors=5&edition=uk';
  await open(query);
  await startBothGames();
  const before = await shown();
  await page.evaluate(() => {
    for (const [key, save] of Object.entries(sessionStorage)) {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key.split('/').slice(0, 2).join('/'), save);
    }
  });
  await page.goto('/playground/');
  expect(await questions()).toEqual([PICK_A_DOOR, PICK_A_CASE]);
  await page.goto(query);
  expect(await shown()).toEqual(before);
});

test.each([
  ['host=ignorant', { door: PICK_A_DOOR }],
  ['doors=4', { door: PICK_A_DOOR }],
  ['edition=classic', { banker: PICK_A_CASE }],
  ['counters=0', { banker: PICK_A_CASE }],
  ['risk=2&strategy=noDeal&seed=7', {}],
])(
  'a link with %s starts a game only for rules that it changes, and erases none',
  async (query, restarted) => {
    await open();
    await startBothGames();
    const [door, banker] = await questions();
    await page.goto(`/playground/?${query}`);
    expect(await questions()).toEqual(Object.values({ door, banker, ...restarted }));
    await page.goBack();
    expect(await questions()).toEqual([door, banker]);
  },
);

test('another tab has games of its own', async () => {
  await open();
  await startBothGames();
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.evaluate(() => window.open(location.href, '_blank', 'noopener')),
  ]);
  await tab.waitForSelector('.case');
  expect(await tab.locator('.says').allTextContents()).toEqual([PICK_A_DOOR, PICK_A_CASE]);
});

test.each([
  ['is cut short', (save) => save.slice(0, -20)],
  ['is empty', () => ''],
  ['is not a game', () => '{"history":[]}'],
  ['has a newer format', (save) => save.replace('"version":1', '"version":99')],
  ['has an illegal move', withHistory((moves) => [moves[0], ...moves])],
])('a save that %s starts a new game, which is kept', async (_, damage) => {
  await open();
  await startBothGames();
  await reloadWith(damage);
  expect(await questions()).toEqual([PICK_A_DOOR, PICK_A_CASE]);
  await button('Case 3').press('Enter');
  await page.reload();
  expect(await texts('.case.held')).toEqual(['3']);
});

test("a save that stops on the house's turn gets the house's move", async () => {
  await open();
  await startBothGames();
  const before = await shown();
  await reloadWith(withHistory((moves) => moves.slice(0, -1)));
  expect(await shown()).toEqual(before);
});

test.each([
  [
    'turned off',
    () =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      }),
  ],
  [
    'full',
    () => {
      sessionStorage.clear();
      Storage.prototype.setItem = () => {
        throw new DOMException('The quota is exceeded', 'QuotaExceededError');
      };
    },
  ],
])('where storage is %s, the games last until a reload', async (_, breakStorage) => {
  await open();
  await page.addInitScript(breakStorage);
  await page.reload();
  await startBothGames();
  for (const edition of ['uk', 'us']) await menu('Edition').selectOption(edition);
  expect(await says()).toMatch('The banker offers');
  await page.reload();
  expect(await questions()).toEqual([PICK_A_DOOR, PICK_A_CASE]);
});
