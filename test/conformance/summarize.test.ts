import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import { describe, expect, test } from 'vitest';
import { expectError, viaJson } from '../support/play';
import { sized } from '../support/sizes';

const six = (value) => Number(value.toPrecision(6));

describe.each([
  {
    entry: montyHall,
    other: dealOrNoDeal,
    rules: { host: 'ignorant', strategies: ['switch', 'random', 'stay'] },
    columnsOf: ({ winRate, interval: [low, high], givenOffer }) => ({
      winRate,
      low,
      high,
      givenOffer: givenOffer.winRate,
    }),
  },
  {
    entry: dealOrNoDeal,
    other: montyHall,
    rules: { strategies: { z: { atLeast: 1e5 }, a: 'noDeal', stay: 'lastOffer' } },
    columnsOf: ({ mean, interval: [low, high], median, deals, games }) => ({
      mean,
      low,
      high,
      median,
      dealRate: deals / games,
    }),
  },
])('summarize (%#)', ({ entry, other, rules, columnsOf }) => {
  const { merge, simulate, simulateInBatches, summarize } = entry;
  const options = { ...rules, seed: 1, trials: sized(1237, 1_000_001) };
  const compared = { ...options, trials: 700, baseline: 'stay' };

  test("has a flat row for each strategy, in the run's order, with only its figures rounded", () => {
    const run = simulate(options);
    const rows = Object.entries(run.strategies).map(([strategy, tally]) => [
      ['strategy', strategy],
      ['games', options.trials],
      ...Object.entries(columnsOf(tally)).map(([name, value]) => [name, six(value)]),
    ]);
    expect(summarize(run).map(Object.entries)).toEqual(rows);
  });

  test("with a baseline, ends in the difference, which is null in the baseline's row", () => {
    const run = simulate(compared);
    const [first, , last] = summarize(run).map((row) => Object.entries(row).slice(-3));
    const { mean, interval } = Object.values(run.differences)[0];
    const names = ['difference', 'differenceLow', 'differenceHigh'];
    expect(first).toEqual([mean, ...interval].map((value, index) => [names[index], six(value)]));
    expect(last).toEqual(names.map((name) => [name, null]));
  });

  test('takes a batch, a merged run, JSON, and a run on an rng', () => {
    const rows = summarize(simulate(compared));
    const shards = [0, 350].map((firstTrial) => simulate({ ...compared, firstTrial, trials: 350 }));
    const [batch] = simulateInBatches({ ...compared, trials: 9999, batchSize: 700 });
    for (const run of [batch, merge(shards), viaJson(batch)]) expect(summarize(run)).toEqual(rows);
    const onRng = simulate({ ...rules, rng: seededRng(1), trials: 1 });
    expect(summarize(onRng).map(({ games }) => games)).toEqual([1, 1, 1]);
  });

  test('names what is wrong with other input', () => {
    const run = simulate(compared);
    for (const [wrong, cause] of [
      [undefined, 'simulation must be an object, not undefined'],
      [[run], 'simulation must be an object, not a list of 1'],
      [JSON.stringify(run), 'simulation must be an object'],
      [simulateInBatches(compared), 'not an instance of Generator'],
      [run.strategies, 'simulation.strategies must be an object'],
      [other.simulate({ trials: 5 }), 'is not a tally of this game'],
      [{ ...run, trials: 5 }, 'games must be 5'],
    ]) {
      expectError(() => summarize(wrong), 'INVALID_OPTIONS', cause);
    }
  });
});

test('a win rate given an offer is null where there was none', () => {
  const run = montyHall.simulate({ host: { offerIfRight: 0, offerIfWrong: 0 }, trials: 5 });
  expect(montyHall.summarize(run)).toMatchObject([{ givenOffer: null }, { givenOffer: null }]);
});
