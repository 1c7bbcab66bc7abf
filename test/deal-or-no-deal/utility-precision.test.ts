// A utility that has lost its precision is rejected, and one that is flat by design is not.

import { advise, editions, evaluate, outcomes, solve } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectNear } from '../support/bounds';
import { errorOf, expectError } from '../support/play';
import { runs } from '../support/sizes';

const textbook =
  (riskAversion, wealth = 5e4) =>
  (x) =>
    ((wealth + x) ** (1 - riskAversion) - 1) / (1 - riskAversion);

const anyCall = fc.constantFrom('us', 'uk', 'nl').chain((edition) =>
  fc.record({
    edition: fc.constant(edition),
    remaining: fc.subarray([...editions[edition].amounts], { minLength: 2, maxLength: 6 }),
    offer: fc.constant(0),
  }),
);

/** A utility with a constant, and the same preferences without one. */
const anyPair = fc.oneof(
  fc
    .tuple(fc.constantFrom(2, 2.5, 3, 3.5, 4, 4.5, 5, 10), fc.constantFrom(1000, 5e4, 1e6))
    .map(([riskAversion, wealth]) => [textbook(riskAversion, wealth), { riskAversion, wealth }]),
  fc
    .constantFrom(1e4, 3e4)
    .map((size) => [(x) => 1 - Math.exp(-x / size), (x) => -Math.exp(-x / size)]),
  fc.constantFrom(1e12, 1e16, 1e20).map((constant) => [(x) => x + constant, undefined]),
);

test('an answer is right to 1% of the range of the amounts left, or it is rejected', () => {
  const seen = { answered: 0, rejected: 0 };
  fc.assert(
    fc.property(anyCall, anyPair, (call, [utility, sound]) => {
      let breakEven;
      const error = errorOf(() => ({ breakEven } = advise({ ...call, utility })));
      seen[error ? 'rejected' : 'answered']++;
      if (error) return void expect(error.code).toBe('INVALID_CALLBACK');
      const right = advise({ ...call, utility: sound }).breakEven;
      expect(Math.abs(breakEven - right)).toBeLessThan(
        (call.remaining.at(-1) - call.remaining[0]) / 100,
      );
    }),
    { numRuns: runs(2000) },
  );
  expect(Math.min(seen.answered, seen.rejected)).toBeGreaterThan(runs(2000) / 5);
});

test.each([
  [textbook(4), [5, 750, 75_000, 400_000]],
  [textbook(10), [5, 750, 75_000, 400_000]],
  [(x) => 1 - Math.exp(-x / 1e4), [500_000, 1_000_000]],
  [(x) => -Math.exp(-x / 1000), [750_000, 1_000_000]],
])('each function says what to write instead (%#)', (utility, remaining) => {
  const rules = { edition: 'us', amounts: [...remaining, remaining[0]], utility };
  for (const attempt of [
    () => advise({ edition: 'us', remaining, offer: 20_000, utility }),
    () => outcomes({ edition: 'us', remaining, utility }),
    () => solve(rules),
    () => evaluate({ ...rules, strategy: 'noDeal' }),
  ]) {
    expectError(attempt, 'INVALID_CALLBACK', /leave out any constant.*riskAversion/);
  }
});

test("solve's strategy rejects a late call that advise would, although the whole game is sound", () => {
  const utility = (x) => 1 - Math.exp(-x / 1e4);
  const { strategy } = solve({
    amounts: [1, 5000, 500_000, 1e6],
    banker: { shares: 0.67 },
    utility,
  });
  expect(strategy({ remaining: [1, 5000], offer: 2400 }).type).toBe('deal');
  expectError(() => strategy({ remaining: [500_000, 1e6], offer: 502_500 }), 'INVALID_CALLBACK');
});

test.each([
  ['the textbook formula at a risk aversion of 2', textbook(2)],
  ['a cap', (x) => Math.min(x, 1e5)],
  ['a cap below the board, with a constant', (x) => 1000 + Math.min(x, 0.001)],
  ['a capped logarithm', (x) => Math.log(5e4 + Math.min(x, 2e4))],
  ['a floor', (x) => Math.max(x, 3e5)],
  ['a step', (x) => (x >= 5e4 ? 2 : 1)],
  ['a step just above 0', (x) => (x > 0 ? 2 : 1)],
  ['a step above the board', (x) => (x >= 1e7 ? 2 : 1)],
  ['a staircase', (x) => Math.floor(x / 7000) - 3],
  ['a constant', () => 7],
  ['a step up from 0', (x) => (x >= 5e4 ? 1 : 0)],
  ['a squared shortfall', (x) => -(Math.max(5e4 - x, 0) ** 2)],
  ['a call option', (x) => Math.max(x - 3e5, 0)],
])('%s always has an answer', (_, utility) => {
  fc.assert(
    fc.property(anyCall, (call) => {
      const { breakEven } = advise({ ...call, utility });
      expect(breakEven).toBeGreaterThanOrEqual(call.remaining[0]);
      expect(breakEven).toBeLessThanOrEqual(call.remaining.at(-1));
    }),
  );
});

test('without its constant, the formula gives the answer of riskAversion', () => {
  const call = { edition: 'us', remaining: [5, 750, 75_000, 400_000], offer: 20_000 };
  const { breakEven } = advise({ ...call, utility: (x) => (5e4 + x) ** -3 / -3 });
  expectNear(breakEven, advise({ ...call, utility: { riskAversion: 4, wealth: 5e4 } }).breakEven);
});
