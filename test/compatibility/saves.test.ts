// A game that any release saved opens whole. These fixtures are never rewritten: add new ones beside them.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { fixturesIn } from '../support/fixtures';
import { viaJson, walk } from '../support/play';

const ENTRIES = { 'monty-hall': montyHall, 'deal-or-no-deal': dealOrNoDeal };
const FILES = fixturesIn('saves');

describe.each(FILES)('the saves in %s', (_, saves) => {
  test.each(saves)(
    'open in phase $view.phase under their own rules, and end as they would have',
    ({ state, view, ending }) => {
      const game = ENTRIES[state.game].createGame();
      const loaded = game.restore(JSON.stringify(state));
      expect(game.view(loaded)).toMatchObject(view);
      expect(game.rules(loaded)).toMatchObject(state.rules);
      expect(game.restore(viaJson(loaded))).toEqual(loaded);
      // The player takes the last move on offer, and so never deals.
      expect(game.view(walk(game, () => 0.999, loaded).at(-1))).toMatchObject(ending);
    },
  );
});

test.each([
  ['monty-hall', 'decide,host,over,pick'],
  ['deal-or-no-deal', 'banker,counter,decide,open,over,pick,reveal,swap'],
])('the saves of %s cover every phase', (game, phases) => {
  const saves = FILES.flatMap(([, saves]) => saves).filter(({ state }) => state.game === game);
  expect([...new Set(saves.map(({ view }) => view.phase))].sort().join()).toBe(phases);
});
