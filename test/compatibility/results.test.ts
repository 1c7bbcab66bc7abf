// A result that any release stored opens whole. These fixtures are never rewritten: add new ones beside them.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { fixture, fixturesIn } from '../support/fixtures';
import { sum, viaJson } from '../support/play';

const ENTRIES = { 'monty-hall': montyHall, 'deal-or-no-deal': dealOrNoDeal };

/** Without the figures that are derived from the rest or were stored apart, and without floating-point error. */
const storedFigures = (result) =>
  JSON.parse(JSON.stringify(result), (key, value) => {
    if (['interval', 'reach', 'histogram', 'underACent'].includes(key)) return undefined;
    return typeof value === 'number' ? +value.toPrecision(10) : value;
  });

/** A stored tally's bins, with those under a cent in their place. */
function finestBins({ histogram, underACent = [] }) {
  const small = sum(underACent.map(({ games }) => games));
  return [
    ...histogram.map((bin) => (bin.from ? bin : { from: 0, games: bin.games - small })),
    ...underACent,
  ]
    .filter(({ games }) => games > 0)
    .sort((a, b) => a.from - b.from);
}

describe.each(fixturesIn('results'))('the shards in %s', (_, runs) => {
  test.each(runs)('merge into the run that their release made (%#)', ({ game, shards, whole }) => {
    const { merge } = ENTRIES[game];
    const merged = merge(shards);
    expect(storedFigures(merged)).toMatchObject(storedFigures(whole));
    expect(storedFigures(merge([viaJson(merged)]))).toEqual(storedFigures(merged));
    for (const [name, tally] of Object.entries(whole.strategies)) {
      if (game === 'monty-hall') expect(merged.strategies[name]).toEqual(tally);
      else
        expect(merged.strategies[name]).toMatchObject({
          histogram: finestBins(tally),
          reach: tally.reach ? { low: tally.reach.low, high: tally.reach.high } : null,
        });
      expect(merged.strategies[name]).not.toHaveProperty('underACent');
    }
  });

  test.each(runs)('are summarized (%#)', ({ game, shards, whole }) => {
    const { merge, summarize } = ENTRIES[game];
    const rows = summarize(whole);
    expect(rows).toEqual(summarize(merge(shards)));
    expect(rows.map(({ strategy }) => strategy)).toEqual(Object.keys(whole.strategies));
    for (const { strategy, low, high, ...row } of rows) {
      const { mean, winRate, interval } = whole.strategies[strategy];
      const figure = row.mean ?? row.winRate;
      expect(figure).toBe(+(mean ?? winRate).toPrecision(6));
      expect('difference' in row).toBe(Boolean(whole.baseline));
      if (interval === null) expect([low, high]).toEqual([null, null]);
      else expect(low <= figure && figure <= high && low < high).toBe(true);
    }
  });
});

test.each(fixture('shards.json'))(
  'shards of $game that $release stored merge into the run that the seed gives',
  ({ game, options, shards }) => {
    const { merge, simulate } = ENTRIES[game];
    const [merged, fresh] = [merge(shards), simulate({ ...options, trials: 300 })];
    expect(storedFigures(merged).strategies).toEqual(storedFigures(fresh).strategies);
    expect(ENTRIES[game].summarize(merged)).toEqual(ENTRIES[game].summarize(fresh));
  },
);
