import { createGame, editions, seededRng } from 'door-or-deal/deal-or-no-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amountsOf, anyDealRules, anyRng } from '../support/arbitraries';
import { expectEven } from '../support/bounds';
import { deal, keep, noDeal, noOffer, offer, open, pick } from '../support/moves';
import {
  expectError,
  neverDeal,
  playAll,
  range,
  stepAll,
  sum,
  viaJson,
  walk,
} from '../support/play';
import { sized } from '../support/sizes';

const ascending = (amounts) => amounts.toSorted((a, b) => a - b);

describe('the laws', () => {
  const anyRules = fc.oneof(
    fc.constantFrom(...Object.keys(editions)).map((edition) => ({ edition })),
    anyDealRules({ maxCases: 12, show: true }),
  );

  function viewsOf(rules, rng, allow) {
    const game = createGame({ ...rules, rng });
    const states = walk(game, rng, undefined, allow);
    return { views: states.map(game.view), rules: game.rules(states[0]) };
  }

  test('the amounts are conserved', () => {
    fc.assert(
      fc.property(anyRules, anyRng, (given, rng) => {
        const { views, rules } = viewsOf(given, rng);
        for (const { cases, remaining, board } of views) {
          const opened = cases.filter(({ open }) => open).map(({ amount }) => amount);
          expect(ascending([...opened, ...remaining])).toEqual(amountsOf(rules));
          expect(board.filter(({ inPlay }) => inPlay).map(({ amount }) => amount)).toEqual(
            remaining,
          );
        }
        expect(ascending(views.at(-1).cases.map(({ amount }) => amount))).toEqual(amountsOf(rules));
      }),
    );
  });

  test('the calls come on schedule', () => {
    fc.assert(
      fc.property(anyRules, anyRng, (given, rng) => {
        const { views, rules } = viewsOf(given, rng, neverDeal);
        const calls = views.filter(({ phase }) => phase === 'banker');
        expect(calls.map(({ round, remaining }) => [round, remaining.length])).toEqual(
          rules.rounds.map((_, i) => [
            i + 1,
            rules.amounts.length - sum(rules.rounds.slice(0, i + 1)),
          ]),
        );
      }),
    );
  });

  test('every classic offer is the root mean square of the unopened amounts, cut to dollars', () => {
    fc.assert(
      fc.property(anyRng, (rng) => {
        const calls = viewsOf({ edition: 'classic' }, rng, neverDeal).views.filter(
          ({ phase }) => phase === 'decide',
        );
        expect(calls).toHaveLength(7);
        for (const { offer, remaining } of calls) {
          const meanSquare = sum(remaining.map((amount) => amount ** 2)) / remaining.length;
          expect(offer).toBe(Math.floor(Math.sqrt(meanSquare)));
        }
      }),
    );
  });

  test('every game ends, and pays the deal or else the held case', () => {
    fc.assert(
      fc.property(anyRules, anyRng, (given, rng) => {
        const { result, deal, cases, held } = viewsOf(given, rng).views.at(-1);
        const { amount, label } = deal ?? cases[held - 1];
        expect(result).toMatchObject({
          winnings: amount,
          label,
          caseAmount: cases[held - 1].amount,
        });
      }),
    );
  });

  test('the shuffle deals every layout equally often', () => {
    const game = createGame({ amounts: [1, 2, 3, 4], rounds: [1], rng: seededRng(1) });
    const layouts = range(sized(3000, 12_000)).map(() => {
      const { cases } = game.view(playAll(game, game.start(), [pick(1), open(2), deal]));
      return cases.map(({ amount }) => amount).join();
    });
    expectEven(layouts, 24);
  });
});

describe('a small game', () => {
  const car = { amount: 1000, label: 'a car' };
  const rules = { amounts: [car, 1, 10, 100], rounds: [1, 1], currency: 'EUR' };
  const layout = [100, 1, 10, car];

  function viewAfter(more, moves) {
    const game = createGame({ ...rules, ...more });
    return game.view(stepAll(game, game.start({ layout }), [pick(1), open(2), ...moves]));
  }

  test('shows the player all that is known at a call', () => {
    const game = createGame(rules);
    const rung = stepAll(game, game.start({ layout }), [pick(1), open(2)]);
    const table = { remaining: [10, 100, 1000], mean: 370, round: 1, roundCount: 2 };
    expect(game.houseView(rung)).toEqual({ ...table, offers: [] });
    const closed = (number) => ({ number, open: false, amount: null, label: null });
    expect(game.view(game.step(rung, game.houseMove(rung)))).toEqual({
      ...table,
      phase: 'decide',
      turn: 'player',
      held: 1,
      others: [3, 4],
      currency: 'EUR',
      cases: [closed(1), { number: 2, open: true, amount: 1, label: null }, closed(3), closed(4)],
      board: [
        { amount: 1, label: null, inPlay: false },
        { amount: 10, label: null, inPlay: true },
        { amount: 100, label: null, inPlay: true },
        { ...car, inPlay: true },
      ],
      toOpen: 0,
      offer: 370,
      countersLeft: 0,
      counter: null,
      revealing: null,
      offers: [{ round: 1, amount: 370, label: null, mean: 370 }],
      deal: null,
      history: [pick(1), open(2), offer(370, null)],
      result: null,
    });
  });

  test.each([
    ['a deal above the case', [offer(101), deal], 101, 'player'],
    ['a deal below the case', [offer(99), deal], 99, 'banker'],
    ['a deal equal to the case', [offer(100), deal], 100, 'tie'],
    [
      'a case above the last offer',
      [offer(500), noDeal, open(3), offer(99), noDeal],
      100,
      'player',
    ],
    ['a case below the last offer made', [offer(500), noDeal, open(3), noOffer], 100, 'banker'],
    ['no offer at all', [noOffer, open(3), noOffer], 100, null],
  ])('%s', (_, moves, winnings, winner) => {
    expect(viewAfter({}, moves).result).toEqual({ winnings, label: null, caseAmount: 100, winner });
  });

  test("a deal pays the offer's label", () => {
    expect(viewAfter({}, [offer(5, 'a hug'), deal]).result).toMatchObject({
      winnings: 5,
      label: 'a hug',
    });
  });

  describe('the swap', () => {
    const declines = [offer(1), noDeal, open(3), noOffer];

    test('comes after the last offer is declined', () => {
      const game = createGame({ ...rules, swap: true });
      const state = stepAll(game, game.start({ layout }), [pick(1), open(2), ...declines]);
      expect(game.view(state)).toMatchObject({ phase: 'swap', turn: 'player', offer: null });
      expect(game.legalActions(state)).toEqual([keep, { type: 'swap', caseNumber: 4 }]);
    });

    test('changes the held case, or not', () => {
      const swapped = viewAfter({ swap: true }, [...declines, { type: 'swap' }]);
      expect(swapped).toMatchObject({
        held: 4,
        others: [1],
        result: { winnings: 1000, label: 'a car' },
      });
      expect(swapped.history.at(-1)).toEqual({ type: 'swap', caseNumber: 4 });
      expect(viewAfter({ swap: true }, [...declines, keep]).result.winnings).toBe(100);
    });

    test('must name its case among several', () => {
      const attempt = () => viewAfter({ swap: true, rounds: [1] }, [noOffer, { type: 'swap' }]);
      expectError(attempt, 'INVALID_TARGET', 'a case must be named; choose 3 or 4');
    });
  });

  test('with playOn, offers go on after a deal, with no decision and no swap', () => {
    const more = { playOn: true, swap: true };
    expect(viewAfter(more, [offer(50), deal])).toMatchObject({
      phase: 'open',
      toOpen: 1,
      result: null,
    });
    expect(viewAfter(more, [offer(50), deal, open(3), offer(550)])).toMatchObject({
      phase: 'over',
      deal: { round: 1, amount: 50 },
      offers: [{ amount: 50 }, { amount: 550 }],
      result: { winnings: 50, winner: 'banker' },
    });
  });

  test.each([
    [[open('3')], 'INVALID_ACTION', 'caseNumber must be a whole number'],
    [[{ type: 'open' }], 'INVALID_ACTION', 'caseNumber must be a whole number'],
    [[offer(-1)], 'INVALID_ACTION', 'amount must be an amount from 0 up'],
    [[offer(Infinity)], 'INVALID_ACTION', 'amount must be'],
    [[offer(1, 7)], 'INVALID_ACTION', 'label must be a string'],
    [[deal], 'WRONG_PHASE', 'in phase "banker"; expected "offer" or "noOffer"'],
    [[noOffer, open(5)], 'INVALID_TARGET', 'case 5 does not exist; choose 3 or 4'],
    [[noOffer, open(0)], 'INVALID_TARGET', 'case 0 does not exist'],
  ])('%j is rejected', (moves, code, message) => {
    expectError(() => viewAfter({}, moves), code, message);
  });

  test.each([
    [[1, 10, 100], 'a list of 4 prizes'],
    [[1, 10, 100, 1000], "exactly the board's prizes"],
    [[1, 1, 100, car], "exactly the board's prizes"],
  ])('the layout %j is rejected', (layout, message) => {
    expectError(() => createGame(rules).start({ layout }), 'INVALID_OPTIONS', message);
  });
});

test('of equal prizes, the first leaves the board first', () => {
  const [a, b] = ['a', 'b'].map((label) => ({ amount: 5, label }));
  const game = createGame({ amounts: [b, 5, a, 5, b], rounds: [3] });
  const state = playAll(game, game.start({ layout: [5, b, a, b, 5] }), [pick(1), open(5), open(4)]);
  expect(game.view(state).board.map(({ label, inPlay }) => [label, inPlay])).toEqual([
    [null, false],
    [null, true],
    ['a', true],
    ['b', false],
    ['b', true],
  ]);
});

describe('rules', () => {
  const OFF = { swapOffers: false, counterOffers: 0 };

  function rulesOf(options) {
    const game = createGame(options);
    return game.rules(game.start());
  }

  test.each([
    ['classic', 'USD', '6,5,4,4,3,1,1', false, 131_477.6154],
    ['us', 'USD', '6,5,4,3,2,1,1,1,1', true, 131_477.5388],
    ['uk', 'GBP', '5,3,3,3,3,3', false, 25_712.1186],
    ['nl', 'EUR', '6,5,4,3,2,1,1,1,1', false, 391_411.0273],
    ['de', 'EUR', '6,5,4,3,2,1,1,1,1', false, 25_003.335],
    ['it', 'EUR', '6,3,3,1,1,1,1,1,1', false, 40_298.05],
  ])('the %s edition', (edition, currency, rounds, swap, mean) => {
    const rules = rulesOf({ edition });
    expect(rules).toEqual({ ...editions[edition], ...OFF });
    expect([rules.currency, rules.rounds.join(), rules.swap]).toEqual([currency, rounds, swap]);
    expect(sum(rules.amounts) / rules.amounts.length).toBeCloseTo(mean, 3);
    expect(() => (editions[edition].amounts[0] = 7)).toThrow(TypeError);
  });

  test("a board of one's own starts from the fair banker and opens a quarter a round", () => {
    expect(rulesOf({ amounts: range(12).toReversed() })).toEqual({
      amounts: range(12),
      rounds: [3, 2, 2, 1, 1, 1],
      banker: { power: 1, shares: 1, noise: 0, rounding: 'cents' },
      swap: false,
      playOn: false,
      currency: 'USD',
      ...OFF,
    });
  });

  test("an edition's schedule holds for a board of its size only", () => {
    expect(rulesOf({ edition: 'uk', amounts: range(22) }).rounds).toEqual(editions.uk.rounds);
    expect(rulesOf({ edition: 'uk', amounts: range(4) })).toMatchObject({
      rounds: [1, 1],
      currency: 'GBP',
    });
  });

  test.each([
    [{ edition: 'fr' }, 'edition must be "classic", "us", "uk", "nl", "de" or "it"'],
    [{ amounts: [1, 2] }, 'amounts must be a list of 3 or more'],
    [{ amounts: [1, 2, -3] }, 'amounts[2] must be an amount from 0 up'],
    [{ amounts: [1, 2, 1e-7] }, 'amounts[2] must be 0 or at least 0.000001'],
    [{ amounts: [1, 2, { label: 'a car' }] }, 'amounts[2].amount must be'],
    [{ amounts: [1, 2, { amount: 3, lable: 'a' }] }, 'did you mean "label"?'],
    [{ rounds: [25] }, 'rounds open 25 cases, but 26 cases allow at most 24'],
    [{ rounds: [1, 0] }, 'rounds[1] must be a whole number from 1 up'],
    [{ swap: 'yes' }, 'swap must be true or false'],
    [{ playOn: 1 }, 'playOn must be true or false'],
    [{ swapOffers: 1.5 }, 'swapOffers must be true, false or a probability from 0 to 1'],
    [{ counterOffers: true }, 'counterOffers must be a whole number from 0 up'],
    [{ currency: 'gold' }, '"XXX" for points or ranks'],
    [{ currency: '$' }, 'an ISO 4217 code'],
    [{ currency: 'usd' }, 'an ISO 4217 code'],
    [{ currency: 'EURO' }, 'an ISO 4217 code'],
    [{ currency: ['EUR'] }, 'an ISO 4217 code'],
  ])('%j make no sense', (rules, message) => {
    expectError(() => createGame(rules), 'INVALID_OPTIONS', message);
  });
});

test('a saved game takes its function banker from the machine that loads it', () => {
  const saved = viaJson(createGame({ amounts: [1, 2, 3], banker: () => 5 }).start());
  const game = createGame({ banker: () => 7 });
  expect(game.view(playAll(game, game.restore(saved), [pick(1), open(2)])).offer).toBe(7);
  expectError(() => createGame().restore(saved), 'INVALID_STATE', 'banker must be a function');
});

test("the swap is the player's move, and a wrong case is not taken for the only right one", () => {
  const game = createGame({ amounts: [1, 2, 3], swap: true });
  const state = [
    { type: 'pick', caseNumber: 1 },
    { type: 'open', caseNumber: 2 },
    { type: 'noDeal' },
  ].reduce((before, action) => game.play(before, action), game.start());
  expect(game.view(game.play(state, { type: 'keep' })).held).toBe(1);
  expect(game.view(game.play(state, { type: 'swap' })).held).toBe(3);
  expect(game.check(state, { type: 'swap', caseNumber: 2 }).code).toBe('INVALID_TARGET');
});

test('a mean that rounds upwards still stays on the board', () => {
  const game = createGame({ amounts: [0.1, 0.1, 0.1] });
  expect(game.view(game.start()).mean).toBe(0.1);
});

test("the player's own case counts in the banker's mean", () => {
  const game = createGame({ amounts: [1, 5, 9, 1_000_000], rounds: [1] });
  const state = playAll(game, game.start({ layout: [1_000_000, 9, 1, 5] }), [pick(1), open(2)]);
  expect(game.view(state).offer).toBe(333_335.33);
});

test('over many seeds, all 6 layouts of 3 amounts come equally often', () => {
  const layouts = range(6000).map((seed) => {
    const game = createGame({ amounts: [1, 2, 3], rng: seededRng(seed) });
    const { cases } = game.view(playAll(game, game.start(), [pick(1), open(2), deal]));
    return cases.map(({ amount }) => amount).join();
  });
  expectEven(layouts, 6);
});

test('the US calls come with 20, 15, 11, 8, 6, 5, 4, 3 and 2 left', () => {
  const game = createGame({ edition: 'us' });
  const calls = walk(game, seededRng(1), undefined, neverDeal).map(game.houseView).filter(Boolean);
  expect(calls.map(({ remaining }) => remaining.length)).toEqual([20, 15, 11, 8, 6, 5, 4, 3, 2]);
});

test('neither the held case nor an open one can be opened', () => {
  const game = createGame();
  const state = playAll(game, game.start(), [pick(7), open(8)]);
  expectError(() => game.play(state, open(7)), 'INVALID_TARGET', 'case 7 is held by the player');
  expectError(
    () => game.play(state, open(8)),
    'INVALID_TARGET',
    'case 8 is already open; choose 1, 2, 3, 4, 5, 6, … or 26',
  );
});

test('a view has no trace of the layout', () => {
  const game = createGame({ rng: seededRng(1) });
  const views = range(20).map(() => JSON.stringify(game.view(game.play(game.start(), pick(7)))));
  expect(new Set(views).size).toBe(1);
});

test('a UK game loaded into a US machine ends on its own 22 cases', () => {
  const us = createGame({ edition: 'us' });
  const saved = JSON.stringify(createGame({ edition: 'uk' }).start());
  const view = us.view(walk(us, seededRng(1), us.restore(saved), neverDeal).at(-1));
  expect([view.cases.length, view.offers.length, view.currency]).toEqual([22, 6, 'GBP']);
});
