import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sameJson } from '../../src/core/json';
import {
  amountsOf,
  anyDealRules,
  anyDealStrategy,
  anyMontyRules,
  anyMontyStrategy,
  anySeed,
  suited,
} from '../support/arbitraries';
import { expectError, errorOf, viaJson, walk } from '../support/play';
import { runs } from '../support/sizes';
import { replaced } from './games';

function watch(entry, options) {
  const games = [];
  const { strategies } = entry.simulate({ ...options, onTrial: ({ view }) => games.push(view) });
  return { games, simulated: Object.values(strategies)[0] };
}

const endOf = (entry, rules) => watch(entry, { ...rules, seed: 1, trials: 1 }).games[1];

describe.each([
  {
    entry: montyHall,
    other: dealOrNoDeal,
    anyRules: anyMontyRules(),
    anyStrategy: anyMontyStrategy,
    counted: [['round'], ['result', 'won'], ['result', 'ending']],
  },
  {
    entry: dealOrNoDeal,
    other: montyHall,
    anyRules: anyDealRules({ show: true }),
    anyStrategy: anyDealStrategy,
    counted: [
      ['currency'],
      ['roundCount'],
      ['deal'],
      ['deal', 'round'],
      ['result', 'winnings'],
      ['result', 'winner'],
    ],
  },
])('tally (%#)', ({ entry, other, anyRules, anyStrategy, counted }) => {
  const { tally } = entry;
  const end = endOf(entry);

  test("of a simulation's own views, after a trip through JSON, is that simulation's tally", () => {
    fc.assert(
      fc.property(
        anyRules,
        anyStrategy,
        anySeed,
        fc.constantFrom(1, 20, 120),
        fc.constantFrom(undefined, 0.5),
        (rules, mine, seed, trials, confidence) => {
          const { games, simulated } = watch(entry, {
            ...rules,
            seed,
            trials,
            confidence,
            strategies: { mine: suited(mine, rules) },
          });
          const pooled = tally({ games: viaJson(games), confidence });
          if (entry === montyHall) return void expect(pooled).toEqual(simulated);

          // Views do not say what the strategy was, and they give the exact median.
          const winnings = games.map(({ result }) => result.winnings).sort((a, b) => a - b);
          const median = (winnings[(trials - 1) >> 1] + winnings[trials >> 1]) / 2;
          const amounts = amountsOf(rules);
          const reach = { low: amounts[0], high: amounts.at(-1) };
          const isAlike = sameJson(reach, simulated.reach);
          const interval = isAlike ? simulated.interval : expect.any(Array);
          expect(pooled).toEqual({ ...simulated, median, reach, interval });
        },
      ),
      { numRuns: runs(60) },
    );
  });

  test('takes any iterable, and gives null for no games', () => {
    expect(tally({ games: new Set([end]).values() })).toEqual(tally({ games: [end] }));
    expect(tally({ games: [] })).toBeNull();
    for (const games of [undefined, 'games', end]) {
      expectError(() => tally({ games }), 'INVALID_OPTIONS', 'games must be a list');
    }
  });

  test('names the entry that is not a finished game, or has a bad value', () => {
    const game = entry.createGame();
    const states = walk(game, seededRng(1));
    for (const [wrong, cause] of [
      [game.view(states[1]), 'phase must be "over"'],
      [states.at(-1), 'pass game.view(state)'],
      [endOf(other), 'not a view of this game'],
      [null, 'must be an object'],
      ...counted.flatMap((path) =>
        [-1, 1e13, 'x', undefined].map((bad) => [replaced(end, path, bad), path.join('.')]),
      ),
    ]) {
      const error = errorOf(() => tally({ games: [end, end, end, wrong] }));
      expect(error).toMatchObject({ code: 'INVALID_OPTIONS', field: 'games[3]' });
      expect(error.message).toContain(cause);
    }
  });

  test('checks no other field', () => {
    const loose = {
      ...end,
      history: 7,
      student: 'A',
      result: { ...end.result, switched: undefined },
    };
    expect(tally({ games: [loose] })).toEqual(tally({ games: [end] }));
  });
});

test('games may have different schedules, but not different currencies', () => {
  const games = [{ amounts: [1, 2, 3] }, { edition: 'us' }, { edition: 'uk' }].map((rules) =>
    endOf(dealOrNoDeal, rules),
  );
  expect(dealOrNoDeal.tally({ games: games.slice(0, 2) }).dealsByRound).toEqual([
    2, 0, 0, 0, 0, 0, 0, 0, 0,
  ]);
  expectError(
    () => dealOrNoDeal.tally({ games }),
    'INVALID_OPTIONS',
    'games[2]: currency must be "USD"',
  );
});

test('the reach spans the boards that the views have', () => {
  const [few, wide] = [
    [1, 2, 3, 4, 5],
    [2, 10, 900],
  ].map((amounts) => endOf(dealOrNoDeal, { amounts }));
  const bare = { ...few, board: undefined };
  const tally = (...games) => dealOrNoDeal.tally({ games });
  expect(tally(few, bare, wide).reach).toEqual({ low: 1, high: 900 });
  expect(tally(bare)).toMatchObject({ reach: null, interval: null });
  expect(tally(...Array(100).fill(bare)).interval).not.toBeNull();
  expectError(() => tally({ ...few, board: [{}, {}, {}] }), 'INVALID_OPTIONS', 'board[0].amount');
});

test("Monty Hall's result says whether the player switched in any round", () => {
  fc.assert(
    fc.property(anyMontyRules({ maxRounds: 3 }), anySeed, (rules, seed) => {
      for (const { history, result } of watch(montyHall, {
        ...rules,
        seed,
        trials: 5,
        strategies: ['random'],
      }).games) {
        expect(result.switched).toBe(history.some(({ type }) => type === 'switch'));
      }
    }),
  );
});

describe("Monty Hall's tally from counts", () => {
  const { tally } = montyHall;

  test('equals the tally of such views', () => {
    const anyConfidence = fc.constantFrom(undefined, 0.5, 0.999);
    fc.assert(
      fc.property(anySeed, fc.nat(80), anyConfidence, (seed, count, confidence) => {
        const games = watch(montyHall, { seed, trials: 40 }).games.slice(0, count);
        const wins = games.filter(({ result }) => result.won).length;
        expect(tally({ games: games.length, wins, confidence })).toEqual(
          tally({ games, confidence }),
        );
      }),
    );
  });

  test('is null for no games, and takes the largest count', () => {
    expect(tally({ games: 0, wins: 0 })).toBeNull();
    const games = Number.MAX_SAFE_INTEGER;
    const { interval, endings } = tally({ games, wins: 2 ** 52 });
    expect(endings.played).toBe(games);
    expect(interval[1] - interval[0]).toBeCloseTo(1.959964 / Math.sqrt(games), 13);
  });

  test.each([
    [{ games: 60 }, 'wins', 'a number of games needs wins'],
    [{ games: [], wins: 0 }, 'wins', 'wins needs a number of games'],
    [{ wins: 41 }, 'games', 'games must be a whole number'],
    [{ games: '60', wins: 41 }, 'games', 'games must be a whole number'],
    [{ games: 60.5, wins: 41 }, 'games', 'games must be a whole number'],
    [{ games: 41, wins: 60 }, 'wins', 'wins must be a whole number from 0 to 41'],
    [{ games: 60, wins: 0.68 }, 'wins', 'wins must be a whole number'],
    [{ games: 0, wins: 0, confidence: 95 }, 'confidence', 'such as 0.95'],
  ])('rejects %j', (options, field, cause) => {
    const error = errorOf(() => tally(options));
    expect(error).toMatchObject({ code: 'INVALID_OPTIONS', field });
    expect(error.message).toContain(cause);
  });

  test('has a limit, and no counterpart in Deal or No Deal', () => {
    expectError(() => tally({ games: 2 ** 53, wins: 1 }), 'TOO_LARGE', 'games must be at most');
    expectError(() => dealOrNoDeal.tally({ games: 2, wins: 1 }), 'INVALID_OPTIONS', '"wins"');
  });
});
