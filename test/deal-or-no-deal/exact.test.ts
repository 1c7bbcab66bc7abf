import {
  advise,
  createGame,
  evaluate,
  outcomes,
  simulate,
  solve,
} from 'door-or-deal/deal-or-no-deal';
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
  suited,
} from '../support/arbitraries';
import { expectNear, meanTolerance } from '../support/bounds';
import { expectError, neverDeal, range, viaJson, walk } from '../support/play';
import { runs } from '../support/sizes';
import { bruteForce, toFunction } from './brute-force';

const anyRules = anyDealRules({ exact: true, show: true, maxCases: 9 });

function decisionsIn(rules, rng) {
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

const anyRiskSeeker = fc.record({
  riskAversion: fc.constantFrom(-0.5, -3, -10),
  wealth: fc.constantFrom(0, 10, 1e6),
});

test('solve and advise equal a plain recursion, on the schedule and off it', () => {
  fc.assert(
    fc.property(anyRules, fc.oneof(anyUtility, anyRiskSeeker), (rules, utility) => {
      const worth = toFunction(utility);
      const { declining } = bruteForce({ ...rules, utility });
      function expectWorth(amount, remaining) {
        const expected = declining(remaining);
        expect(Math.abs(worth(amount) - expected)).toBeLessThanOrEqual(1e-11 * Math.abs(expected));
      }
      const amounts = amountsOf(rules);
      expectWorth(solve({ ...rules, utility }).certaintyEquivalent, amounts);
      for (const remaining of range(amounts.length - 1).map((gone) => amounts.slice(gone))) {
        expectWorth(advise({ ...rules, utility, remaining, offer: 1 }).breakEven, remaining);
      }
    }),
  );
});

describe('swap offers', () => {
  test('evaluate equals a plain recursion', () => {
    fc.assert(
      fc.property(anyRules, fc.integer({ min: 1, max: 3 }), anyAmount, (rules, round, atLeast) => {
        const { fromRound } = suited({ fromRound: round }, rules);
        const own = ({ round, offer }) => ({
          type: round >= fromRound && offer >= atLeast ? 'deal' : 'noDeal',
        });
        const expected = bruteForce({ ...rules, strategy: own }).declining(amountsOf(rules));
        for (const strategy of [own, { fromRound, atLeast }]) {
          expectNear(evaluate({ ...rules, strategy }).mean, expected);
        }
      }),
    );
  });

  test.each([true, 0.8, 1])('simulate agrees with evaluate at a chance of %s', (swapOffers) => {
    // Offers are far below the mean, so that each swap shows in what a player takes home.
    const rules = {
      amounts: [0, 10, 80, 90, 100],
      rounds: [2, 1],
      banker: { shares: 0.1 },
      swapOffers,
    };
    const trials = 100_000;
    const { strategies } = simulate({
      ...rules,
      trials,
      seed: 1,
      strategies: ['firstOffer', 'lastOffer'],
    });
    for (const [strategy, { mean }] of Object.entries(strategies)) {
      const error = mean - evaluate({ ...rules, strategy }).mean;
      expect(Math.abs(error)).toBeLessThan(meanTolerance(trials, 100));
    }
  });

  test('the offer on the table is sure, and only later ones are weighed', () => {
    const call = { amounts: [0, 0, 100, 200], banker: { shares: 2 }, remaining: [0, 100, 200] };
    // The last call pays the higher amount: 100, 200 or 200. Without it, the mean is 100.
    expect(advise({ ...call, swapOffers: 0.25 }).offer).toBe(200);
    expectNear(advise({ ...call, swapOffers: 0.25 }).breakEven, 0.25 * 100 + (0.75 * 500) / 3);
  });
});

test('counter-offers change no answer', () => {
  const rules = { amounts: [1, 10, 100, 1000, 5000], banker: 'nl', strategy: 'lastOffer' };
  expect(evaluate({ ...rules, counterOffers: 2 })).toEqual(evaluate(rules));
});

test('advise takes a whole view or recorded call, and goes by remaining and offer', () => {
  fc.assert(
    fc.property(anyRules, anySeededRng, (rules, rng) => {
      for (const view of decisionsIn(rules, rng)) {
        const call = { remaining: view.remaining, offer: view.offer };
        const advice = advise({ ...rules, ...call });
        expect(advise({ ...rules, ...view })).toEqual(advice);
        expect(advise({ ...rules, ...call, round: 99, decision: null })).toEqual(advice);
      }
    }),
    { numRuns: runs(20) },
  );
});

test("evaluate of solve's strategy is its certainty equivalent, and no strategy beats it", () => {
  fc.assert(
    fc.property(anyRules, anyUtility, anyDealStrategy, (rules, utility, given) => {
      const rival = suited(given, rules);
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
    fc.property(anyDealRules({ exact: true, maxCases: 13 }), anyFields, (rules, given) => {
      const threshold = suited(given, rules);
      const { fromRound = 1, atLeast = 0, shareOfMean = 0 } = threshold;
      const own = ({ round, offer, mean }) => ({
        type:
          round >= fromRound && offer >= atLeast && offer + offer * 1e-15 >= shareOfMean * mean
            ? 'deal'
            : 'noDeal',
      });
      const meanOf = (strategy) => evaluate({ ...rules, strategy }).mean;
      expectNear(meanOf(threshold), meanOf(own), 1e-13);
    }),
    { numRuns: runs(40) },
  );
});

test("solve's strategy answers as advise does, for any offer", () => {
  const anyLarger = anyDealRules({ exact: true, show: true, maxCases: 14 });
  fc.assert(
    fc.property(anyLarger, anyUtility, anySeededRng, anyAmount, (rules, utility, rng, other) => {
      const { strategy } = solve({ ...rules, utility });
      for (const view of decisionsIn(rules, rng)) {
        for (const offer of [view.offer, other]) {
          const advice = advise({ ...rules, utility, remaining: view.remaining, offer });
          expect(strategy({ ...view, offer })).toEqual(advice.action);
          expect(advice.action.type).toBe(offer >= advice.breakEven ? 'deal' : 'noDeal');
        }
        const offBoard = { remaining: [...view.remaining, view.mean + 1], offer: view.offer };
        expect(strategy(offBoard)).toEqual(advise({ ...rules, utility, ...offBoard }).action);
      }
    }),
    { numRuns: runs(50) },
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
    cost: null,
  });
});

test('advise solves the end of a game that is too large for solve', () => {
  const rules = { amounts: range(100), rounds: [97, 1], banker: 'fair' };
  expectError(() => solve(rules), 'TOO_LARGE', 'must be at most 28, not 100');
  expect(advise({ ...rules, remaining: [10, 20, 90] }).breakEven).toBe(40);
});

test('weights in a weighted choice are followed exactly', () => {
  const strategy = () => [{ type: 'deal', weight: 3 }, { type: 'noDeal' }];
  expect(evaluate({ amounts: [0, 100, 200], banker: () => 20, strategy }).mean).toBe(40);
});

describe('errors', () => {
  const rules = { amounts: [0, 1, 5, 20], banker: 'fair' };
  const everyFunction = (options) => [
    () => solve({ ...rules, ...options }),
    () => evaluate({ ...rules, strategy: 'firstOffer', ...options }),
    () => advise({ ...rules, remaining: [0, 1, 5], ...options }),
    () => outcomes({ ...rules, ...options }),
  ];
  let calls = 0;

  test.each([
    [{ utility: 2 }, 'INVALID_OPTIONS', 'utility must be { riskAversion, wealth } or a function'],
    [{ utility: { riskAversion: 1 } }, 'INVALID_OPTIONS', 'utility.wealth must be'],
    [{ utility: { riskAversion: 11, wealth: 1 } }, 'INVALID_OPTIONS', 'from -10 to 10'],
    [{ utility: { riskAversion: -11, wealth: 1 } }, 'INVALID_OPTIONS', 'from -10 to 10'],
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
    [{ banker: (table) => structuredClone(table).mean }, 'INVALID_CALLBACK', 'clones its view'],
    [{ banker: () => 'swap' }, 'INVALID_CALLBACK', 'swapOffers is off'],
    [{ banker: ({ offers }) => Number(0 in offers) }, 'INVALID_CALLBACK', 'reads from offers'],
  ])('%o', (options, code, message) => {
    for (const attempt of everyFunction(options)) expectError(attempt, code, message);
  });

  test('a banker cannot get by with catching the error', () => {
    function banker(_, rng) {
      try {
        return rng();
      } catch {
        return 1;
      }
    }
    expectError(() => solve({ ...rules, banker }), 'INVALID_CALLBACK', 'calls rng');
  });

  test('a strategy that reads the offers', () => {
    const strategy = ({ offers }) => ({ type: offers.at(-2) ? 'deal' : 'noDeal' });
    expectError(() => evaluate({ ...rules, strategy }), 'INVALID_CALLBACK', 'reads from offers');
  });

  test('advice with no banker named, or off the schedule with no offer', () => {
    expectError(() => advise({ remaining: [1, 2] }), 'INVALID_OPTIONS', 'an edition or a banker');
    expectError(
      () => advise({ edition: 'uk', remaining: [1, 2, 3] }),
      'INVALID_OPTIONS',
      'as many as some round leaves (17, 14, 11, 8, 5, 2), not 3',
    );
  });

  test('advice on one amount, or with a key that no view has', () => {
    const call = { edition: 'us', remaining: [1, 2], offer: 1 };
    expectError(
      () => advise({ ...call, remaining: [1] }),
      'INVALID_OPTIONS',
      'a list of 2 or more',
    );
    expectError(() => advise({ ...call, ofer: 1 }), 'INVALID_OPTIONS', '"ofer"');
  });

  test('more than 28 amounts left, with advice that can help', () => {
    const call = { remaining: range(29), offer: 5 };
    for (const attempt of [
      () => advise({ ...rules, ...call }),
      () => solve(rules).strategy(call),
    ]) {
      expectError(attempt, 'TOO_LARGE', /at most 28, not 29; .* with advise$/);
    }
  });

  test('a strategy that clones its view', () => {
    const strategy = (call) => structuredClone(call) && { type: 'deal' };
    expectError(() => evaluate({ ...rules, strategy }), 'INVALID_CALLBACK', 'clones its view');
  });

  test("a function's own failure to clone passes through", () => {
    const banker = () => structuredClone(() => 1);
    expect(() => solve({ ...rules, banker })).toThrow(DOMException);
  });

  test("solve's strategy with no offer on the table", () => {
    const game = createGame(rules);
    expectError(() => solve(rules).strategy(game.view(game.start())), 'WRONG_PHASE');
  });
});

test("a hint goes by the saved game's rules, not the app's", () => {
  const [us, classic] = [createGame({ edition: 'us' }), createGame({ edition: 'classic' })];
  const state = us.start();
  const remaining = [1, 500, 75_000, 1_000_000];
  const hint = (game) => advise({ ...game.rules(game.restore(viaJson(state))), remaining });
  expect(hint(classic)).toEqual(hint(us));
  expect(hint(us)).toEqual(advise({ edition: 'us', remaining }));
});
