import { pathToFileURL } from 'node:url';
import { advise, editions, estimateRiskAversion, outcomes } from 'door-or-deal/deal-or-no-deal';
import { expect, test } from 'vitest';
import { range } from '../../support/play';
import { ROOT } from '../../support/processes';
import {
  amountsIn,
  askFor,
  button,
  pause,
  playUntil,
  says,
  menu,
  page,
  playToNextCall,
  readCall,
  rowsOf,
  text,
  texts,
  toNumber,
  usePlayground,
} from './player';

const open = usePlayground();

const meanOf = (amounts) => amounts.reduce((sum, amount) => sum + amount) / amounts.length;
const wealthIn = (edition) => meanOf(editions[edition].amounts);
const WORDS = { deal: 'Deal', noDeal: 'No deal' };

function adviceOn(call, edition, riskAversion = 0) {
  const utility = { riskAversion, wealth: wealthIn(edition) };
  return advise({ edition, swapOffers: edition === 'it', ...call, utility });
}

/** The page rounds large amounts to whole ones. */
function expectRounded(shown, exact) {
  expect(Math.abs(shown - exact)).toBeLessThanOrEqual(0.5);
}

async function expectHint({ action, offer, breakEven }) {
  const hint = await text('#advice');
  expect(hint).toMatch(new RegExp(`^${WORDS[action.type]} is best`));
  expect(amountsIn(hint).at(-2)).toBe(offer);
  expectRounded(amountsIn(hint).at(-1), breakEven);
}

test.each(Object.keys(editions))('the hint in %s is the advice of the library', async (edition) => {
  await open(`?edition=${edition}`);
  await playUntil(/offers [$£€]/);
  const call = await readCall();
  await button('Hint').click();
  await expectHint(adviceOn(call, edition));
  await menu('Risk').selectOption('5');
  await expectHint(adviceOn(call, edition, 5));
});

test.each([0, 5])(
  'the hint gives the risk of playing on, at a risk aversion of %i',
  async (riskAversion) => {
    await open(`?edition=uk&risk=${riskAversion}`);
    await playToNextCall();
    const { remaining, offer } = await readCall();
    await button('Hint').click();
    const utility = { riskAversion, wealth: wealthIn('uk') };
    const less = outcomes({ edition: 'uk', remaining, utility })
      .distribution.filter(({ to }) => to < offer)
      .reduce((sum, { probability }) => sum + probability, 0);
    expect(await text('#advice')).toMatch(
      `ending with less than the offer is ${Math.round(100 * less)}%.`,
    );
  },
);

test.each([
  ['Escape', () => page.keyboard.press('Escape')],
  ['a second press', () => pause().then(() => button('Hint').click())],
])('%s closes the hint, which can be opened again', async (_, close) => {
  await open('?edition=uk');
  await playToNextCall();
  const isOpen = async () => [
    await page.locator('#advice').isVisible(),
    await button('Hint').getAttribute('aria-expanded'),
  ];
  await button('Hint').click();
  expect(await isOpen()).toEqual([true, 'true']);
  await close();
  await menu('Risk').selectOption('2');
  expect(await isOpen()).toEqual([false, 'false']);
  await button('Hint').press('Enter');
  await expectHint(adviceOn(await readCall(), 'uk', 2));
});

test('the hint works in a page that is opened as a file', async () => {
  await open();
  await page.goto(`${pathToFileURL(ROOT)}docs/site/playground/index.html?edition=uk&risk=-1`);
  await playToNextCall();
  await button('Hint').click();
  await expectHint(adviceOn(await readCall(), 'uk', -1));
});

test('a hint goes when the game moves on, and the next is about the new offer', async () => {
  await open('?edition=uk&risk=2');
  await playToNextCall();
  await button('Hint').click();
  await button('No deal').click();
  await playToNextCall();
  expect(await page.locator('#advice').isVisible()).toBe(false);
  await button('Hint').click();
  await expectHint(adviceOn(await readCall(), 'uk', 2));
});

test('shows the round, the mean, and the share of it that is offered', async () => {
  await open();
  expect(await texts('#standing dd')).toEqual(['1 of 9', '$131,478', '–']);
  await playToNextCall();
  await button('No deal').click();
  await playToNextCall();
  const { remaining, offer } = await readCall();
  const [round, mean, share] = await texts('#standing dd');
  expect(round).toBe('2 of 9');
  expectRounded(toNumber(mean), meanOf(remaining));
  expect(share).toBe(`${((100 * offer) / meanOf(remaining)).toFixed(1)}%`);
});

test('the Italian banker offers swaps, which are taken by pressing Swap and then a case', async () => {
  await open('?edition=it');
  await playUntil(/offers a swap, not money\. Keep case 1, or swap it\?/);
  // The next tap of a player who is opening cases in a rhythm.
  await button('Case 20').click({ force: true });
  expect(await texts('.case.held')).toEqual(['1']);
  await button('Swap').click();
  expect(await says()).toBe('Choose the case that you want instead, or keep case 1.');
  await button('Case 20').click();
  expect(await says()).toMatch(/^Case 20 is now yours\. Open/);
  expect(await texts('.case.held')).toEqual(['20']);
  expect(await button('Case 1').isEnabled()).toBe(true);
  await playUntil(/you win|and win/);
  const choices = (await rowsOf('#decisions')).map((row) => row.slice(1, 3).join(': '));
  expect(choices).toHaveLength(9);
  expect(choices).toContain('A swap: Swap for case 20');
});

test('a counter-offer must be one amount above the offer, and a hopeless one gets a warning', async () => {
  await open();
  await playToNextCall();
  const [before, { offer }] = [await says(), await readCall()];
  await button('Counter').click();
  for (const [fault, prices] of [
    [/^Type your price\.$/, ['', '  ']],
    [/is not an amount/, ['lots', '900,0000']],
    [/cannot be negative/, ['-900000']],
    [/^"£" is another currency's sign\. Ask in US dollars\.$/, ['£400,000', '400k £']],
    [/is another currency's sign/, ['€ 2.000.000', '400k euros', 'CA$400,000', '40000000p']],
    [/is ambiguous/, ['1.250m']],
    [/^Type an amount under a billion/, ['9'.repeat(20)]],
    [/^Ask for more than the offer of \S+$/, [offer, '90,00']],
    [/^Ask for more .* A price is rounded down/, [`${offer}.0099`]],
    [
      /^The banker never pays more than the highest amount left/,
      ['2 000 000$', '2m', 'US$ 2.000.000', '２００００００!'],
    ],
  ]) {
    for (const price of prices) {
      await askFor(price);
      expect(await text('#price-fault')).toMatch(fault);
      expect(await says()).toBe(before);
    }
  }
  await page.getByLabel('Your price').fill('1');
  expect(await button('Ask anyway').isVisible()).toBe(false);
  expect(await text('#price-fault')).toBe('');
  expect(await page.getByLabel('Your price').getAttribute('aria-invalid')).toBe('false');
  await askFor('$2,000,000');
  await button('Ask anyway').click();
  expect(await says()).toMatch(/^The banker rejects your price.* Open 5 more/);
  await playToNextCall();
  expect(await button('Counter').isVisible()).toBe(false);
  await pause();
  await button('Deal').click();
  const [first, second] = await rowsOf('#decisions');
  expect(first[2]).toBe('Counter $2,000,000, rejected');
  expect(second[0]).toBe('2');
});

test('a counter-offer that is rejected at the last call ends the game, and says so', async () => {
  await open('?edition=uk');
  for (let calls = 0; calls < 5; calls++) {
    await playToNextCall();
    await button('No deal').press('Enter');
  }
  await playToNextCall();
  await button('Counter').click();
  await askFor(1e6);
  await button('Ask anyway').click();
  expect(await says()).toMatch(/^The banker rejects your price.* You keep case 1, and win/);
  expect(await text('#judgement')).toMatch('of 5 offers. Your rejected counter-offer is left out.');
});

test.each([
  ['5.000', 5000],
  ['€ 75.000', 75_000],
])('the price %s is read as the command reads it', async (typed, amount) => {
  await open('?edition=de&counters=3');
  await playToNextCall();
  expect(await says()).toMatch(/You have 3 counter-offers left\.$/);
  await button('Counter').click();
  await askFor(typed);
  await playToNextCall();
  expect(await says()).toMatch(/You have 2 counter-offers left\.$/);
  await button('Deal').press('Enter');
  expect(amountsIn((await rowsOf('#decisions'))[0][2])).toEqual([amount]);
});

test.each([
  ['accepted', (offer) => offer + 1],
  ['rejected', (offer) => 2 * offer],
])(
  'a price that is %s is shown as it was asked: rounded down to a cent',
  async (reply, wholeOf) => {
    await open();
    await playToNextCall();
    const whole = wholeOf((await readCall()).offer);
    const asked = `$${whole.toLocaleString('en-US')}.12`;
    await button('Counter').click();
    await askFor(`${whole}.1299`);
    expect((await says()).match(/\$[\d,.]*\d/g)).toEqual(expect.arrayContaining([asked]));
    await playUntil(/you win|and win/);
    expect((await rowsOf('#decisions'))[0][2]).toContain(`${asked}, ${reply}`);
  },
);

test('keeping the case at a swap offer is confirmed', async () => {
  await open('?edition=it');
  await playUntil(/offers a swap, not money\. Keep case 1, or swap it\?/);
  await button('Keep').click();
  expect(await says()).toMatch(/^You keep case 1\. Open/);
});

test.each(['#€', '€ #', '# euros'])(
  'a modest counter-offer, typed as %s, is judged as a deal at that price',
  async (form) => {
    await open('?edition=de');
    await playToNextCall();
    const call = await readCall();
    const price = call.offer + 1;
    await button('Counter').click();
    await askFor(form.replace('#', price.toLocaleString('fr')));
    expect(await says()).toMatch(/^The banker accepts your price/);
    expect(amountsIn(await says())[0]).toBe(price);
    expect(adviceOn({ ...call, offer: price, decision: 'deal' }, 'de').cost).toBeGreaterThan(1);
    expect(await text('#judgement')).toBe('You made the best choice at 0 of 1 offer.');
    expect((await rowsOf('#decisions'))[0][2]).toMatch(/^Counter ✗ €[\d,]+, accepted$/);
  },
);

test('at a tie, the hint and the review both say that either choice is right', async () => {
  await open();
  // Plays game after game, until the last offer is exactly the average of the two amounts left.
  await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const amount = ({ textContent }) =>
      parseFloat(textContent.split('$').at(-1).replaceAll(',', ''));
    for (;;) {
      const left = all('.board li:not(.gone)').map(amount);
      const [next] = all('.case:enabled, :is(#no-deal, #keep, #new-cases):not([hidden])');
      const isTie = left.length === 2 && 2 * amount(all('#banker-says')[0]) === left[0] + left[1];
      if (next.id === 'no-deal' && isTie) return;
      next.click();
    }
  });
  await button('Hint').press('Enter');
  expect(await text('#advice')).toMatch(/^Either choice is right/);
  for (const name of ['No deal', 'Keep']) await button(name).press('Enter');
  const [, , choice, best] = (await rowsOf('#decisions'))[8];
  expect([choice, best]).toEqual([
    'No deal ✓',
    expect.stringMatching(/^Either playing on was worth/),
  ]);
});

test('a deal that no risk aversion explains is said to be so, at a named wealth', async () => {
  await open('?edition=nl');
  await playToNextCall();
  await button('Deal').click();
  expect(await text('#revealed')).toBe(
    'Assuming that you already have €391,411, no single risk aversion from −10 to 10 explains your play.',
  );
});

test('after a deal, the ending compares it with the case, and goes over the decisions', async () => {
  await open('?edition=uk&risk=1');
  const calls = [];
  for (const decision of ['noDeal', 'noDeal', 'noDeal', 'deal']) {
    await playToNextCall();
    calls.push({ ...(await readCall()), decision });
    await button(WORDS[decision]).press('Enter');
  }
  const [won, inCase] = amountsIn(await says());
  expect(await says()).toMatch(/^You take the deal, and you win .* Your case 1 had/);
  expect(won).toBe(calls[3].offer);
  expect(await text('#verdict')).toMatch(
    `the deal was worth ${won > inCase ? 'more' : 'less'} than your case`,
  );
  expect(await texts('.case small')).toEqual(range(22, 1).map(String));

  for (const risk of [1, 5]) {
    await menu('Risk').selectOption(`${risk}`);
    const rows = await rowsOf('#decisions');
    const right = calls.filter((call, index) => {
      const { action, breakEven } = adviceOn(call, 'uk', risk);
      const [round, offer, choice, best] = rows[index];
      expect([round, amountsIn(offer)[0]]).toEqual([`${index + 1}`, call.offer]);
      expect(choice).toBe(`${WORDS[call.decision]} ${action.type === call.decision ? '✓' : '✗'}`);
      expectRounded(amountsIn(best)[0], breakEven);
      return action.type === call.decision;
    });
    expect(await text('#judgement')).toContain(`at ${right.length} of 4 offers`);
  }
});

test('the ending says what risk aversion a deal shows', async () => {
  await open('?edition=it');
  await playUntil(/offers €/);
  const calls = [{ ...(await readCall()), decision: 'deal' }];
  await button('Deal').click();
  const { low } = estimateRiskAversion({
    edition: 'it',
    swapOffers: true,
    calls,
    wealth: wealthIn('it'),
  });
  expect(await text('#revealed')).toMatch(
    `a risk aversion of ${Math.ceil(100 * low) / 100} or more.`,
  );
});

test('with no deal, the ending compares the case with the last offer', async () => {
  await open();
  await playUntil(/swap it for case 26/);
  const last = (await texts('.board li:not(.gone)')).map(toNumber);
  await button('Swap').click();
  expect(await says()).toMatch(/^You swap for case 26, and win .* Case 1 had/);
  const [won, other] = amountsIn(await says());
  expect([won, other].sort((a, b) => a - b)).toEqual(last);
  const [offer] = amountsIn((await rowsOf('#decisions'))[8][1]);
  expect(await text('#verdict')).toMatch(
    `worth ${won > offer ? 'more' : 'less'} than the last offer`,
  );
  expect(amountsIn(await text('#verdict'))).toEqual([offer]);
});
