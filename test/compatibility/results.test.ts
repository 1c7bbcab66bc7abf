// A result that any release stored opens whole. These fixtures are never rewritten: add new ones beside them.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { fixture, fixturesIn } from '../support/fixtures';

const ENTRIES = { 'monty-hall': montyHall, 'deal-or-no-deal': dealOrNoDeal };

/** Without the figures that are derived from the rest, and without floating-point error. */
const storedFigures = (result) =>
  JSON.parse(JSON.stringify(result), (key, value) =>
    key === 'interval' ? undefined : typeof value === 'number' ? +value.toPrecision(10) : value,
  );

describe.each(fixturesIn('results'))('the shards in %s', (_, runs) => {
  test.each(runs)('merge into the run that their release made (%#)', ({ game, shards, whole }) => {
    expect(storedFigures(ENTRIES[game].merge(shards))).toMatchObject(storedFigures(whole));
  });
});

test.each(fixture('shards.json'))(
  'shards of $game that $release stored merge into the run that the seed gives',
  ({ game, options, shards }) => {
    const { merge, simulate } = ENTRIES[game];
    expect(storedFigures(merge(shards)).strategies).toEqual(
      storedFigures(simulate({ ...options, trials: 300 })).strategies,
    );
  },
);
