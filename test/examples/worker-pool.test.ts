import { GameError, seededRng, simulate } from 'door-or-deal/deal-or-no-deal';
import { expect, test } from 'vitest';
import { expectNear } from '../support/bounds';
import { outputOf } from '../support/processes';

const node = (...args) => outputOf(process.execPath, args);

/** What the pool returns or throws for arguments that are given as source text. */
function onPool(args) {
  const script = `(async () => {
    const { GameError, seededRng } = await import('door-or-deal');
    const { simulateOnPool } = await import('./docs/examples/worker-pool.js');
    const answer = await simulateOnPool(${args}).catch((error) =>
      error instanceof GameError ? error : String(error));
    console.log(JSON.stringify(answer));
  })()`;
  return JSON.parse(node('-e', script));
}

/** Sums come in another order, so they agree to rounding. All else is equal. */
function expectSameRun(pooled, single) {
  for (const [name, tally] of Object.entries(pooled.strategies)) {
    const { mean, standardDeviation, interval } = single.strategies[name];
    expectNear(tally.mean, mean, 1e-12);
    expectNear(tally.standardDeviation, standardDeviation, 1e-9);
    tally.interval?.forEach((end, index) => expectNear(end, interval[index], 1e-9));
    Object.assign(tally, { mean, standardDeviation, interval: tally.interval && interval });
  }
  expect(pooled).toEqual(single);
}

test.each([
  ['trials that do not divide evenly', { edition: 'uk', seed: 'pool', trials: 100_001 }],
  ['a first trial', { seed: 1, trials: 1000, firstTrial: 500 }],
  ['no trials', { seed: 1 }],
  ['fewer trials than threads', { seed: 1, trials: 2 }],
])('returns what a single run does, for %s', (_, options) => {
  expectSameRun(onPool(`${JSON.stringify(options)}, 3`), simulate(options));
});

test('with no options, reports a seed that repeats the run', () => {
  const pooled = onPool('undefined, 2');
  expectSameRun(pooled, simulate({ seed: pooled.seed }));
});

test('answers for options that cannot go to a worker', () => {
  const single = simulate({ trials: 50, rng: seededRng(1) });
  expect(onPool('{ trials: 50, rng: seededRng(1) }')).toEqual(single);
});

test.each([
  { trials: 0 },
  { trials: '100' },
  { trails: 100 },
  { firstTrial: 500 },
  { seed: 1, firstTrial: Number.MAX_SAFE_INTEGER - 5 },
  { batchSize: 10 },
  null,
])('rejects %j as a single run does', (options) => {
  const { code, message, field, reason } = onPool(JSON.stringify(options));
  expect(() => simulate(options)).toThrow(new GameError(code, message, { field, reason }));
});

test('rejects a number of threads that makes no sense', () => {
  expect(onPool('{}, 0')).toMatch(/^RangeError: threads/);
});

test('runs as a script', () => {
  expect(node('docs/examples/worker-pool.js')).toMatch(/'noDeal' +│ 10000000 +│ 13\d{4} /);
});
