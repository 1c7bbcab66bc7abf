import { expect, test } from 'vitest';
import { button, menu, page, rowsOf, text, texts, usePlayground } from './player';

const open = usePlayground();

async function carDoor() {
  return (await texts('.door')).findIndex((door) => door.endsWith('🚗')) + 1;
}

test.each([
  ['standard', { '1/3': ['0', '2/3'] }],
  ['ignorant', { '1/2': ['0', '1/2'], 0: ['0', '1'] }],
  ['crawl', { '1/2': ['0', '1/2'], 0: ['0', '1'] }],
  ['hell', { 1: ['0', '0'], 0: ['1/2', '1/2'] }],
  ['angelic', { 0: ['0', '1'], 1: ['0', '0'] }],
])('shows the exact odds under the %s host', async (host, othersByHeld) => {
  await open(`?host=${host}`);
  expect(await texts('.odds')).toEqual(['1/3', '1/3', '1/3']);
  await button(/^Door 1/).click();
  const [held, ...others] = await texts('.odds');
  expect(others.sort()).toEqual(othersByHeld[held]);
});

test.each(['Stay', 'Switch'])(
  'after %s, says what was chosen and where the car was',
  async (choice) => {
    await open();
    await button(/^Door 2/).click();
    const [, other] = /switch to (\d)/.exec(await text('#host-says'));
    await button(choice).click();
    const [door, car] = [choice === 'Stay' ? 2 : Number(other), await carDoor()];
    const chosen =
      choice === 'Stay' ? 'stayed with door 2' : `switched from door 2 to door ${door}`;
    const outcome = door === car ? 'win the car!' : `get a goat. The car was behind door ${car}.`;
    expect(await text('#host-says')).toBe(`You ${chosen}, and ${outcome}`);
    expect(await texts('.door small')).toEqual(['1', '2', '3']);
  },
);

test.each([
  [
    'hell',
    'The host offered no switch, so you kept door 1, and get a goat. The car was behind door #.',
  ],
  ['ignorant', 'You picked door 1, but the host opened door # and showed the car. You get a goat.'],
])('says why the %s host ended a game', async (host, story) => {
  await open(`?host=${host}`);
  await button(/^Door 1/).click();
  while (await button('Stay').isVisible()) {
    for (const name of ['Stay', 'Play again', /^Door 1/]) await button(name).press('Enter');
  }
  expect(await text('#host-says')).toBe(story.replaceAll('#', await carDoor()));
});

test('explains why the doors say 1/2 and the plot 1/3 under the ignorant host', async () => {
  await open('?host=ignorant');
  expect(await texts('#rates dt')).toContain('Switching, exactly 1/3');
  const note = await text('#rates-note');
  expect(note).toContain('all games, even the 1/3 in which the host shows the car');
  expect(note).toContain('reach a choice, staying wins 1/2 and switching 1/2');
});

test('"Why?" opens the table of Bayes, which follows the game in hand', async () => {
  await open();
  const table = page.getByRole('table', { name: "Bayes's table" });
  expect(await table.isVisible()).toBe(false);
  await button('Why?').click();
  expect(await table.isVisible()).toBe(true);
  expect((await rowsOf('#bayes-rows'))[0]).toEqual(['1', '1/3', '1', '1', '1/3']);

  await button(/^Door 1/).click();
  const [, opened, other] = /opens door (\d).* switch to (\d)/.exec(await text('#host-says'));
  const rows = [
    ['1', '1/3', '1/2', '1/2', '1/3'],
    [opened, '1/3', '0', '1/2', '0'],
    [other, '1/3', '1', '1/2', '2/3'],
  ];
  expect(await rowsOf('#bayes-rows')).toEqual(rows.sort());
  expect(await text('#evidence')).toMatch(`picked door 1, the host opened door ${opened} and`);
  await button('Why?').press('Enter');
  expect(await table.isVisible()).toBe(false);
});

test('when the host shows the car, the words name its door', async () => {
  await open('?host=ignorant&doors=10');
  await button(/^Door 1:/).press('Enter');
  while (await button('Stay').isVisible()) {
    for (const name of ['Stay', 'Play again', /^Door 1:/]) await button(name).press('Enter');
  }
  const car = await carDoor();
  expect((await texts('.odds'))[car - 1]).toBe('1');
  expect(await text('#odds-note')).toMatch(`now that the host has shown it behind door ${car}.`);
  expect(await text('#evidence')).toMatch(
    `showed the car behind door ${car}. The probability of exactly that was 1/90.`,
  );
  const [account, opened] = /the host opened doors (.*) and showed the car behind door \d+\./.exec(
    await text('#evidence'),
  );
  const count = [...opened.matchAll(/(\d+)(?: to (\d+))?/g)].reduce(
    (sum, [, first, last = first]) => sum + (last - first + 1),
    0,
  );
  expect(count).toBe(8);
  expect(await text('#host-says')).toBe(`You picked door 1, but ${account} You get a goat.`);
});

test('"Why?" gives the rule of whichever host is chosen', async () => {
  await open();
  await button('Why?').click();
  const rules = {
    standard: 'opens only goats, chosen at random',
    ignorant: 'does not know where the car is',
    crawl: 'always opens the lowest-numbered goats',
    hell: 'only if your door hides the car',
    angelic: 'only if your door hides a goat',
  };
  const hosts = await page.$$eval('#host option', (all) => all.map(({ value }) => value));
  expect(hosts).toEqual(Object.keys(rules));
  for (const host of hosts) {
    await menu('Host').selectOption(host);
    expect(await page.locator('#bayes').innerText()).toContain(rules[host]);
  }
});
