// What an app relies on, in the default game.

import { dealOrNoDeal, GameError, montyHall, seededRng } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { range, errorOf, expectError, setupOf, walk } from '../support/play';

describe.each(Object.entries({ montyHall, dealOrNoDeal }))('%s', (_, entry) => {
  const game = entry.createGame();
  const [firstMove] = game.legalActions(game.start());

  test('a view has no word of the key, in its log or elsewhere', () => {
    const seeded = entry.createGame({ rng: seededRng(2) });
    const states = walk(seeded, seededRng(1));
    const shown = JSON.stringify(states.map(seeded.view));
    const wordsIn = (text) => states[0].key.filter((word) => text.includes(word));
    expect(wordsIn(JSON.stringify(states))).toHaveLength(8);
    expect(wordsIn(shown)).toEqual([]);
  });

  test('starts differ in their layouts and in their keys, seeded or not', () => {
    for (const machine of [game, entry.createGame({ rng: seededRng(1) })]) {
      const ends = range(30).map(() => walk(machine, () => 0).at(-1));
      const layouts = ends.map((end) => JSON.stringify(setupOf(machine.view(end))));
      // Thirty games of three doors have one layout in 3^29 runs.
      expect(new Set(layouts).size).toBeGreaterThan(1);
      expect(new Set(ends.map(({ key }) => key.join())).size).toBe(30);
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
      expect(errorOf(() => game.restore(saved)).message).toMatch(/^\D+$/);
    }
  });

  test.each(['probability', 'weight'])(
    'a lone answer with a %s is rejected in every engine',
    (key) => {
      const [one, other] = entry === montyHall ? ['switch', 'stay'] : ['deal', 'noDeal'];
      const strategy = () => ({ type: one, [key]: 0.1 });
      const variant = entry === montyHall ? { host: 'crawl' } : { amounts: [1, 2, 3] };
      const run = { trials: 1000, strategies: { strategy } };
      for (const attempt of [
        () => entry.simulate(run),
        () => entry.simulate({ ...run, ...variant }),
        () => entry.simulate({ ...run, rng: seededRng(1) }),
        () => entry.simulate({ ...run, onTrial() {} }),
        () => entry.evaluate({ strategy }),
        () => entry.outcomes({ ...variant, strategy }),
      ]) {
        const list = `[{ type: "${one}", weight: 0.1 }, { type: "${other}", weight: 0.9 }]`;
        expectError(attempt, 'INVALID_CALLBACK', list);
      }
    },
  );

  test("a weighted choice's weights are relative, however large", () => {
    const [one, other] = entry === montyHall ? ['stay', 'switch'] : ['deal', 'noDeal'];
    const coin = (weight) => () => [
      { type: one, weight },
      { type: other, weight },
    ];
    const { strategies } = entry.simulate({
      trials: 200,
      strategies: { huge: coin(1e308), small: coin(1) },
    });
    expect(strategies.huge).toEqual(strategies.small);
  });
});

test.each(['probability', 'weight'])("a host's lone answer with a %s is rejected", (key) => {
  const host = () => ({ type: 'noOffer', [key]: 0.1 });
  const game = montyHall.createGame({ host });
  for (const attempt of [
    () => game.play(game.start(), { type: 'pick', door: 1 }),
    () => montyHall.simulate({ host }),
    () => montyHall.solve({ host }),
  ]) {
    expectError(attempt, 'INVALID_CALLBACK', '{ type: "noOffer", weight: 0.9 }]');
  }
});
