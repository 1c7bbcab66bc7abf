import { advise, callsOf, createGame } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyDealRules, anySeededRng, anyUtility } from '../support/arbitraries';
import { errorOf, expectError, walk } from '../support/play';

const costs = (call) => ['deal', 'noDeal'].map((decision) => advise({ ...call, decision }).cost);
const coinToss = { banker: 'fair', remaining: [100, 300] };

test('the advised decision costs 0, and the other the distance to the break-even', () => {
  fc.assert(
    fc.property(
      anyDealRules({ exact: true, show: true }),
      anyUtility,
      anySeededRng,
      (rules, utility, rng) => {
        const game = createGame({ ...rules, rng });
        for (const call of callsOf(game.view(walk(game, rng).at(-1)))) {
          const { action, breakEven, offer, cost } = advise({ ...rules, ...call, utility });
          if (call.decision === null) expect(cost).toBeNull();
          else if (call.decision === action.type) expect(cost).toBe(0);
          else if (cost === 0) expect(Math.abs(breakEven - offer)).toBeLessThan(1e-9 * (1 + offer));
          else expect(cost).toBe(Math.abs(breakEven - offer));
        }
      },
    ),
  );
});

test.each([
  [150, [50, 0]],
  [200, [0, 0]],
  [200.5, [0, 0.5]],
  [20, [180, 0]],
  [1000, [0, 800]],
])('against a break-even of 200, an offer of %d', (offer, expected) => {
  expect(costs({ ...coinToss, offer })).toEqual(expected);
});

test.each([
  [[0.1, 0.2], 0.15],
  [[0.1, 0.7], 0.4],
])('a tie costs exactly 0, on whichever side the mean of %j rounds', (remaining, offer) => {
  expect((remaining[0] + remaining[1]) / 2).not.toBe(offer);
  expect(costs({ banker: 'fair', remaining, offer })).toEqual([0, 0]);
});

test('so does a tie in utility', () => {
  const logarithm = { riskAversion: 1, wealth: 0 };
  expect(costs({ ...coinToss, remaining: [100, 400], offer: 200, utility: logarithm })).toEqual([
    0, 0,
  ]);
  for (const offer of [60, 100, 250, 1000]) {
    expect(costs({ ...coinToss, offer, utility: (x) => Math.min(x, 50) })).toEqual([0, 0]);
  }
});

test('a utility need not be defined at an offer that is off the board', () => {
  const utility = (x) => (x >= 100 && x <= 300 ? x : NaN);
  expect(costs({ ...coinToss, offer: 20, utility })[0]).toBeCloseTo(180);
  expect(costs({ ...coinToss, offer: 400, utility })[1]).toBeCloseTo(200);
});

test('a decision may be an action or null, and anything else is rejected', () => {
  const costOf = (decision) => advise({ ...coinToss, offer: 150, decision }).cost;
  expect([{ type: 'deal' }, { type: 'noDeal' }].map(costOf)).toEqual([50, 0]);
  expect([undefined, null].map(costOf)).toEqual([null, null]);
  for (const other of ['Deal', 1, true, ['deal'], { type: 'counter', amount: 9 }, {}]) {
    expectError(
      () => costOf(other),
      'INVALID_OPTIONS',
      /^decision(\.type)? must be "deal".* "noDeal"/,
    );
  }
  expect(costs({ ...coinToss, banker: () => null })).toEqual([null, null]);
});

test('an offer that nobody made has no cost, and the rest of the advice stays', () => {
  const call = { amounts: [1, 100, 300], remaining: [100, 300] };
  const [plain, noisy] = [0, 0.2].map((noise) => ({ ...call, banker: { shares: 0.75, noise } }));
  expect(costs(plain)).toEqual([50, 0]);
  expect(costs({ ...call, banker: () => 150 })).toEqual([50, 0]);
  expect(costs({ ...noisy, offer: 150 })).toEqual([50, 0]);
  for (const unknown of [{ ...plain, offer: null }, { ...noisy, offer: null }, noisy]) {
    expect(costs(unknown)).toEqual([null, null]);
    expect(advise({ ...unknown, decision: 'deal' })).toEqual({ ...advise(plain), cost: null });
  }
});

test.each(['offers', 'deal', 'counter'])('an offer under the key %s is not ignored', (key) => {
  const call = { edition: 'us', remaining: [1, 1e6], [key]: 600_000 };
  for (const offer of [undefined, null]) {
    const error = errorOf(() => advise({ ...call, offer }));
    expect(error).toMatchObject({ code: 'INVALID_OPTIONS', field: key });
    expect(error.message).toContain('did you mean "offer"?');
  }
  expect(advise({ ...call, offer: 5 }).offer).toBe(5);
});

test("the banker's view of a counter-offer may still be spread in", () => {
  expect(advise({ edition: 'us', remaining: [1, 1e6], offers: [], counter: 9 }).offer).toBe(
    498_000,
  );
});
