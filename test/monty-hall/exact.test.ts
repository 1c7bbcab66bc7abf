import {
  createGame,
  evaluate,
  outcomes,
  posterior,
  seededRng,
  solve,
} from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toExact } from '../../src/monty-hall/exact/fraction';
import { readHistory } from '../../src/monty-hall/exact/history';
import { solveOnGameTree } from '../../src/monty-hall/exact/search';
import { readRules } from '../../src/monty-hall/rules';
import reference from '../fixtures/reference/monty-hall.json';
import {
  anyEvenMontyRules,
  anyMontyRules,
  anyMontyStrategy,
  anySeededRng,
  MONTY_NAMES,
} from '../support/arbitraries';
import { expectError, errorOf, setupOf, stepAll, sum, walk } from '../support/play';
import { runs, sized } from '../support/sizes';
import { expectSum, ones, open, pick } from './shorthand';

const fractionsOf = ({ doors }) => doors.map(({ probability }) => probability.fraction);

describe('the reference answers', () => {
  test.each(reference.evaluate)('evaluate $options', ({ options, ...expected }) => {
    const fractions = JSON.stringify(evaluate(options), (_, value) => value?.fraction ?? value);
    expect(JSON.parse(fractions)).toEqual(expected);
  });

  test.each(reference.solve)('solve $options', ({ options, win, bestPicks }) => {
    expect(solve(options)).toMatchObject({ win: { fraction: win }, pick: bestPicks[0] });
  });

  test.each(reference.posterior)('posterior $options', ({ options, doors }) => {
    expect(fractionsOf(posterior(options))).toEqual(doors);
  });
});

describe('the counts equal the tree', () => {
  // An even prior changes no odds, but makes every function walk the tree.
  const anyOnePrize = anyEvenMontyRules(5, 3).filter(({ prizes }) => prizes === 1);
  const onTree = (rules) => ({ ...rules, prior: ones(rules.doors) });

  test('in evaluate', () => {
    fc.assert(
      fc.property(anyOnePrize, fc.constantFrom(...MONTY_NAMES), (rules, strategy) => {
        const options = { ...rules, strategy, pick: 2 };
        expect(evaluate(options)).toEqual(evaluate(onTree(options)));
      }),
    );
  });

  test('in solve', () => {
    fc.assert(
      fc.property(anyOnePrize, anySeededRng, (rules, rng) => {
        const [counted, walked] = [solve(rules), solve(onTree(rules))];
        expect([counted.win, counted.pick]).toEqual([walked.win, walked.pick]);
        const game = createGame({ ...rules, rng });
        for (const view of walk(game, rng).map(game.view)) {
          if (view.turn === 'player') expect(counted.strategy(view)).toEqual(walked.strategy(view));
        }
      }),
    );
  });

  test('in posterior, also on which histories are impossible', () => {
    fc.assert(
      fc.property(anyOnePrize, anySeededRng, (rules, rng) => {
        // Histories from a host who may do anything that is legal.
        const host = { informed: false, offerIfRight: 0.8, offerIfWrong: 0.8 };
        const game = createGame({ ...rules, host, rng });
        for (const { history } of walk(game, rng).map(game.view)) {
          const answer = (some) => {
            const ask = () => posterior({ ...some, history });
            return errorOf(ask)?.message ?? ask();
          };
          expect(answer(rules)).toEqual(answer(onTree(rules)));
        }
      }),
    );
  });
});

test('outcomes add up to 1 and to what evaluate says, and each game replays on the machine', () => {
  const anyRules = fc.oneof(anyMontyRules(), anyEvenMontyRules(6));
  fc.assert(
    fc.property(anyRules, anyMontyStrategy, (rules, strategy) => {
      const { games } = outcomes({ ...rules, strategy, pick: 2 });
      const { win, endings } = evaluate({ ...rules, strategy, pick: 2 });
      expectSum(games, '1');
      expectSum(
        games.filter(({ result }) => result.won),
        win.fraction,
      );
      for (const [ending, { fraction }] of Object.entries(endings)) {
        expectSum(
          games.filter(({ result }) => result.ending === ending),
          fraction,
        );
      }
      const distinct = new Set(
        games.map(({ history, result }) => JSON.stringify([history, result])),
      );
      expect(distinct.size).toBe(games.length);

      const game = createGame(rules);
      for (const { history, result, probability } of games) {
        expect(probability.value).toBeGreaterThan(0);
        const view = game.view(stepAll(game, game.start(setupOf({ result })), history));
        expect([view.history, view.result]).toEqual([history, result]);
      }
    }),
  );
});

test("posterior is Bayes's rule on the table of outcomes", () => {
  fc.assert(
    fc.property(anyMontyRules(), fc.nat(), (rules, choice) => {
      const { games } = outcomes({ ...rules, strategy: 'random', pick: 1 });
      const { history } = games[choice % games.length];
      const fitting = games.filter(
        (game) => JSON.stringify(game.history) === JSON.stringify(history),
      );
      const chance = (some) => sum(some.map(({ probability }) => probability.value));
      for (const { number, probability } of posterior({ ...rules, history }).doors) {
        const behind = fitting.filter(({ result }) => result.prizeDoors.includes(number));
        expect(probability.value).toBeCloseTo(chance(behind) / chance(fitting), 12);
      }
    }),
  );
});

describe('with an offer after every door', () => {
  const everyDoor = (doors) => ({ doors, rounds: ones(doors - 2) });

  test.each([
    ...sized([4, 5], [4, 5, 6]).map(everyDoor),
    { doors: 5, rounds: [2, 1] },
    { doors: 5, rounds: [0, 3] },
    { doors: 4, rounds: [1, 1, 0], host: [{ host: 'standard' }, { host: {} }] },
  ])('the closed form for %j equals the game tree, after any history', (rules) => {
    const resolved = readRules(rules);
    const [closed, walked] = [solve(rules), solveOnGameTree(resolved, true)];
    expect(closed.win).toEqual(toExact(walked.win));
    const rng = seededRng(1);
    const game = createGame({ ...rules, rng });
    for (const allow of ones(20).flatMap(() => [() => true, ({ type }) => type !== 'switch'])) {
      const views = walk(game, rng, undefined, allow).map(game.view);
      for (const view of views.filter(({ turn }) => turn === 'player')) {
        expect(closed.strategy(view)).toEqual(
          walked.bestAfter(readHistory(view.history, resolved)),
        );
      }
    }
  });

  test.each([7, 10, sized(102, 1002)])(
    'the best play at %d doors stays, and switches last',
    (doors) => {
      const { win, strategy } = solve(everyDoor(doors));
      expect(win.fraction).toBe(`${doors - 1}/${doors}`);
      const game = createGame(everyDoor(doors));
      let state = game.start();
      while (game.view(state).turn) state = game.play(state, strategy(game.view(state)));
      const moves = game
        .view(state)
        .history.map(({ type }) => type)
        .filter((type) => type !== 'open');
      expect(moves).toEqual(['pick', ...ones(doors - 3).fill('stay'), 'switch']);
    },
  );

  test('after an earlier switch it searches, which may be too large', () => {
    const history = [pick(1), open(2), { type: 'switch', door: 3 }, open(4)];
    expectError(() => solve(everyDoor(100)).strategy({ history }), 'TOO_LARGE');
  });
});

describe('solve', () => {
  test('no strategy beats it, and its own strategy reaches its win', () => {
    fc.assert(
      fc.property(anyMontyRules(), anyMontyStrategy, (rules, other) => {
        const { win, pick, strategy } = solve(rules);
        expect(evaluate({ ...rules, strategy, pick }).win).toEqual(win);
        for (const rival of [other, ...MONTY_NAMES]) {
          for (const door of [1, 2, 3]) {
            const { value } = evaluate({ ...rules, strategy: rival, pick: door }).win;
            expect(value).toBeLessThanOrEqual(win.value);
          }
        }
      }),
      { numRuns: runs(50) },
    );
  });

  test('at the last offer, it takes the likeliest door after any history; ties stay, or go low', () => {
    fc.assert(
      fc.property(anyMontyRules(), anySeededRng, (rules, rng) => {
        const game = createGame({ ...rules, rng });
        const view = game.view(walk(game, rng).at(-2));
        fc.pre(view.phase === 'decide');
        const { doors } = posterior({ ...rules, history: view.history });
        const chance = (door) => doors[door - 1].probability.value;
        const best = [view.held, ...view.others].reduce((a, b) => (chance(b) > chance(a) ? b : a));
        const expected = best === view.held ? { type: 'stay' } : { type: 'switch', door: best };
        expect(solve(rules).strategy(view)).toEqual(expected);
      }),
    );
  });

  test.each([[{}], [{ host: 'crawl' }]])(
    'its strategy plays a whole game, on its turn only',
    (rules) => {
      const { strategy } = solve(rules);
      const game = createGame(rules);
      const start = game.start({ prizeDoors: [3] });
      const offered = game.play(start, strategy(game.view(start)));
      const over = game.play(offered, { type: 'stay' });
      expect(game.view(offered).held).toBe(1);
      expect(game.check(offered, strategy(game.view(offered)))).toBeNull();
      expectError(() => strategy(game.view(game.step(start, pick(1)))), 'WRONG_PHASE', '"host"');
      expectError(() => strategy(game.view(over)), 'WRONG_PHASE', '"over"');
    },
  );

  test.each([
    [{ host: { offerIfRight: 0, offerIfWrong: 0 } }, open(2)],
    [
      { doors: 4, prizes: 2 },
      { ...open(2), prizeDoors: [2] },
    ],
    [{ doors: 4, rounds: [1], host: 'crawl' }, open(4)],
  ])('its strategy rejects an impossible history (%#)', (rules, move) => {
    expectError(
      () => solve(rules).strategy({ history: [pick(1), move] }),
      'INVALID_OPTIONS',
      'impossible',
    );
  });
});

describe('big games', () => {
  test.each([
    [{ doors: 1_000_000, strategy: 'switch' }, '999999/1000000'],
    [{ doors: 100, rounds: ones(98), strategy: 'switchLast' }, '99/100'],
    [{ doors: 1000, prizes: 7, rounds: [499], strategy: 'switch' }, '6993/500000'],
  ])('evaluate works on counts (%#)', (options, fraction) => {
    expect(evaluate(options).win.fraction).toBe(fraction);
  });

  test('switching in every one of many rounds tends to 1 − 1/e', () => {
    const { value } = evaluate({ doors: 1000, rounds: ones(998), strategy: 'switch' }).win;
    expect(value).toBeCloseTo(1 - 1 / Math.E, 14);
  });

  test('100,000 doors are played, seen through and solved', () => {
    const rules = { doors: 100_000 };
    const game = createGame(rules);
    const view = game.view(game.play(game.start({ prizeDoors: [777] }), pick(5)));
    const chances = fractionsOf(posterior({ ...rules, history: view.history }));
    expect([chances[4], chances[776], chances[0]]).toEqual(['1/100000', '99999/100000', '0']);
    expect(solve(rules).strategy(view)).toEqual({ type: 'switch', door: 777 });
  });
});

describe('weights and chances are read as the simplest fractions', () => {
  test.each([
    [1 - 0.7, '3/10'],
    [1 / 3, '1/3'],
    [1e-9, '1/1000000000'],
    [0.123456, '1929/15625'],
  ])('%d is %s', (chance, fraction) => {
    const host = { offerIfRight: chance, offerIfWrong: chance };
    expect(evaluate({ host, strategy: 'stay' }).endings.played.fraction).toBe(fraction);
  });

  test('a whole number is itself, however large', () => {
    const { fraction, value } = evaluate({ prior: [1, 2 ** 60, 0], strategy: 'stay', pick: 1 }).win;
    expect([fraction, value]).toEqual([`1/${2n ** 60n + 1n}`, 2 ** -60]);
  });
});

describe('errors', () => {
  test.each([
    [undefined, 'history must be a list'],
    [[open(2)], 'history[0]: "open" cannot be played in phase "pick"'],
    [[pick(1), open(1)], 'history[1]: door 1 is held'],
    [[pick(1), { type: 'noOffer' }], 'the host never makes the move history[1]'],
    [[pick(1), { ...open(2), prizeDoors: [2] }], 'the host never makes the move history[1]'],
    [[pick(1), { ...open(2), prizeDoors: [3] }], 'one of the doors opened'],
  ])('the history %j', (history, message) => {
    expectError(() => posterior({ history }), 'INVALID_OPTIONS', message);
  });

  test('a history that shows more prizes than there are', () => {
    const history = [pick(1), { ...open(2, 3), prizeDoors: [2, 3] }];
    expectError(
      () => posterior({ doors: 4, host: 'ignorant', history }),
      'INVALID_OPTIONS',
      'more prizes',
    );
  });

  test('a missing strategy', () => {
    expectError(() => evaluate({}), 'INVALID_OPTIONS', 'strategy must be');
    expectError(() => outcomes(), 'INVALID_OPTIONS', 'strategy must be');
  });

  test('a function that answers in two ways', () => {
    let calls = 0;
    const strategy = () => ({ type: calls++ % 2 ? 'stay' : 'switch' });
    const host = ({ others }) => open(others[calls++ % 2]);
    expectError(
      () => evaluate({ strategy }),
      'INVALID_CALLBACK',
      'the strategy answered one question',
    );
    expectError(() => solve({ host }), 'INVALID_CALLBACK', 'the host answered one question');
  });

  test('a function that answers in two ways, deep in a long weighted choice', () => {
    let calls = 0;
    const strategy = () => [
      ...ones(6000).map(() => ({ type: 'stay' })),
      { type: 'switch', weight: 1 + calls++ * 1e-9 },
    ];
    expectError(() => evaluate({ strategy }), 'INVALID_CALLBACK', 'in two ways');
  });

  test('a host who remembers his earlier games', () => {
    let hasSeenDoor3 = false;
    const host = ({ others, prizeDoors, held }) => {
      hasSeenDoor3 ||= held === 3;
      return open(others.filter((door) => !prizeDoors.includes(door)).at(hasSeenDoor3 ? -1 : 0));
    };
    expectError(() => solve({ host }), 'INVALID_CALLBACK', 'in two ways');
  });

  test('only a question that a simulation can answer is sent to simulate', () => {
    const rules = { doors: 900, prizes: 450, host: 'ignorant' };
    const advice = (ask) => errorOf(ask).message.split('; ').slice(1).join();
    expect(advice(() => evaluate({ ...rules, strategy: 'stay' }))).toBe('use simulate instead');
    expect(advice(() => solve(rules))).toMatch(/^try fewer doors/);
    expect(advice(() => posterior({ ...rules, history: [] }))).toMatch(/^try fewer doors/);
    // What a user's own function throws passes through untouched.
    const host = () => solve(rules);
    expect(advice(() => evaluate({ host, strategy: 'stay' }))).toBe(advice(host));
  });

  test('a search too deep for the call stack', () => {
    expectError(() => solve({ rounds: ones(800).fill(0) }), 'TOO_LARGE', 'moves ×');
  });
});

test('the games of a table of ordinary size share no move', () => {
  const moves = outcomes({ strategy: 'random' }).games.flatMap(({ history }) => history);
  expect(new Set(moves).size).toBe(moves.length);
});

test("an entry of weight 0 leaves each of a function's other weights with its own action", () => {
  const strategy = () => [
    { type: 'stay', weight: 0 },
    { type: 'switch', weight: 3 },
    { type: 'stay', weight: 1 },
  ];
  expect(evaluate({ strategy }).win.fraction).toBe('7/12');

  const host = ({ others, prizeDoors }) => [
    { type: 'noOffer', weight: 0 },
    { type: 'open', doors: [others.find((door) => !prizeDoors.includes(door))], weight: 3 },
    { type: 'noOffer', weight: 1 },
  ];
  expect(evaluate({ host, strategy: 'stay' }).endings.noOffer.fraction).toBe('1/4');
  const { games } = outcomes({ host, strategy, pick: 1 });
  expect(games.filter(({ probability }) => probability.value === 0)).toEqual([]);
});
