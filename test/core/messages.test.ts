// What an error says, to the letter: servers pass these words on to players.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { range, errorOf, expectError, stepAll, viaJson } from '../support/play';

const pick = (door) => ({ type: 'pick', door });
const open = (...doors) => ({ type: 'open', doors });

test.each([
  [3, [3], 3, 'door 3 is already open; choose 2'],
  [5, [5], 5, 'door 5 is already open; choose 2, 3 or 4'],
  [6, [6], 7, 'door 7 does not exist; choose from 2 to 5'],
  [6, [3], 3, 'door 3 is already open; choose 2, 4, 5 or 6'],
  [9, [3], 3, 'door 3 is already open; choose 2, 4, 5, 6, 7, 8 or 9'],
  [10, [3], 3, 'door 3 is already open; choose 2, 4, 5, 6, 7, 8, … or 10'],
])(
  'of %d doors with %j open, a switch to %d is told the choices',
  (doors, opened, door, message) => {
    const game = montyHall.createGame({ doors, rounds: [1] });
    const state = stepAll(game, game.start({ prizeDoors: [1] }), [pick(1), open(...opened)]);
    expect(game.check(state, { type: 'switch', door }).message).toBe(message);
  },
);

test("an unknown action is told its own side's actions", () => {
  const game = montyHall.createGame();
  const messageTo = (by, type) => game.check(game.start(), { type }, by).message;
  expect(messageTo('player', 'x')).toBe(
    `an action's type must be "pick", "stay" or "switch", not "x"`,
  );
  expect(messageTo('house', ['open'])).toBe(
    `an action's type must be "open" or "noOffer", not a list of 1`,
  );
});

test('a host is told how many doors to open', () => {
  const game = montyHall.createGame();
  const state = game.step(game.start(), pick(1));
  expect(game.check(state, open(), 'house').message).toBe('this round opens 1 door, not 0');
  expect(game.check(state, { type: 'open', doors: new Array(1e8) }, 'house').message).toBe(
    'doors must be a list of door numbers, not a list of 100000000',
  );
});

test('outside a machine, where nothing is secret, a bad host is told which door', () => {
  const host = ({ held }) => open(held);
  expect(errorOf(() => montyHall.simulate({ host, pick: 2 })).message).toContain('door 2 is held');
});

test('a setup is told how many prizes there are', () => {
  expect(errorOf(() => montyHall.createGame().start({ prizeDoors: [1, 2] })).message).toBe(
    'prizeDoors must be a list of 1, one door for each prize, not a list of 2',
  );
});

test.each([
  [{ history: [pick(4)] }, 'history: a door does not exist'],
  [{ history: [pick(1), open()] }, 'history: the number of doors is not what the round opens'],
  [{ game: 'chess' }, 'game must be "monty-hall"'],
  [{ layout: { prizeDoors: [1], host: 1 } }, 'layout.host must be a host who can be drawn'],
])('a save with %j is told the fault, and no value', (damage, fault) => {
  const game = montyHall.createGame();
  expect(errorOf(() => game.restore({ ...game.start(), ...damage })).message).toBe(
    `not a state of this game: ${fault}`,
  );
});

test('a save cannot hold one prize in two cases', () => {
  const game = dealOrNoDeal.createGame();
  const saved = { ...viaJson(game.start()), layout: [25, ...range(25, 1)] };
  expect(errorOf(() => game.restore(saved)).message).toBe(
    'not a state of this game: layout has a prize twice',
  );
});

test("check lets an exception that is not the library's pass", () => {
  const game = montyHall.createGame();
  const action = {
    get type() {
      throw new RangeError('mine');
    },
  };
  expect(() => game.check(game.start(), action)).toThrow(RangeError);
});

describe.each(Object.entries({ montyHall, dealOrNoDeal }))('a common slip in %s', (_, entry) => {
  const { createGame, evaluate, seededRng, simulate } = entry;
  const game = createGame();
  const state = game.start();
  const [action] = game.legalActions(state);

  test('an uncalled seededRng is told to take a seed', () => {
    const options = { rng: seededRng };
    for (const attempt of [() => createGame(options).start(), () => simulate(options)]) {
      expectError(attempt, 'INVALID_OPTIONS', 'with a seed, as in rng: seededRng(1)');
    }
  });

  test('anything in front of the state is told what comes first', () => {
    for (const wrong of [action, { value: state }, { stake: 5, game: state }]) {
      expectError(
        () => game.play(wrong, state),
        'INVALID_STATE',
        'first argument must be the state',
      );
    }
  });

  test('a save that was encoded twice is told so', () => {
    const twice = JSON.stringify(JSON.stringify(state));
    expectError(() => game.restore(twice), 'INVALID_STATE', 'encoded twice');
  });

  test('a seed for start is told to make a machine', () => {
    for (const setup of [{ seed: '2027-01-02' }, { rng: seededRng(1) }]) {
      expectError(
        () => game.start(setup),
        'INVALID_OPTIONS',
        'for each start, make a machine with rng: seededRng(seed)',
      );
    }
  });

  test('shards with different fingerprints are told that the release may be the cause', () => {
    const [first, second] = [0, 5].map((firstTrial) =>
      simulate({ seed: 1, trials: 5, firstTrial }),
    );
    expectError(
      () => entry.merge([{ ...first, fingerprint: '0' }, second]),
      'INVALID_OPTIONS',
      'another release',
    );
  });

  test('the strategy "best" is pointed to solve', () => {
    expectError(() => simulate({ strategies: ['best'] }), 'INVALID_OPTIONS', 'use solve(');
    expectError(() => evaluate({ strategy: 'best' }), 'INVALID_OPTIONS', 'use solve(');
  });
});

test.each([
  ...['generosity', 'power', 'shares', 'noise', 'rounding'].map((key) => [
    key,
    dealOrNoDeal,
    `use banker: { ${key} }`,
  ]),
  ['layout', dealOrNoDeal, 'use game.start({ layout })'],
  ['offerIfWrong', montyHall, 'use host: { offerIfWrong }'],
  ['prizeDoors', montyHall, 'use game.start({ prizeDoors })'],
  ['noise', montyHall, 'use "doors", '],
])('the option %s is told where it belongs', (key, { createGame, simulate }, hint) => {
  for (const call of [createGame, simulate]) {
    expectError(() => call({ [key]: 1 }), 'INVALID_OPTIONS', `unknown option "${key}"; ${hint}`);
  }
});

test.each([[['car', 'goat', 'goat']], ['car'], [{ 1: 'car' }]])(
  'Monty Hall says of the prizes %j that they are a count',
  (prizes) => {
    expectError(
      () => montyHall.createGame({ prizes }),
      'INVALID_OPTIONS',
      /must be a count.*your app names what is behind prizeDoors/,
    );
  },
);

test.each([
  ['forecastOffer', 'pass remaining: view.remaining and calls: callsOf(view)'],
  ['estimateRiskAversion', 'pass calls: callsOf(view)'],
  ['fitBanker', 'pass games: [callsOf(view)]'],
  ['solve', 'use advise'],
  ['evaluate', 'use outcomes'],
  ['simulate', 'use outcomes'],
])('a view that is spread into %s is told what to write', (name, hint) => {
  const game = dealOrNoDeal.createGame();
  const state = game.start();
  expectError(
    () => dealOrNoDeal[name]({ ...game.rules(state), ...game.view(state) }),
    'INVALID_OPTIONS',
    hint,
  );
});

test.each(['utility', 'riskAversion', 'wealth'])(
  '%s in a simulation is pointed to evaluate',
  (key) => {
    for (const run of [dealOrNoDeal.simulate, dealOrNoDeal.simulateInBatches]) {
      expectError(() => run({ [key]: 1 }), 'INVALID_OPTIONS', /evaluate.*certainty equivalent/);
    }
  },
);

test('advice on a view between two calls is told to wait for an offer', () => {
  const game = dealOrNoDeal.createGame();
  const state = game.play(game.start(), { type: 'pick', caseNumber: 1 });
  expectError(
    () => dealOrNoDeal.advise({ ...game.rules(state), ...game.view(state) }),
    'INVALID_OPTIONS',
    'no offer to judge in phase "open"',
  );
});
