// The exact functions reject a function whose answer depends on what it was asked before.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { describe, test } from 'vitest';
import { expectError, range } from '../support/play';

const BANKERS = {
  'never goes below his last offer'(last = 0) {
    return ({ mean }) => (last = Math.max(last, mean / 2));
  },
  'does so, and starts afresh in the first round'(last = 0) {
    return ({ mean, round }) => (last = Math.max(round > 1 ? last : 0, mean / 2));
  },
  'never goes above his last offer'(last = Infinity) {
    return ({ mean, round }) => (last = Math.min(last, mean * round));
  },
  'does so from the second round on'(last = Infinity) {
    return ({ mean, round }) => (round === 1 ? mean : (last = Math.min(last, mean)));
  },
  'offers the least top prize that he has seen'(least = Infinity) {
    return ({ remaining }) => (least = Math.min(least, remaining.at(-1)));
  },
  'offers the greatest top prize that he has seen'(most = 0) {
    return ({ remaining }) => (most = Math.max(most, remaining.at(-1)));
  },
  'sulks once he has seen the board at its worst'(isSulking = false) {
    return ({ mean, remaining }) => {
      isSulking ||= remaining.length === 2 && remaining[0] === 1;
      return isSulking ? 1 : mean;
    };
  },
  "builds on the round before's"(byRound = []) {
    return ({ mean, round }) => (byRound[round] = mean / 2 + (byRound[round - 1] ?? 0) / 4);
  },
};

describe.each([[[1, 10, 100, 1000, 5000, 10_000]], [range(14, 1)]])('on %j', (amounts) => {
  test.each(Object.entries(BANKERS))('a banker who %s', (_, hire) => {
    const { advise, evaluate, outcomes, solve } = dealOrNoDeal;
    for (const attempt of [
      () => evaluate({ amounts, banker: hire(), strategy: 'lastOffer' }),
      () => outcomes({ amounts, banker: hire(), strategy: 'lastOffer' }),
      () => solve({ amounts, banker: hire() }),
      () => advise({ amounts, banker: hire(), remaining: amounts.slice(0, 5), offer: 1 }),
    ]) {
      expectError(attempt, 'INVALID_CALLBACK', 'the banker answered one question in two ways');
    }
  });
});

test.each([
  ['the best offer so far', Math.max, 0],
  ['the worst offer so far', Math.min, Infinity],
])('a strategy that deals only at %s', (_, pick, record) => {
  const strategy = ({ offer }) => ({
    type: offer === (record = pick(record, offer)) ? 'deal' : 'noDeal',
  });
  const attempt = () => dealOrNoDeal.evaluate({ amounts: [1, 10, 100, 1000], strategy });
  expectError(attempt, 'INVALID_CALLBACK', 'the strategy answered one question in two ways');
});

test('a strategy that deals for good once it has heard a low offer', () => {
  let isScared = false;
  function strategy({ offer }) {
    isScared ||= offer < 10;
    return { type: isScared ? 'deal' : 'noDeal' };
  }
  const attempt = () => dealOrNoDeal.evaluate({ amounts: [1, 10, 100, 1000], strategy });
  expectError(attempt, 'INVALID_CALLBACK', 'the strategy answered one question in two ways');
});

test('a host who makes no more offers once he has seen door 3 held', () => {
  let isCross = false;
  function host({ held, others, prizeDoors }) {
    isCross ||= held === 3;
    if (isCross) return { type: 'noOffer' };
    return { type: 'open', doors: [others.find((door) => !prizeDoors.includes(door))] };
  }
  const attempt = () => montyHall.evaluate({ host, strategy: 'switch' });
  expectError(attempt, 'INVALID_CALLBACK', 'the host answered one question in two ways');
});
