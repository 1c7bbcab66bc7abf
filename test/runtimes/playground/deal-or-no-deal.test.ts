import { pathToFileURL } from 'node:url';
import { advise, editions, estimateRiskAversion } from 'door-or-deal/deal-or-no-deal';
import { expect, test } from 'vitest';
import { range } from '../../support/play';
import { ROOT } from '../../support/processes';
import {
  amountsIn,
  button,
  menu,
  page,
  playToNextCall,
  readCall,
  rowsOf,
  text,
  texts,
  toNumber,
  untilDone,
  usePlayground,
} from './player';

const open = usePlayground();

const meanOf = (amounts) => amounts.reduce((sum, amount) => sum + amount) / amounts.length;
const wealthIn = (edition) => Math.round(meanOf(editions[edition].amounts));
const says = () => text('#banker-says');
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
  await untilDone('advice');
  const hint = await text('#advice');
  expect(hint).toMatch(new RegExp(`^${WORDS[action.type]} is best`));
  expect(amountsIn(hint).at(-2)).toBe(offer);
  expectRounded(amountsIn(hint).at(-1), breakEven);
}

/** Turns down all else, game after game, until the banker says this. */
async function playUntil(pattern) {
  for (await playToNextCall(); !pattern.test(await says()); await playToNextCall()) {
    await button(/^(No deal|Keep|Play again)$/).press('Enter');
  }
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

test('the hint works in a page that is opened as a file', async () => {
  await open();
  await page.goto(`${pathToFileURL(ROOT)}docs/site/playground/index.html?edition=uk&risk=-1`);
  await playToNextCall();
  await button('Hint').click();
  await expectHint(adviceOn(await readCall(), 'uk', -1));
});

/** Runs in the page. Each worker's answer waits in `late` until the test lets it through. */
function holdAnswers() {
  window.late = [];
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      const hold = (event) => {
        event.stopImmediatePropagation();
        window.late.push(() =>
          this.dispatchEvent(new MessageEvent('message', { data: event.data })),
        );
      };
      this.addEventListener('message', hold, { once: true });
    }
  };
}

test('the page plays on while a hint is worked out, and never shows a stale one', async () => {
  await open('?edition=uk');
  await page.evaluate(holdAnswers);
  const untilHeld = (count) => page.waitForFunction((count) => window.late.length === count, count);
  const letThrough = (index) => page.evaluate((index) => window.late[index](), index);
  await playToNextCall();
  await button('Hint').click();
  await untilHeld(1);
  await menu('Risk').selectOption('2');
  await untilHeld(2);
  await letThrough(0);
  expect(await text('#advice')).toBe('Working it out…');

  await button('No deal').click();
  await playToNextCall();
  await letThrough(1);
  expect(await page.locator('#advice').isVisible()).toBe(false);
  await button('Hint').click();
  await untilHeld(3);
  for (const index of [2, 1, 0]) await letThrough(index);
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

test('the Italian banker offers swaps, which are taken by choosing a case', async () => {
  await open('?edition=it');
  await playUntil(/offers a swap, not money\. Keep case 1, or choose another\?/);
  await button('Case 20').click();
  expect(await says()).toMatch(/^Case 20 is now yours\. Open/);
  expect(await texts('.case.held')).toEqual(['20']);
  expect(await button('Case 1').isEnabled()).toBe(true);
  await playUntil(/you win|and win/);
  const choices = (await rowsOf('#decisions')).map((row) => row.slice(1, 3).join(': '));
  expect(choices).toHaveLength(9);
  expect(choices).toContain('A swap: Swap for case 20');
});

async function ask(price) {
  await page.getByLabel('Your price').fill(`${price}`);
  await page.keyboard.press('Enter');
}

test('a counter-offer must be a plain amount above the offer, and may be refused', async () => {
  await open();
  await playToNextCall();
  const [before, { offer }] = [await says(), await readCall()];
  await button('Counter').click();
  for (const price of ['', 'lots', '900.000', '90,00', '-900000', '9'.repeat(20), offer]) {
    await ask(price);
    expect(await text('#price-fault')).toMatch(price === offer ? /^Ask for more/ : /^Type a whole/);
    expect(await says()).toBe(before);
  }
  await ask('$2,000,000');
  expect(await says()).toMatch(/^The banker refuses your price.* Open 5 more/);
  await playToNextCall();
  expect(await button('Counter').isVisible()).toBe(false);
  await button('Deal').click();
  const [first, second] = await rowsOf('#decisions');
  expect(first[2]).toBe('Counter $2,000,000, refused');
  expect(second[0]).toBe('2');
});

test('a counter-offer that is refused at the last call ends the game, and says so', async () => {
  await open('?edition=uk');
  for (let calls = 0; calls < 5; calls++) {
    await playToNextCall();
    await button('No deal').press('Enter');
  }
  await playToNextCall();
  await button('Counter').click();
  await ask(1e6);
  expect(await says()).toMatch(/^The banker refuses your price.* You keep case 1, and win/);
  await untilDone('judgement');
  expect(await text('#judgement')).toMatch('of 5 offers');
});

test('a modest counter-offer is a deal at that price', async () => {
  await open();
  await playToNextCall();
  const price = (await readCall()).offer + 1;
  await button('Counter').click();
  await ask(price);
  expect(await says()).toMatch(/^The banker accepts your price/);
  expect(amountsIn(await says())[0]).toBe(price);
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
    await untilDone('judgement');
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
  await untilDone('revealed');
  const { low } = estimateRiskAversion({
    edition: 'it',
    swapOffers: true,
    calls,
    wealth: wealthIn('it'),
  });
  expect(await text('#revealed')).toMatch(`a risk aversion of at least ${low.toFixed(2)}.`);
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
