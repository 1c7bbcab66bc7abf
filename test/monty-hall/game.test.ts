import { createGame, seededRng } from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMontyRules, anyRng } from '../support/arbitraries';
import { expectEven, meanTolerance } from '../support/bounds';
import { expectError, playAll, range, scripted, stepAll, viaJson, walk } from '../support/play';

const pick = (door) => ({ type: 'pick', door });
const open = (...doors) => ({ type: 'open', doors });

/** The host's first move in each of many games with these prizes and this pick. */
function firstMoves(rules, prizeDoors, door, games = 3000) {
  const game = createGame({ ...rules, rng: seededRng('hosts') });
  return range(games).map(() => game.houseMove(game.step(game.start({ prizeDoors }), pick(door))));
}

test('a game goes from the pick, through the host and the decision, to its result', () => {
  const game = createGame();
  const closed = (number) => ({ number, open: false, prize: null });
  let state = game.start({ prizeDoors: [2] });
  expect(game.view(state)).toEqual({
    phase: 'pick',
    turn: 'player',
    round: 0,
    roundCount: 1,
    held: null,
    others: [1, 2, 3],
    doors: [1, 2, 3].map(closed),
    history: [],
    result: null,
  });
  expect(game.legalActions(state)).toEqual([1, 2, 3].map(pick));

  state = game.step(state, pick(1));
  expect(game.view(state)).toMatchObject({ phase: 'host', turn: 'house', round: 1, held: 1 });
  expect(game.houseView(state)).toEqual({
    doorCount: 3,
    prizeDoors: [2],
    held: 1,
    others: [2, 3],
    toOpen: 1,
    round: 1,
    roundCount: 1,
    history: [pick(1)],
  });

  state = game.step(state, game.houseMove(state));
  expect(game.view(state).doors).toEqual([
    closed(1),
    closed(2),
    { number: 3, open: true, prize: false },
  ]);
  expect(game.legalActions(state)).toEqual([{ type: 'stay' }, { type: 'switch', door: 2 }]);

  expect(game.view(game.play(state, { type: 'switch' }))).toEqual({
    phase: 'over',
    turn: null,
    round: 1,
    roundCount: 1,
    held: 2,
    others: [1],
    doors: [
      { number: 1, open: false, prize: false },
      { number: 2, open: false, prize: true },
      { number: 3, open: true, prize: false },
    ],
    history: [pick(1), open(3), { type: 'switch', door: 2 }],
    result: { won: true, ending: 'played', door: 2, firstPick: 1, switched: true, prizeDoors: [2] },
  });
});

test('under any rules, the host opens what the round says, and never the held door', () => {
  fc.assert(
    fc.property(anyMontyRules({ maxDoors: 12, maxRounds: 4 }), anyRng, (rules, rng) => {
      const game = createGame({ ...rules, rng });
      const views = walk(game, rng).map(game.view);
      views.slice(1).forEach((after, index) => {
        const [move, before] = [after.history.at(-1), views[index]];
        if (move.type !== 'open') return;
        expect(move.doors).toHaveLength(rules.rounds[before.round - 1]);
        expect(after.others).toEqual(before.others.filter((door) => !move.doors.includes(door)));
        expect(after.others.length + move.doors.length).toBe(before.others.length);
      });
      const { result, doors, held } = views.at(-1);
      expect(result.prizeDoors).toHaveLength(rules.prizes);
      expect(result.won).toBe(doors[held - 1].prize);
      expect(result.ending === 'spoiled').toBe(doors.every(({ open, prize }) => open || !prize));
    }),
  );
});

test('start draws the prize, then the host, then the key', () => {
  const rng = scripted(0.9, 0.6, ...range(8).map(() => 0.5));
  const game = createGame({ rng, host: [{ host: 'standard' }, { host: 'hell' }] });
  const { result } = game.view(game.play(game.start(), pick(1)));
  expect(result).toMatchObject({ prizeDoors: [3], ending: 'noOffer' });
  rng.done();
});

test('prizes fall evenly on every set of doors', () => {
  const game = createGame({ doors: 5, prizes: 2, rng: seededRng(1) });
  const deals = range(5000).map(() => game.houseView(game.step(game.start(), pick(1))).prizeDoors);
  expectEven(deals.map(String), 10);
});

test('a long prior is followed, and a door of weight 0 never has the prize', () => {
  const prior = range(40).map((index) => index % 2);
  const game = createGame({ doors: 40, prior, rng: seededRng(1) });
  const deals = range(4000).map(
    () => game.houseView(game.step(game.start(), pick(1))).prizeDoors[0],
  );
  expectEven(deals, 20);
  expect(deals.every((door) => door % 2 === 0)).toBe(true);
});

describe('hosts', () => {
  const doorsOf = (moves) => moves.map(({ doors }) => String(doors));

  test.each([[[1]], [[2]], [[3]]])('standard opens any %j of the goats evenly', (rounds) => {
    const moves = firstMoves({ doors: 6, rounds }, [2], 1);
    expectEven(doorsOf(moves), rounds[0] === 2 ? 6 : 4);
    expect(moves.flatMap(({ doors }) => doors)).not.toContain(2);
  });

  test('ignorant opens any of the others evenly', () => {
    expectEven(doorsOf(firstMoves({ host: 'ignorant', doors: 4 }, [2], 1)), 3);
  });

  test('crawl opens the lowest goats', () => {
    const moves = firstMoves({ host: 'crawl', doors: 7, rounds: [3] }, [2], 4, 5);
    expect(new Set(doorsOf(moves))).toEqual(new Set(['1,3,5']));
  });

  test.each([
    ['hell', 1, 'open'],
    ['hell', 2, 'noOffer'],
    ['angelic', 1, 'noOffer'],
    ['angelic', 2, 'open'],
  ])('%s answers a pick of door %d, with the prize on 1, by %s', (host, door, type) => {
    expect(firstMoves({ host }, [1], door, 20).every((move) => move.type === type)).toBe(true);
  });

  test.each([
    [{ offerIfRight: 0.3 }, ({ type }) => type === 'open', 0.3],
    [{ prefers: [5, 1, 3] }, ({ doors }) => doors[0] === 3, 0.75],
    [{ prefers: [5, 0, 0] }, ({ doors }) => doors[0] === 3, 0.5],
    [[{ host: 'standard' }, { host: 'angelic', weight: 4 }], ({ type }) => type === 'open', 0.2],
    [() => [open(2), { ...open(3), weight: 9 }], ({ doors }) => doors[0] === 3, 0.9],
  ])('chances and weights are followed (%#)', (host, happened, chance) => {
    const moves = firstMoves({ host }, [1], 1);
    const share = moves.filter(happened).length / moves.length;
    expect(Math.abs(share - chance)).toBeLessThan(meanTolerance(moves.length));
  });

  test("the host's chance is fresh in each round", () => {
    const game = createGame({ doors: 5, rounds: [1, 1], rng: seededRng(1) });
    const openings = range(3000).map(() => {
      const state = game.play(game.play(game.start({ prizeDoors: [1] }), pick(1)), {
        type: 'stay',
      });
      return JSON.stringify(game.view(state).history);
    });
    expectEven(openings, 12);
  });

  test.each([
    ['nothing', () => undefined],
    ['a promise', async () => open(2)],
    ["the player's action", () => ({ type: 'stay' })],
    ['the held door', () => open(1)],
    ['too few doors', () => open()],
    ['an empty weighted choice', () => []],
    ['a negative weight', () => [{ ...open(2), weight: -1 }, open(3)]],
    ['weights that are all 0', () => [{ ...open(2), weight: 0 }]],
    ['a misspelt weight', () => [{ ...open(2), wieght: 3 }, open(3)]],
    ['an illegal move of weight 0', () => [open(2), { ...open(1), weight: 0 }]],
  ])('a function that answers %s is rejected', (_, host) => {
    const game = createGame({ host });
    expectError(() => game.play(game.start(), pick(1)), 'INVALID_CALLBACK', "the host's answer");
  });
});

describe('a human host', () => {
  const game = createGame({ doors: 5, prizes: 2, rounds: [1, 1] });
  const picked = game.step(game.start({ prizeDoors: [5, 4] }), pick(1));

  test('may show a prize, which the history then lists', () => {
    expect(game.check(picked, open(4), 'house')).toBeNull();
    const view = game.view(game.step(picked, open(4)));
    expect(view.phase).toBe('decide');
    expect(view.history[1]).toEqual({ type: 'open', doors: [4], prizeDoors: [4] });
    expect(view.doors[3]).toEqual({ number: 4, open: true, prize: true });
  });

  test('spoils the game by showing the last one', () => {
    const { result } = game.view(stepAll(game, picked, [open(4), { type: 'stay' }, open(5)]));
    expect(result).toEqual({
      won: false,
      ending: 'spoiled',
      door: 1,
      firstPick: 1,
      switched: false,
      prizeDoors: [4, 5],
    });
  });

  test('may end it with no offer, and the held door then counts', () => {
    const moves = [open(2), { type: 'switch', door: 4 }, { type: 'noOffer' }];
    expect(game.view(stepAll(game, picked, moves)).result).toMatchObject({
      won: true,
      ending: 'noOffer',
    });
  });
});

describe('an action is judged by its shape, then its time, then its target', () => {
  const game = createGame({ doors: 6, rounds: [2, 1] });
  const start = game.start({ prizeDoors: [1] });
  const picked = game.step(start, pick(1));
  const offered = game.step(picked, open(4, 2));
  const over = stepAll(game, offered, [{ type: 'stay' }, { type: 'noOffer' }]);

  test.each([
    [start, null, 'INVALID_ACTION', 'an action must be an object, not null'],
    [start, { type: 'jump' }, 'INVALID_ACTION', '"pick", "stay", "switch", "open" or "noOffer"'],
    [start, pick('1'), 'INVALID_ACTION', 'door must be a whole number, not "1"'],
    [start, { type: 'pick' }, 'INVALID_ACTION', 'not undefined'],
    [over, pick(1.5), 'INVALID_ACTION', 'not 1.5'],
    [picked, { type: 'open', doors: 2 }, 'INVALID_ACTION', 'a list of door numbers'],
    [picked, open(2, '3'), 'INVALID_ACTION', 'each of doors'],
    [start, { type: 'switch', door: 99 }, 'WRONG_PHASE', 'in phase "pick"; expected "pick"'],
    [over, { type: 'stay' }, 'WRONG_PHASE', '"stay" cannot be played after the end'],
    [start, pick(7), 'INVALID_TARGET', 'door 7 does not exist; choose from 1 to 6'],
    [offered, { type: 'switch' }, 'INVALID_TARGET', 'a door must be named; choose 3, 5 or 6'],
    [offered, { type: 'switch', door: 2 }, 'INVALID_TARGET', 'door 2 is already open'],
    [offered, { type: 'switch', door: 1 }, 'INVALID_TARGET', 'door 1 is held by the player'],
    [picked, open(2), 'INVALID_TARGET', 'this round opens 2 doors, not 1'],
    [picked, open(2, 2), 'INVALID_TARGET', 'door 2 is named twice'],
    [picked, open(1, 2), 'INVALID_TARGET', 'door 1 is held'],
  ])('%#: %2$j', (state, action, code, message) => {
    expectError(() => game.step(state, action), code, message);
  });

  test('extra keys are dropped, and doors are put in order', () => {
    const state = game.play(offered, { type: 'switch', door: 3, note: 'hello' });
    expect(game.view(state).history.slice(1, 3)).toEqual([open(2, 4), { type: 'switch', door: 3 }]);
    expect(JSON.stringify(state)).not.toContain('hello');
  });
});

describe('rules', () => {
  test('are reported in full, and a change to the options comes too late', () => {
    const options = { doors: 4, rounds: [1], host: { prefers: [1, 2, 3, 4] } };
    const game = createGame(options);
    options.rounds[0] = 2;
    options.host.prefers[0] = 9;
    expect(game.rules(game.start())).toEqual({
      doors: 4,
      prizes: 1,
      rounds: [1],
      host: { informed: true, offerIfRight: 1, offerIfWrong: 1, prefers: [1, 2, 3, 4] },
    });
  });

  test.each([
    [{ doors: 2 }, 'doors must be a whole number from 3 up'],
    [{ prizes: 0 }, 'prizes must be'],
    [{ doors: 4, prizes: 3 }, 'prizes must be a whole number from 1 to 2'],
    [{ rounds: [] }, 'rounds must be a list of 1 or more'],
    [{ rounds: [-1] }, 'rounds[0] must be'],
    [{ rounds: [1, 1] }, 'rounds open 2 doors, but 3 doors and 1 prize allow at most 1'],
    [{ doors: 5, prizes: 2, rounds: [3] }, '5 doors and 2 prizes allow at most 2'],
    [{ prior: [1, 1] }, 'prior must be a list of 3 weights'],
    [{ prior: [0, 0, 0] }, 'must not all be zero'],
    [{ prior: [1, -1, 1] }, 'prior[1] must be'],
    [{ doors: 4, prizes: 2, prior: [1, 1, 1, 1] }, 'prizes must be 1 where there is a prior'],
    [{ host: 'constructor' }, 'a style or a function'],
    [{ host: { informed: 1 } }, 'host.informed must be true or false'],
    [{ host: { offerIfRight: 50 } }, 'host.offerIfRight must be a number from 0 to 1'],
    [{ host: { offerIfWrong: -1 } }, 'host.offerIfWrong must be'],
    [{ doors: 4, host: { prefers: [1, 1, 1, 1] } }, 'each of rounds must be 0 or 1'],
    [{ host: { prefers: [1] } }, 'host.prefers must be a list of 3 weights'],
    [{ host: [] }, 'host must be a list of 1 or more'],
    [{ host: ['standard'] }, 'host[0] must be an object'],
    [{ host: [{ weight: 1 }] }, 'host[0].host must be'],
    [{ host: [{ host: 'hell', weight: 0 }] }, 'must not all be zero'],
    [{ host: [{ host: 'hell', wieght: 2 }] }, 'did you mean "weight"?'],
  ])('%j make no sense', (rules, message) => {
    expectError(() => createGame(rules), 'INVALID_OPTIONS', message);
  });

  test.each([
    [{ prizeDoors: [1] }, 'a list of 2'],
    [{ prizeDoors: [1, 6] }, 'prizeDoors[1] must be a whole number from 1 to 5'],
    [{ prizeDoors: [2, 2] }, 'a door twice'],
    [{ prizeDoor: 1 }, 'did you mean "prizeDoors"?'],
  ])('the setup %j makes no sense', (setup, message) => {
    expectError(() => createGame({ doors: 5, prizes: 2 }).start(setup), 'INVALID_OPTIONS', message);
  });

  test('a setup may not put the prize where the prior rules it out', () => {
    const game = createGame({ prior: [0, 1, 1] });
    expectError(() => game.start({ prizeDoors: [1] }), 'INVALID_OPTIONS', 'prior rules out');
  });
});

describe('a saved game with a function host', () => {
  const never = () => ({ type: 'noOffer' });
  const hosts = [{ host: 'standard', weight: 0 }, { host: never }];
  const saved = viaJson(createGame({ host: hosts }).start());

  test('takes the function at the same index of the machine that loads it', () => {
    const game = createGame({ doors: 9, host: [{ host: 'crawl' }, { host: () => open(2) }] });
    expect(game.view(game.play(game.restore(saved), pick(1))).history[1].doors).toEqual([2]);
  });

  test.each([[{}], [{ host: never }], [{ host: hosts.toReversed() }]])(
    'needs one there (%#)',
    (rules) => {
      expectError(() => createGame(rules).restore(saved), 'INVALID_STATE', 'must be a function');
    },
  );

  test('may not name a host who is never drawn', () => {
    const damaged = { ...saved, layout: { ...saved.layout, host: 0 } };
    expectError(() => createGame({ host: hosts }).restore(damaged), 'INVALID_STATE', 'layout.host');
  });
});

test('a host never opens a door that weighs 0 while he may open one that weighs more', () => {
  const game = createGame({ host: { prefers: [1, 0, 1] }, rng: seededRng('prefers') });
  for (let played = 0; played < 50; played++) {
    const state = game.play(game.start({ prizeDoors: [1] }), { type: 'pick', door: 1 });
    expect(game.view(state).others).toEqual([2]);
  }
});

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
    expectError(() => game.play(game.start(), pick(1)), 'INVALID_CALLBACK', /^\D+$/);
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
  expectError(
    () => createGame({ doors: 1_000_000, rounds: [1], host }),
    'TOO_LARGE',
    'doors × hosts',
  );
});

test('a bare name in a list of hosts is shown the right shape', () => {
  const attempt = () => createGame({ host: ['hell', 'angelic'] });
  expectError(attempt, 'INVALID_OPTIONS', 'host[0] must be an object such as { "host": "hell" }');
});
