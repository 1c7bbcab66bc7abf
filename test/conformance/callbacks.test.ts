// A user's function can do no harm. Each use below takes a wrapper, and puts it around every
// function that it hands to the library.

import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { neverDeal, vandalise, walk } from '../support/play';

const host = ({ others, toOpen, history }) => [
  { type: 'open', doors: others.slice(0, toOpen), weight: history.length },
  { type: 'open', doors: others.slice(-toOpen) },
];
const switcher = ({ others, doors, history }) =>
  (doors.length + history[0].door) % 2 ? { type: 'stay' } : { type: 'switch', door: others[0] };
const steadyBanker = ({ remaining, round }) => remaining[1] + round;
const banker = (table, rng) => steadyBanker(table) + rng() + (table.offers[0]?.amount ?? 0);
const steadyDealer = ({ offer, remaining }) => ({
  type: offer > 3 * remaining[0] ? 'deal' : 'noDeal',
});
const dealer = (call) => (call.offers[0].amount > 15 ? { type: 'noDeal' } : steadyDealer(call));

const stage = { doors: 5, rounds: [1, 1] };
const board = { amounts: [1, 2, 5, 10, 20, 50], rounds: [1, 1, 2] };
const seeded = { seed: 1, trials: 50 };

function playThrough({ createGame }, rules) {
  const game = createGame({ ...rules, rng: seededRng(1) });
  return walk(game, seededRng(2), undefined, neverDeal).map((state) => [state, game.view(state)]);
}

const USES = {
  'a host on the machine': (wrap) => playThrough(montyHall, { ...stage, host: wrap(host) }),
  'a host and strategies in a simulation': (wrap) =>
    montyHall.simulate({
      ...stage,
      ...seeded,
      host: wrap(host),
      strategies: { a: wrap(switcher), b: wrap(switcher) },
    }),
  'a strategy in the hot loop': (wrap) =>
    montyHall.simulate({ ...seeded, strategies: { a: wrap(switcher), b: 'switch' } }),
  'a Monty Hall listener': (wrap) =>
    montyHall.simulate({ ...stage, ...seeded, onTrial: wrap(() => {}) }),
  'a host and a strategy in outcomes': (wrap) =>
    montyHall.outcomes({ ...stage, pick: 1, host: wrap(host), strategy: wrap(switcher) }),
  'a host in solve': (wrap) => montyHall.solve({ doors: 4, rounds: [1], host: wrap(host) }).win,
  'a banker on the machine': (wrap) =>
    playThrough(dealOrNoDeal, { ...board, banker: wrap(banker) }),
  'a banker and strategies in a simulation': (wrap) =>
    dealOrNoDeal.simulate({
      ...board,
      ...seeded,
      banker: wrap(banker),
      strategies: { a: wrap(dealer), b: wrap(dealer) },
    }),
  'a Deal or No Deal listener': (wrap) =>
    dealOrNoDeal.simulate({ ...board, ...seeded, onTrial: wrap(() => {}) }),
  'a banker, a strategy and a utility in evaluate': (wrap) =>
    dealOrNoDeal.evaluate({
      ...board,
      banker: wrap(steadyBanker, 'offers'),
      strategy: wrap(steadyDealer, 'offers'),
      utility: wrap(Math.sqrt),
    }),
  'a banker in advise': (wrap) =>
    dealOrNoDeal.advise({
      ...board,
      banker: wrap(steadyBanker, 'offers'),
      remaining: [1, 5, 10, 20, 50],
    }),
  'a generator': (wrap) => dealOrNoDeal.simulate({ ...board, trials: 20, rng: wrap(seededRng(1)) }),
};

/** Runs `misdeed` after each call, on all of the argument that the function may touch. */
const after =
  (misdeed) =>
  (own, forbidden) =>
  (...args) => {
    const answer = own(...args);
    misdeed(forbidden ? Object.assign(args[0], { [forbidden]: [] }) : args[0], args[1]);
    return answer;
  };

describe.each(Object.entries(USES))('%s', (_, use) => {
  const expected = use((own) => own);

  test('may wreck its argument', () => {
    expect(use(after(vandalise))).toEqual(expected);
  });

  test('may keep its argument, which stays as it was, and wreck it later', () => {
    const kept = [];
    const result = use(after((argument) => kept.push([argument, JSON.stringify(argument)])));
    expect(kept.filter(([argument, text]) => JSON.stringify(argument) !== text)).toEqual([]);
    vandalise(kept);
    expect(result).toEqual(expected);

    let previous;
    expect(use(after((argument) => (vandalise(previous), (previous = argument))))).toEqual(
      expected,
    );
  });

  test('may wreck its earlier answers', () => {
    let previous;
    const wrap =
      (own) =>
      (...args) => (vandalise(previous), (previous = own(...args)));
    expect(use(wrap)).toEqual(expected);
  });

  test.each([new RangeError('mine'), new montyHall.GameError('TOO_LARGE', 'mine')])(
    'may throw a $name, which passes through untouched',
    (thrown) => {
      let caught;
      try {
        use(
          after(() => {
            throw thrown;
          }),
        );
      } catch (error) {
        caught = error;
      }
      expect(caught).toBe(thrown);
      expect(use((own) => own)).toEqual(expected);
    },
  );

  test('may call the library again', () => {
    let calls = 0;
    const again = () => calls++ % 20 === 0 && calls < 200 && use((own) => own);
    expect(use(after(again))).toEqual(expected);
  });
});

test('a banker who keeps his rng and draws from it later disturbs no seeded game', () => {
  let kept = () => 0;
  const hoarder = (table, rng) => (kept(), (kept = rng), banker(table, rng));
  const run = (own) => dealOrNoDeal.simulate({ ...board, ...seeded, banker: own });
  expect(run(hoarder)).toEqual(run(banker));
});

test('when a host throws, the game in hand stays as it was', () => {
  let isGrumpy = true;
  const game = montyHall.createGame({
    host(table) {
      if (isGrumpy) throw new RangeError('not now');
      return host(table);
    },
  });
  const state = game.start();
  expect(() => game.play(state, { type: 'pick', door: 1 })).toThrow('not now');
  isGrumpy = false;
  expect(game.view(game.play(state, { type: 'pick', door: 2 })).history).toHaveLength(2);
});
