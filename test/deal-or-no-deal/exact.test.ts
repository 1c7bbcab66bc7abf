import { advise, calculateOffer, createGame, evaluate, solve } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import reference from '../fixtures/reference/deal-or-no-deal.json';
import {
  amountsOf,
  anyAmount,
  anyDealRules,
  anyDealStrategy,
  anySeededRng,
  anyThreshold,
  anyUtility,
} from '../support/arbitraries';
import { expectNear } from '../support/bounds';
import { expectRefusal, neverDeal, range, sum, viaJson, walk } from '../support/play';

const anyRules = anyDealRules({ exact: true, maxCases: 9 });

function toFunction(utility = (winnings) => winnings) {
  if (typeof utility === 'function') return utility;
  const { wealth, riskAversion } = utility;
  if (riskAversion === 1) return (winnings) => Math.log(wealth + winnings);
  return (winnings) => (wealth + winnings) ** (1 - riskAversion) / (1 - riskAversion);
}

/** The textbook recursion: the expected utility of refusing with `remaining` left, then playing best. */
function recursion(rules, utility) {
  const game = createGame(rules);
  const { rounds, amounts } = game.rules(game.start());
  const callSizes = rounds.map((_, index) => amounts.length - sum(rounds.slice(0, index + 1)));
  const known = new Map();

  function refusing(remaining) {
    if (remaining.length === 1) return utility(remaining[0]);
    return sum(remaining.map((_, index) => best(remaining.toSpliced(index, 1)))) / remaining.length;
  }

  function best(remaining) {
    if (!known.has(String(remaining))) {
      const offer = callSizes.includes(remaining.length)
        ? calculateOffer({ ...rules, remaining })
        : null;
      known.set(
        String(remaining),
        Math.max(refusing(remaining), offer === null ? -Infinity : utility(offer)),
      );
    }
    return known.get(String(remaining));
  }
  return refusing;
}

function callsOf(rules, rng) {
  const game = createGame({ ...rules, rng });
  return walk(game, rng, undefined, neverDeal)
    .map(game.view)
    .filter(({ phase }) => phase === 'decide');
}

describe('the reference answers', () => {
  test.each(reference.advise)('advise $options', ({ options, breakEven }) => {
    expect(Math.abs(advise(options).breakEven - breakEven)).toBeLessThan(0.01);
  });
});

test('solve and advise equal a plain recursion', () => {
  fc.assert(
    fc.property(anyRules, anyUtility, anySeededRng, (rules, utility, rng) => {
      const worth = toFunction(utility);
      const refusing = recursion(rules, worth);
      function expectWorth(amount, remaining) {
        const expected = refusing(remaining);
        expect(Math.abs(worth(amount) - expected)).toBeLessThanOrEqual(1e-9 * Math.abs(expected));
      }
      expectWorth(solve({ ...rules, utility }).certaintyEquivalent, amountsOf(rules));
      for (const { remaining } of callsOf(rules, rng)) {
        expectWorth(advise({ ...rules, utility, remaining }).breakEven, remaining);
      }
    }),
  );
});

test("evaluate of solve's strategy is its certainty equivalent, and no strategy beats it", () => {
  fc.assert(
    fc.property(anyRules, anyUtility, anyDealStrategy, (rules, utility, rival) => {
      const { certaintyEquivalent: best, strategy } = solve({ ...rules, utility });
      expectNear(evaluate({ ...rules, utility, strategy }).certaintyEquivalent, best);
      const { mean, certaintyEquivalent } = evaluate({ ...rules, utility, strategy: rival });
      expect(certaintyEquivalent).toBeLessThanOrEqual(best * (1 + 1e-9));
      // Every utility here is concave.
      expect(certaintyEquivalent).toBeLessThanOrEqual(mean * (1 + 1e-9));
    }),
  );
});

test('a threshold is worth what the same rule is as a function', () => {
  const anyFields = anyThreshold.filter((threshold) => typeof threshold === 'object');
  fc.assert(
    fc.property(anyDealRules({ exact: true, maxCases: 13 }), anyFields, (rules, threshold) => {
      const { fromRound = 1, atLeast = 0, shareOfMean = 0 } = threshold;
      const own = ({ round, offer, mean }) => ({
        type:
          round >= fromRound && offer >= atLeast && offer + offer * 1e-15 >= shareOfMean * mean
            ? 'deal'
            : 'noDeal',
      });
      expect(evaluate({ ...rules, strategy: threshold })).toEqual(
        evaluate({ ...rules, strategy: own }),
      );
    }),
    { numRuns: 40 },
  );
});

test("solve's strategy answers as advise does, for any offer", () => {
  const anyLarger = anyDealRules({ exact: true, maxCases: 14 });
  fc.assert(
    fc.property(anyLarger, anyUtility, anySeededRng, anyAmount, (rules, utility, rng, other) => {
      const { strategy } = solve({ ...rules, utility });
      for (const view of callsOf(rules, rng)) {
        for (const offer of [view.offer, other]) {
          const advice = advise({ ...rules, utility, remaining: view.remaining, offer });
          expect(strategy({ ...view, offer })).toEqual(advice.action);
          expect(advice.action.type).toBe(offer >= advice.breakEven ? 'deal' : 'noDeal');
        }
      }
    }),
    { numRuns: 50 },
  );
});

test('the action is deal from the break-even up', () => {
  const typeAt = (offer) => advise({ banker: 'fair', remaining: [100, 300], offer }).action.type;
  expect([199.99, 200, 200.01].map(typeAt)).toEqual(['noDeal', 'deal', 'deal']);
});

test('with no offer, the advice is to play on', () => {
  expect(advise({ banker: () => null, remaining: [100, 300] })).toEqual({
    action: { type: 'noDeal' },
    offer: null,
    breakEven: 200,
  });
});

test('advise solves the end of a game that is too large for solve', () => {
  const rules = { amounts: range(100), rounds: [97, 1], banker: 'fair' };
  expectRefusal(() => solve(rules), 'TOO_LARGE', 'must be at most 28, not 100');
  expect(advise({ ...rules, remaining: [10, 20, 90] }).breakEven).toBe(40);
});

test('weights in a lottery are followed exactly', () => {
  const strategy = () => [{ type: 'deal', weight: 3 }, { type: 'noDeal' }];
  expect(evaluate({ amounts: [0, 100, 200], banker: () => 20, strategy }).mean).toBe(40);
});

describe('refusals', () => {
  const rules = { amounts: [0, 1, 5, 20], banker: 'fair' };
  const everyFunction = (options) => [
    () => solve({ ...rules, ...options }),
    () => evaluate({ ...rules, strategy: 'firstOffer', ...options }),
    () => advise({ ...rules, remaining: [0, 1, 5], ...options }),
  ];
  let calls = 0;

  test.each([
    [{ banker: { noise: 0.1 } }, 'INVALID_OPTIONS', 'banker.noise must be 0'],
    [{ utility: 2 }, 'INVALID_OPTIONS', 'utility must be { riskAversion, wealth } or a function'],
    [{ utility: { riskAversion: 1 } }, 'INVALID_OPTIONS', 'utility.wealth must be'],
    [{ utility: { riskAversion: 11, wealth: 1 } }, 'INVALID_OPTIONS', 'from -10 to 10'],
    [{ utility: { riskAversion: 1, wealth: 0 } }, 'INVALID_OPTIONS', 'give the player some wealth'],
    [{ utility: { riskAversion: 1, wealth: 2e12 } }, 'TOO_LARGE', 'utility.wealth'],
    [{ utility: Math.log }, 'INVALID_OPTIONS', 'finite on the board, but is -Infinity at 0'],
    [{ utility: (w) => -w }, 'INVALID_CALLBACK', 'must never fall'],
    [{ utility: String }, 'INVALID_CALLBACK', 'must be a number'],
    [{ utility: (w) => (Number.isInteger(w) ? w : NaN) }, 'INVALID_CALLBACK', 'must be finite'],
    [{ utility: () => calls++ }, 'INVALID_CALLBACK', 'in two ways'],
    [{ banker: () => calls++ }, 'INVALID_CALLBACK', 'in two ways'],
    [{ banker: (_, rng) => rng() }, 'INVALID_CALLBACK', 'calls rng'],
    [{ banker: ({ offers }) => offers.length }, 'INVALID_CALLBACK', 'reads from offers'],
    [{ banker: ({ offers }) => Number(0 in offers) }, 'INVALID_CALLBACK', 'reads from offers'],
  ])('%o', (options, code, message) => {
    for (const attempt of everyFunction(options)) expectRefusal(attempt, code, message);
  });

  test('a banker cannot get by with catching the refusal', () => {
    function banker(_, rng) {
      try {
        return rng();
      } catch {
        return 1;
      }
    }
    expectRefusal(() => solve({ ...rules, banker }), 'INVALID_CALLBACK', 'calls rng');
  });

  test('a strategy that reads the offers', () => {
    const strategy = ({ offers }) => ({ type: offers.at(-2) ? 'deal' : 'noDeal' });
    expectRefusal(() => evaluate({ ...rules, strategy }), 'INVALID_CALLBACK', 'reads from offers');
  });

  test('advice with no banker named, or between two calls', () => {
    expectRefusal(() => advise({ remaining: [1, 2] }), 'INVALID_OPTIONS', 'an edition or a banker');
    expectRefusal(
      () => advise({ edition: 'uk', remaining: [1, 2, 3] }),
      'INVALID_OPTIONS',
      'as many as some round leaves (17, 14, 11, 8, 5, 2), not 3',
    );
  });

  test("solve's strategy with no offer on the table", () => {
    const game = createGame(rules);
    expectRefusal(() => solve(rules).strategy(game.view(game.start())), 'WRONG_PHASE');
  });
});

test("a hint goes by the saved game's rules, not the app's", () => {
  const [us, classic] = [createGame({ edition: 'us' }), createGame()];
  const state = us.start();
  const remaining = [1, 500, 75_000, 1_000_000];
  const hint = (game) => advise({ ...game.rules(game.restore(viaJson(state))), remaining });
  expect(hint(classic)).toEqual(hint(us));
  expect(hint(us)).toEqual(advise({ edition: 'us', remaining }));
});

test('utilities do not cancel at great wealth', () => {
  const amounts = [1, 2, 5, 10, 20, 50];
  const options = {
    amounts,
    banker: { shares: 0.999 },
    utility: { riskAversion: 2, wealth: 1e12 },
  };
  const { strategy, certaintyEquivalent } = solve(options);
  const sets = range(64).map((mask) => amounts.filter((_, index) => mask & (1 << index)));
  for (const remaining of sets.filter(({ length }) => length >= 2 && length <= 5)) {
    const { action, offer } = advise({ ...options, remaining });
    expect(strategy({ remaining, offer })).toEqual(action);
  }
  // So rich a player minds no risk.
  expect(certaintyEquivalent).toBeCloseTo(
    solve({ ...options, utility: undefined }).certaintyEquivalent,
    7,
  );
});

test('a utility that levels off has an answer', () => {
  const utility = (winnings) => 1 - Math.exp(-winnings / 1e4);
  const { action, breakEven } = advise({
    edition: 'us',
    remaining: [500_000, 1_000_000],
    utility,
  });
  expect([action.type, breakEven]).toEqual(['deal', 500_000]);
});
