// What every later release must keep. These fixtures are never rewritten: add new ones beside them.

import { readdirSync, readFileSync } from 'node:fs';
import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { walk } from '../support/play';

const ENTRIES = { 'monty-hall': montyHall, 'deal-or-no-deal': dealOrNoDeal };
const read = (path) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8'));
const SAVES = readdirSync(new URL('../fixtures/saves', import.meta.url));
const seeded = read('seeded.json');

test.each(seeded.draws)('seededRng($seed) begins as it always has', ({ seed, draws }) => {
  const rng = seededRng(seed);
  expect(draws.map(() => rng())).toEqual(draws);
});

test.each(seeded.games)(
  'a seeded game of $game under $rules',
  ({ game: name, rules, seed, views }) => {
    const game = ENTRIES[name].createGame({ ...rules, rng: seededRng(seed) });
    for (const { history, result } of views) {
      let state = game.start();
      for (const move of history) state = game.step(state, game.houseMove(state) ?? move);
      expect(game.view(state)).toMatchObject({ history, result });
    }
  },
);

describe.each(seeded.simulations)(
  'a seeded simulation of $game (%#)',
  ({ game, options, rngSeed, strategies, firstGame }) => {
    const run = (more) =>
      ENTRIES[game].simulate({ ...options, ...more, rng: rngSeed && seededRng(rngSeed) });

    test('has the same tallies', () => {
      expect(run().strategies).toMatchObject(strategies);
    });

    test('begins with the same game', () => {
      const views = [];
      run({ trials: 1, onTrial: ({ view }) => views.push(view) });
      expect(views[0]).toMatchObject(firstGame);
    });
  },
);

test.each(read('shards.json'))(
  'shards of $game that $release stored still merge',
  ({ game, options, shards }) => {
    const { merge, simulate } = ENTRIES[game];
    const rounded = (result) =>
      JSON.stringify(result, (key, value) =>
        key === 'fingerprint' ? undefined : (value?.toPrecision?.(10) ?? value),
      );
    expect(rounded(merge(shards))).toBe(rounded(simulate({ ...options, trials: 300 })));
  },
);

describe.each(SAVES)('the saves in %s', (file) => {
  const saves = read(`saves/${file}`);

  test.each(saves)(
    'open in phase $view.phase, and end as they would have',
    ({ state, view, ending }) => {
      const game = ENTRIES[state.game].createGame();
      const loaded = game.restore(state);
      expect(game.view(loaded)).toMatchObject(view);
      // The player takes the last move on offer, and so never deals.
      expect(game.view(walk(game, () => 0.999, loaded).at(-1))).toMatchObject(ending);
    },
  );
});

test.each([
  ['monty-hall', 'decide,host,over,pick'],
  ['deal-or-no-deal', 'banker,counter,decide,open,over,pick,reveal,swap'],
])('the saves of %s cover every phase', (game, phases) => {
  const saves = SAVES.filter((file) => file.startsWith(game)).flatMap((file) =>
    read(`saves/${file}`),
  );
  expect([...new Set(saves.map(({ view }) => view.phase))].sort().join()).toBe(phases);
});
