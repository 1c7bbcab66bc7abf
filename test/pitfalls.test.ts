// Faults that programs of this kind fall into, each with its right answer. Those of packaging are in
// test/package, and those of React in test/examples.

import { dealOrNoDeal, GameError, montyHall, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyAmount, anyMontyRules, anyRng, anyStyle } from './support/arbitraries';
import { expectEven, meanTolerance } from './support/bounds';
import { expectRefusal, neverDeal, playAll, range, refusalOf, viaJson, walk } from './support/play';

describe('Deal or No Deal', () => {
  const { advise, calculateOffer, createGame, merge, simulate, solve } = dealOrNoDeal;
  const pick = (caseNumber) => ({ type: 'pick', caseNumber });
  const open = (caseNumber) => ({ type: 'open', caseNumber });

  test("the player's own case counts in the banker's mean", () => {
    const game = createGame({ amounts: [1, 5, 9, 1_000_000], rounds: [1] });
    const state = playAll(game, game.start({ layout: [1_000_000, 9, 1, 5] }), [pick(1), open(2)]);
    expect(game.view(state).offer).toBe(333_335.33);
  });

  test('squares do not overflow, and the root comes after the division', () => {
    expect(calculateOffer({ banker: 'classic', remaining: [400_000, 500_000] })).toBe(452_769);
  });

  test('a small offer is not rounded to nothing', () => {
    const offer = calculateOffer({ edition: 'uk', remaining: [0.01, 1] });
    expect(offer).toBeGreaterThan(0.01);
    expect(offer).toBeLessThan(1);
  });

  test('an offer lies between the lowest and the highest amount left', () => {
    const anyRemaining = fc.array(anyAmount, { minLength: 1, maxLength: 26 });
    fc.assert(
      fc.property(anyStyle({ noise: true }), anyRemaining, anyRng, (banker, remaining, rng) => {
        const offer = calculateOffer({ banker, remaining, rng });
        expect(offer).toBeGreaterThanOrEqual(Math.min(...remaining));
        expect(offer).toBeLessThanOrEqual(Math.max(...remaining));
      }),
    );
  });

  test('over many seeds, all 6 layouts of 3 amounts come equally often', () => {
    const layouts = range(6000).map((seed) => {
      const game = createGame({ amounts: [1, 2, 3], rng: seededRng(seed) });
      const { cases } = game.view(
        playAll(game, game.start(), [pick(1), open(2), { type: 'deal' }]),
      );
      return cases.map(({ amount }) => amount).join();
    });
    expectEven(layouts, 6);
  });

  test('the US calls come with 20, 15, 11, 8, 6, 5, 4, 3 and 2 left', () => {
    const game = createGame({ edition: 'us' });
    const calls = walk(game, seededRng(1), undefined, neverDeal)
      .map(game.houseView)
      .filter(Boolean);
    expect(calls.map(({ remaining }) => remaining.length)).toEqual([20, 15, 11, 8, 6, 5, 4, 3, 2]);
  });

  test('neither the held case nor an open one can be opened', () => {
    const game = createGame();
    const state = playAll(game, game.start(), [pick(7), open(8)]);
    expectRefusal(
      () => game.play(state, open(7)),
      'INVALID_TARGET',
      'case 7 is held by the player',
    );
    expectRefusal(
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

  test("a hint goes by the saved game's rules, not the app's", () => {
    const [us, classic] = [createGame({ edition: 'us' }), createGame()];
    const state = us.start();
    const remaining = [1, 500, 75_000, 1_000_000];
    const hint = (game) => advise({ ...game.rules(game.restore(viaJson(state))), remaining });
    expect(hint(classic)).toEqual(hint(us));
    expect(hint(us)).toEqual(advise({ edition: 'us', remaining }));
  });

  test('a running sum does not drift, whole or merged', () => {
    const options = { amounts: [1e12 - 2, 1e12 - 1, 1e12], seed: 1, strategies: ['noDeal'] };
    const shards = [0, 500_000].map((firstTrial) =>
      simulate({ ...options, firstTrial, trials: 500_000 }),
    );
    for (const run of [simulate({ ...options, trials: 1e6 }), merge(shards)]) {
      const { mean, standardDeviation } = run.strategies.noDeal;
      expect(Math.abs(mean - (1e12 - 1))).toBeLessThan(4 * Math.sqrt(2 / 3 / 1e6));
      // The variance is a mean of squares that are 0 or 1.
      expect(Math.abs(standardDeviation ** 2 - 2 / 3)).toBeLessThan(meanTolerance(1e6));
    }
  });

  test('the mean does not leave the board', () => {
    const rules = { amounts: [0.1, 0.1, 0.1, 0.1], rounds: [1] };
    const game = createGame(rules);
    expect(game.view(playAll(game, game.start(), [pick(1), open(2)])).mean).toBe(0.1);
    const { strategies } = simulate({
      ...rules,
      trials: 10,
      strategies: { fair: { shareOfMean: 1 } },
    });
    expect(strategies.fair).toMatchObject({ mean: 0.1, deals: 10 });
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
});

describe('Monty Hall', () => {
  const { createGame, evaluate, simulate } = montyHall;
  const pick = (door) => ({ type: 'pick', door });

  test('the host opens no door before the pick, and never the held one', () => {
    fc.assert(
      fc.property(anyMontyRules(), anyRng, (rules, rng) => {
        const game = createGame({ ...rules, rng });
        const [first, ...later] = walk(game, rng).map(game.view);
        expect(first.doors.some(({ open }) => open)).toBe(false);
        expect(later.some(({ doors, held }) => doors[held - 1].open)).toBe(false);
      }),
    );
  });

  test.each([1, 2, 3])('switching from door %d wins 2/3, within a derived tolerance', (pick) => {
    const { winRate, games } = simulate({ seed: 1, pick }).strategies.switch;
    expect(Math.abs(winRate - 2 / 3)).toBeLessThan(meanTolerance(games));
  });

  test('with the prize and the pick on door 1, doors 2 and 3 are opened equally often', () => {
    const game = createGame({ rng: seededRng(1) });
    const left = () => game.view(game.play(game.start({ prizeDoors: [1] }), pick(1))).others[0];
    expectEven(range(4000).map(left), 2);
  });

  test.each([[{ doors: 5 }], [{ host: { prefers: [0, 0, 1] } }]])(
    'the search for a door ends: %j',
    (rules) => {
      const game = createGame({ ...rules, rng: () => 0 });
      expect(game.view(playAll(game, game.start(), [pick(3), { type: 'switch' }])).result.won).toBe(
        true,
      );
    },
  );

  test('with no offer in any game, the rate given one is null', () => {
    const host = { offerIfRight: 0, offerIfWrong: 0 };
    const { givenOffer } = simulate({ host, trials: 100 }).strategies.stay;
    expect(givenOffer).toEqual({ games: 0, wins: 0, winRate: null, interval: null });
    expect(evaluate({ host, strategy: 'stay' }).givenOffer).toBeNull();
  });

  test('against the ignorant host, switching wins 1/3 overall and 1/2 given an offer', () => {
    const { winRate, games, givenOffer } = simulate({ host: 'ignorant', seed: 1 }).strategies
      .switch;
    expect(Math.abs(winRate - 1 / 3)).toBeLessThan(meanTolerance(games));
    expect(Math.abs(givenOffer.winRate - 1 / 2)).toBeLessThan(meanTolerance(givenOffer.games));
  });

  test('doors count from 1', () => {
    const game = createGame();
    expect(game.check(game.start(), pick(0)).code).toBe('INVALID_TARGET');
    expect(game.check(game.start(), pick(3))).toBeNull();
  });

  test('an error message does not give the prize away', () => {
    const everyGoat = ({ others, prizeDoors }) => ({
      type: 'open',
      doors: others.filter((door) => !prizeDoors.includes(door)),
    });
    const offStage = ({ prizeDoors }) => ({ type: 'open', doors: [prizeDoors[0] + 5] });
    for (const host of [everyGoat, offStage]) {
      const game = createGame({ doors: 5, rounds: [1], host });
      expectRefusal(() => game.play(game.start(), pick(1)), 'INVALID_CALLBACK', /^\D+$/);
    }
  });

  test('every word of the key is used', () => {
    const game = createGame({ doors: 100_000, rounds: [1], rng: seededRng(1) });
    const saved = viaJson(game.step(game.start(), pick(1)));
    const keys = [saved.key, ...range(8).map((word) => saved.key.with(word, 0))];
    expect(new Set(keys.map((key) => game.houseMove({ ...saved, key }).doors[0])).size).toBe(9);
  });

  test('limits do not multiply', () => {
    const host = range(100).fill({ host: { prefers: new Array(1_000_000).fill(1) } });
    expectRefusal(
      () => createGame({ doors: 1_000_000, rounds: [1], host }),
      'TOO_LARGE',
      'doors × hosts',
    );
  });
});

describe.each(Object.entries({ montyHall, dealOrNoDeal }))('%s, as a library', (_, entry) => {
  const game = entry.createGame();
  const [firstMove] = game.legalActions(game.start());

  test('a view has neither the key nor the seed, in its log or elsewhere', () => {
    const seeded = entry.createGame({ rng: seededRng('hush') });
    const states = walk(seeded, seededRng(1));
    const shown = JSON.stringify(states.map(seeded.view));
    expect(['hush', ...states[0].key].filter((secret) => shown.includes(secret))).toEqual([]);
  });

  test('two starts differ, seeded or not', () => {
    for (const { start } of [game, entry.createGame({ rng: seededRng(1) })]) {
      expect(start()).not.toEqual(start());
    }
  });

  test('an illegal move always throws a GameError, and check returns it', () => {
    const state = game.play(game.start(), firstMove);
    expect(() => game.play(state, firstMove)).toThrow(GameError);
    expect(game.check(state, firstMove)).toBeInstanceOf(GameError);
    expect(game.check(state, firstMove, 'referee').code).toBe('INVALID_OPTIONS');
  });

  test('a reducer that runs twice has one outcome', () => {
    const rules =
      entry === montyHall
        ? { doors: 50, rounds: [25] }
        : { amounts: [1, 9, 99], banker: { noise: 0.9 } };
    const chancy = entry.createGame(rules);
    const [start] = walk(chancy, seededRng(1));
    expect(walk(chancy, seededRng(2), start)).toEqual(walk(chancy, seededRng(2), start));
  });

  test('an error message quotes no part of a state', () => {
    const { key, ...rest } = game.start();
    for (const saved of [[{ key, ...rest }], JSON.stringify({ key, ...rest }).slice(0, -1)]) {
      expect(refusalOf(() => game.restore(saved)).message).toMatch(/^\D+$/);
    }
  });

  test('both games check the same option alike', () => {
    const [one, other] = entry === montyHall ? ['stay', 'switch'] : ['deal', 'noDeal'];
    const coin = (weight) => () => [
      { type: one, weight },
      { type: other, weight },
    ];
    const { strategies } = entry.simulate({
      firstTrial: 0,
      trials: 200,
      strategies: { huge: coin(1e308), small: coin(1) },
    });
    expect(strategies.huge).toEqual(strategies.small);
  });
});
