import { dealOrNoDeal, seededRng } from 'door-or-deal';
import { expect, test } from 'vitest';
import { playAll, range } from '../../support/play';
import { count, printed, rulesFiles, transcript } from '../command';

const rulesFlag = rulesFiles();

/** The answers of a whole game of the `us` edition: keep case 26, and decline every offer. */
const DECLINING = [26, ...range(24, 1)].flatMap((number) =>
  [6, 11, 15, 18, 20, 21, 22, 23, 24].includes(number) ? [number, 'no deal'] : [number],
);

const play = (answers, flags = '', options = {}) =>
  printed(`play deal-or-no-deal --seed 1 ${flags}`, answers, options);

test('plays as in its transcript', async () => {
  const answers = DECLINING.flatMap((answer) => (answer === 24 ? [24, 'hint'] : [answer]));
  await expect(await play([...answers, 'swap', 'n'], '--edition us')).toMatchFileSnapshot(
    transcript('deal-or-no-deal'),
  );
});

test("shows the library's offers, and whether each rose or fell", async () => {
  const game = dealOrNoDeal.createGame({ edition: 'us', rng: seededRng(1) });
  const actions = DECLINING.map((caseNumber, index) => ({
    type: index === 0 ? 'pick' : caseNumber === 'no deal' ? 'noDeal' : 'open',
    caseNumber,
  }));
  const amounts = game.view(playAll(game, game.start(), actions)).offers.map((o) => o.amount);
  const calls = [
    ...(await play(DECLINING, '--edition us')).matchAll(
      /offers \$([\d,]+)\.(?: His offer (\w+))?/g,
    ),
  ];
  expect(calls.map(([, amount]) => Number(amount.replaceAll(',', '')))).toEqual(amounts);
  expect(calls.slice(1).map(([, , trend]) => trend)).toEqual(
    amounts.slice(1).map((amount, i) => ['fell', 'is', 'rose'][Math.sign(amount - amounts[i]) + 1]),
  );
});

test('a hint is the advice of the library, and the offer still stands', async () => {
  const flags = rulesFlag({ amounts: [10, 20, 30], banker: { shares: 2 } });
  expect(await play([1, 2, 'HINT', 'Deal', 'n'], flags)).toMatch(/Hint: deal\.[^]*Deal! You take/);
  const game = dealOrNoDeal.createGame({ edition: 'us', rng: seededRng(1) });
  const moves = range(7, 1).map((caseNumber, i) => ({ type: i ? 'open' : 'pick', caseNumber }));
  const { remaining, offer } = game.view(playAll(game, game.start(), moves));
  const { breakEven } = dealOrNoDeal.advise({ edition: 'us', remaining, offer });
  const hint = /Hint: no deal\.[^$]*\$([\d,.]+\d)/.exec(
    await play([...range(7, 1), 'hint'], '--edition us'),
  );
  expect(Number(hint[1].replaceAll(',', ''))).toBeCloseTo(breakEven, 1);
  const noisy = rulesFlag({ amounts: [1, 2, 3], banker: { noise: 0.5 } });
  expect(await play([1, 2, 'hint', 'deal', 'n'], noisy)).toMatch(
    /Hint: .*deal\.[^]*You win[^]*the best choice at/,
  );
});

test('a wrong case is explained, and the game goes on', async () => {
  const output = await play([27, 7, 7, 3, 3, '', '1.5', 4]);
  for (const reply of ['Case 27 does not exist', 'Case 7 is held', 'Case 3 is already open']) {
    expect(output).toContain(reply);
  }
  expect(count(output, 'Type the number of a case')).toBe(2);
  expect(output).toContain('Case 4 had');
});

test('plays on after a deal where the rules say so, and then plays again', async () => {
  const flags = rulesFlag({ amounts: [1, 2, 3, 4], rounds: [1, 1], playOn: true });
  expect(await play([1, 2, 'deal', 3, 'y', 1], flags)).toMatch(
    /would have offered[^]*You win[^]*Which case will you keep[^]*Case 1 is yours/,
  );
});

test.each([
  ['classic', '$1,000,000'],
  ['uk', '£250,000'],
  ['nl', '€5,000,000'],
  ['it', '€300,000'],
])('each screen of %s fits in 80 × 24', async (edition, topPrize) => {
  const output = await play(
    [1, '2 3 4 5 6 7', 'hint', 'deal', 'n'],
    `--edition ${edition} --rounds 6`,
    {
      onScreen: true,
      env: { NO_COLOR: '1' },
    },
  );
  expect(output).toContain(topPrize);
  const screens = output.split('\x1b[H\x1b[J').map((screen) => screen.trimEnd().split('\n'));
  expect(screens).toHaveLength(4);
  for (const lines of screens) {
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(80);
  }
});

test('neither a label nor an answer can steer the terminal', async () => {
  const label = `a\x1b]0;owned\x07 \x9b2J\u202ecar\r\n${'x'.repeat(900)}`;
  const flags = rulesFlag({
    amounts: [1, 2, 3].map((amount) => ({ amount, label })),
  });
  const output = await play([1, '\x1b[2J', 2, 'n', 'n'], flags);
  expect(output).toContain('a]0;owned 2Jcar');
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_C}]/u);
});

test.each([
  ['JPY', [100, 200, 295.62], /offers ¥\d+\.\s/, '¥295.62'],
  ['KWD', [0.25, 1.5, 2.125], /offers KWD\s\d\.\d{3}\.\s/, 'KWD\u00a01.500'],
])(
  '%s has its own decimals, and a prize keeps all of its own',
  async (currency, amounts, offer, prize) => {
    const output = await play([1, 2], rulesFlag({ amounts, currency }));
    expect(output).toMatch(offer);
    expect(output).toContain(prize);
  },
);

test('a hint heeds --risk-aversion', async () => {
  const flags = rulesFlag({ amounts: [0, 1, 1e6, 1e6, 1e6], rounds: [1], banker: { shares: 0.9 } });
  expect(await play([1, 2, 'hint'], flags)).toContain('Hint: no deal.');
  expect(await play([1, 2, 'hint'], `${flags} --risk-aversion 2 --wealth 1k`)).toContain(
    'Hint: deal.',
  );
});

test('an offer comes with the mean, and its share of it', async () => {
  const flags = rulesFlag({ amounts: [200, 200, 200, 200], rounds: [1] });
  expect(await play([1, 2, 50], `${flags} --banker human`)).toContain(
    'The mean of what is left is $200, and the offer is 25% of that.',
  );
});

test('an offer of the mean, rounded to a coin, is 100% of it', async () => {
  const flags = rulesFlag({ amounts: [1, 10, 100_000, 250_001], rounds: [1] });
  expect(await play([1, 2, 1], `${flags} --real-cases`)).toContain('the offer is 100% of that');
  expect(await play([1, 2, 10], `${flags} --real-cases`)).toContain('the offer is 100% of that');
  expect(await play([1, 2, 100_000], `${flags} --real-cases`)).toContain('offer is 100% of that');
});

test.each([
  ['deal!', 'Deal! You take'],
  ['No deal.', 'No deal!'],
  ['YES !!', 'Deal! You take'],
  ['!', 'Answer deal or no deal'],
])('the decision %j gives %j', async (answer, reply) => {
  expect(await play([1, '2.', answer], rulesFlag({ amounts: [1, 2, 3] }))).toContain(reply);
});
