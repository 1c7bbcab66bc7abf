// The exact functions refuse a function whose answer turns on what it was asked before.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { describe, test } from 'vitest';
import { expectRefusal, range } from '../support/play';

const BANKERS = {
  'never goes below his last offer'(last = 0) {
    return ({ mean }) => (last = Math.max(last, mean / 2));
  },
  'does so, and starts afresh in the first round'(last = 0) {
    return ({ mean, round }) => (last = Math.max(round > 1 ? last : 0, mean / 2));
  },
  "builds on the round before's"(byRound = []) {
    return ({ mean, round }) => (byRound[round] = mean / 2 + (byRound[round - 1] ?? 0) / 4);
  },
};

describe.each([[[1, 10, 100, 1000, 5000, 10_000]], [range(14, 1)]])('on %j', (amounts) => {
  test.each(Object.entries(BANKERS))('a banker who %s', (_, hire) => {
    const { advise, evaluate, solve } = dealOrNoDeal;
    for (const attempt of [
      () => evaluate({ amounts, banker: hire(), strategy: 'lastOffer' }),
      () => solve({ amounts, banker: hire() }),
      () => advise({ amounts, banker: hire(), remaining: amounts.slice(-5) }),
    ]) {
      expectRefusal(attempt, 'INVALID_CALLBACK', 'the banker answered one question in two ways');
    }
  });
});

test('a strategy that remembers the best offer so far', () => {
  let best = 0;
  const strategy = ({ offer }) => ({
    type: offer < (best = Math.max(best, offer)) ? 'deal' : 'noDeal',
  });
  const attempt = () => dealOrNoDeal.evaluate({ amounts: [1, 10, 100, 1000], strategy });
  expectRefusal(attempt, 'INVALID_CALLBACK', 'the strategy answered one question in two ways');
});

test('a host who makes no more offers once he has seen door 3 held', () => {
  let isCross = false;
  const host = ({ held, others, prizeDoors }) =>
    (isCross ||= held === 3)
      ? { type: 'noOffer' }
      : { type: 'open', doors: [others.find((door) => !prizeDoors.includes(door))] };
  const attempt = () => montyHall.evaluate({ host, strategy: 'switch' });
  expectRefusal(attempt, 'INVALID_CALLBACK', 'the host answered one question in two ways');
});
