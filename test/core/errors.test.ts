import { dealOrNoDeal, GameError, montyHall } from 'door-or-deal';
import { expect, test } from 'vitest';
import { expectError, errorOf, viaJson } from '../support/play';

const messageFor = (options) => errorOf(() => montyHall.simulate(options)).message;

test('a GameError is an Error that goes through JSON without its stack', () => {
  const error = new GameError('TOO_LARGE', 'too much');
  expect(error).toBeInstanceOf(Error);
  expect(viaJson(error)).toEqual({
    name: 'GameError',
    code: 'TOO_LARGE',
    message: 'too much',
    field: null,
    reason: null,
  });
});

test('instanceof tells it from look-alikes, and a subclass from its parent', () => {
  class AppError extends GameError {}
  expect(new AppError('TOO_LARGE', '') instanceof GameError).toBe(true);
  expect(new AppError('TOO_LARGE', '') instanceof AppError).toBe(true);
  expect(new GameError('TOO_LARGE', '') instanceof AppError).toBe(false);
  for (const other of [new Error(), { name: 'GameError' }, null, 'GameError']) {
    expect(other instanceof GameError).toBe(false);
  }
});

test.each([
  [{ trails: 5 }, 'unknown option "trails"; did you mean "trials"?'],
  [{ Doors: 5 }, 'unknown option "Doors"; did you mean "doors"?'],
  [{ host: { inform: true } }, 'unknown field of host: "inform"; did you mean "informed"?'],
  [{ doors: '3' }, 'doors must be a whole number from 3 up, not "3"'],
  [{ doors: null }, 'doors must be a whole number from 3 up, not null'],
  [{ doors: [3] }, 'doors must be a whole number from 3 up, not a list of 1'],
  [{ doors: 3n }, 'doors must be a whole number from 3 up, not a bigint'],
  [{ doors: { secret: 1 } }, 'doors must be a whole number from 3 up, not an object'],
  [
    { doors: Promise.resolve(3) },
    'doors must be a whole number from 3 up, not an instance of Promise',
  ],
  [{ pick: 4 }, 'pick must be a whole number from 1 to 3, not 4'],
  [{ doors: 1e7 }, 'doors must be at most 1000000, not 10000000'],
  [new Map(), 'options must be an object, not an instance of Map'],
])('a message names the field, what is allowed and the value: %o', (options, message) => {
  expect(messageFor(options)).toBe(message);
});

test('an unknown key with no near match lists the known ones', () => {
  expect(messageFor({ colour: 'red' })).toMatch(
    /^unknown option "colour"; use "doors", .* or "onTrial"$/,
  );
});

test('a misspelt name gets a hint', () => {
  expect(messageFor({ host: 'ignorent' })).toMatch(/did you mean "ignorant"\?$/);
});

test('a quoted value is cut short, and has no control characters', () => {
  expect(messageFor({ ['x'.repeat(1e6)]: 1 }).length).toBeLessThan(250);
  expect(messageFor({ doors: '\u001b[2J\u009b\u202e\n' })).toMatch(/^[\x20-\x7e\ufffd]+$/);
});

test.each([montyHall, dealOrNoDeal])(
  'a common slip gets a pointer to the right way (%#)',
  (entry) => {
    const game = entry.createGame();
    const state = game.start();
    expectError(() => entry.createGame({ seed: 1 }), 'INVALID_OPTIONS', 'rng: seededRng(seed)');
    expectError(() => entry.simulate({ strategy: 'x' }), 'INVALID_OPTIONS', 'mean "strategies"?');
    expectError(() => entry.evaluate({ strategies: [] }), 'INVALID_OPTIONS', 'mean "strategy"?');
    expectError(
      () => entry.simulate({ strategies: [() => []] }),
      'INVALID_OPTIONS',
      'needs a name',
    );
    expectError(() => game.view(game.view(state)), 'INVALID_STATE', 'it is a view');
    expectError(() => game.view(JSON.stringify(state)), 'INVALID_STATE', /restore reads text$/);
  },
);

test('an async function is told that it returned a promise', () => {
  const late = async () => null;
  const monty = montyHall.createGame({ host: late });
  const deal = dealOrNoDeal.createGame({ amounts: [1, 2, 3], banker: late });
  const picked = deal.play(deal.start(), { type: 'pick', caseNumber: 1 });
  for (const attempt of [
    () => monty.play(monty.start(), { type: 'pick', door: 1 }),
    () => deal.play(picked, { type: 'open', caseNumber: 2 }),
    () => montyHall.evaluate({ host: late, strategy: 'stay' }),
    () => montyHall.simulate({ strategies: { late } }),
    () => dealOrNoDeal.simulate({ banker: late }),
    () => dealOrNoDeal.simulate({ strategies: { late } }),
  ]) {
    expectError(attempt, 'INVALID_CALLBACK', /a promise.*answer synchronously.*autoReply: false/);
  }
});

test('a slip in judging an offer gets a pointer too', () => {
  const { advise, callsOf, createGame, fitBanker } = dealOrNoDeal;
  const call = { remaining: [1, 2], offer: 1 };
  for (const [attempt, pointer] of [
    [
      () => advise({ edition: 'us', ...call, riskAversion: 2 }),
      'utility: { riskAversion, wealth }',
    ],
    [
      () => advise({ edition: 'us', ...call, colour: 1 }),
      /"counterOffers", "remaining", "offer", "utility" or "decision"$/,
    ],
    [() => callsOf(createGame().start()), 'pass game.view(state)'],
    [
      () => fitBanker({ edition: 'us', games: [call] }),
      "games[0] must be a list of one game's calls",
    ],
  ]) {
    expectError(attempt, 'INVALID_OPTIONS', pointer);
  }
});
