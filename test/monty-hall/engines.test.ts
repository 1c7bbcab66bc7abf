import { simulate, simulateInBatches } from 'door-or-deal/monty-hall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TrialStream } from '../../src/core/trial-stream';
import { readRules } from '../../src/monty-hall/rules';
import { Trials } from '../../src/monty-hall/simulation/engines';
import { buildGraph } from '../../src/monty-hall/simulation/graph';
import { playGraphTrials } from '../../src/monty-hall/simulation/graph-trials';
import { newScore } from '../../src/monty-hall/simulation/tally';
import { playTrials } from '../../src/monty-hall/simulation/plain';
import { anyMontyRules, anySeed, MONTY_NAMES } from '../support/arbitraries';
import { tableIn } from '../support/guides';
import { sized } from '../support/sizes';
import { ones } from './shorthand';

const stays = () => ({ type: 'stay' });
const planOf = (rules, pick = null) => ({ rules: readRules(rules), pick });

function startTrials(rules, { source = 'seed', report = null, strategies = MONTY_NAMES } = {}) {
  return new Trials(planOf(rules), strategies, {
    stream: new TrialStream(source),
    report,
    baseline: null,
  });
}

test('the graph plays the very games that the plain engine does', () => {
  const anyRules = anyMontyRules({ maxDoors: 5, maxRounds: 3, functions: false });
  const anyNames = fc.shuffledSubarray(MONTY_NAMES, { minLength: 1 });
  const anyPick = fc.constantFrom(null, 1, 3);
  // The key of the draws changes at 2^32.
  const anyFirst = fc.constantFrom(0, 1000, 2 ** 31 - 100, 2 ** 32 - 100, 2 ** 53 - 301);
  fc.assert(
    fc.property(
      anyRules,
      anyNames,
      anyPick,
      anySeed,
      anyFirst,
      (rules, names, pick, seed, first) => {
        const plan = planOf(rules, pick);
        const stream = new TrialStream(`${seed}`);
        const players = names.map((strategy) => ({ strategy, score: newScore() }));
        playTrials(plan, players, { stream, report: null }, first, 300, players.at(-1));
        const scores = names.map(newScore);
        playGraphTrials(
          buildGraph(plan, names, Infinity),
          scores,
          stream,
          first,
          300,
          scores.at(-1),
        );
        expect(scores).toEqual(players.map(({ score }) => score));
      },
    ),
  );
});

test.each([
  { host: 'ignorant' },
  { doors: 4, rounds: [1, 1], prior: [1e308, 1e308, 5e-324, 0] },
  { doors: 5, prizes: 3, rounds: [1], host: { informed: false, offerIfRight: 1e-9 } },
])('twins, functions and batches that change engine midway alter no game (%#)', (rules) => {
  const strategies = { a: 'random', stays, b: 'switch', c: 'random', d: 'switchLast' };
  const options = { ...rules, strategies, seed: 5, trials: sized(3000, 10_000) };
  const plain = simulate({ ...options, onTrial() {} });
  expect(simulate(options)).toEqual(plain);
  expect([...simulateInBatches({ ...options, batchSize: 333 })].at(-1)).toEqual(plain);
});

test('a choice among a thousand doors falls as it does in the plain engine', () => {
  // A draw that is rounded the wrong way moves the pick off the prize, or on to it.
  const rules = { doors: 1000, host: 'crawl', prior: ones(1000).fill(0).with(700, 1) };
  const run = { strategies: ['stay', 'switch'] };
  const fast = startTrials(rules, run);
  expect(fast.play(0, 100_000)).toBe('graph');
  const players = run.strategies.map((strategy) => ({ strategy, score: newScore() }));
  playTrials(planOf(rules), players, { stream: new TrialStream('seed'), report: null }, 0, 100_000);
  expect(fast.scores).toEqual(players.map(({ score }) => score));
});

test.each(tableIn('monty-hall', 'given an offer'))('%s takes a fast engine', (name, code) => {
  const engine = /standard|100 doors/.test(name) ? 'standard' : 'graph';
  expect(startTrials(new Function(`return ${code}`)()).play(0, 50_000)).toBe(engine);
});

test.each([
  ['twenty trials', { host: 'hell' }, {}, 20],
  ['a generator', { host: 'hell' }, { source: Math.random }, 1000],
  ['a listener', {}, { report() {} }, 1000],
  ['a function host', { host: () => ({ type: 'noOffer' }) }, {}, 1000],
  ['only function strategies', { host: 'hell' }, { strategies: [stays] }, 1000],
  ['a graph larger than the run', { doors: 8, rounds: ones(6) }, {}, 1000],
])('%s: the plain engine', (_, rules, run, count) => {
  expect(startTrials(rules, run).play(0, count)).toBe('plain');
});

test('small batches move on to the graph once they have repaid it', () => {
  const trials = startTrials({ doors: 4, rounds: [1, 1] });
  const engines = ones(100).map((_, batch) => trials.play(100 * batch, 100));
  expect([engines[0], engines.at(-1)]).toEqual(['plain', 'graph']);
});

test.each([
  { doors: 1000, rounds: [500] },
  { doors: 1000, prizes: 500, rounds: [1] },
  { doors: 30, rounds: ones(28) },
  { doors: 20, prior: [1, ...ones(19).fill(0)], rounds: ones(18) },
])('a graph that would be too large is not built, however long the run (%#)', (rules) => {
  expect(buildGraph(planOf(rules), MONTY_NAMES, Infinity)).toBeNull();
});
