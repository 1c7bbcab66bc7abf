// Junk in any slot of any public function gives a GameError or plain JSON.

import { dealOrNoDeal, GameError, montyHall, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { errorOf, viaJson, walk } from '../support/play';
import { sized } from '../support/sizes';
import { pathsIn, replaced } from './games';

const cycle = { type: 'pick' };
Object.assign(cycle, { host: cycle, rules: cycle, history: [cycle], amount: cycle });
const nest = [];
nest.push(nest, nest, nest);

const JUNK = [
  ...[undefined, null, true, NaN, Infinity, -Infinity, -0, -1, 0.5, 5e-324, 1e308, 2 ** 53, 3n],
  ...['', '3', '__proto__', 'constructor', 'toString', 'function', 'x'.repeat(1e6), Symbol('junk')],
  ...[[], {}, new Array(3), new Array(2 ** 32 - 1), cycle, nest, Object.create(null)],
  ...[JSON.parse('{"__proto__":{"doors":1}}'), { constructor: 1, toString: 1, valueOf: 1 }],
  ...[Promise.resolve(3), new Map(), new Date(0), /3/, new Float64Array(3), Object(3), () => cycle],
];

const run = { trials: 20, seed: 1, firstTrial: 0, confidence: 0.9, onTrial() {} };
const monty = {
  doors: 4,
  prizes: 1,
  prior: [1, 2, 3, 4],
  rounds: [1, 1],
  host: [
    { host: 'crawl', weight: 1 },
    { host: { informed: false, offerIfRight: 1, offerIfWrong: 0.5, prefers: [1, 1, 2, 2] } },
  ],
};
const evenMonty = { doors: 4, rounds: [1], host: { offerIfRight: 1, offerIfWrong: 0.5 } };
const deal = {
  edition: 'us',
  amounts: [1, 5, { amount: 20, label: 'a hat' }, 50],
  rounds: [1, 1],
  banker: { power: 2, shares: [0.5, 1], noise: 0, rounding: 'show' },
  swap: true,
  playOn: false,
  currency: 'EUR',
};
const show = { ...deal, banker: { rounding: 5 }, swapOffers: 0.5, counterOffers: 1 };
const history = [
  { type: 'pick', door: 1 },
  { type: 'open', doors: [2], prizeDoors: [] },
];
const threshold = { fromRound: 1, atLeast: 2, shareOfMean: 0.5 };
const utility = { riskAversion: 2, wealth: 10 };
const remaining = [1, 5, 50];
const calls = [{ remaining, offer: 7, decision: 'noDeal', round: 1 }];
const offers = [{ round: 1, amount: 2, label: null, mean: 3 }];

function sharedCalls(entry, rules, setup, strategies) {
  const game = entry.createGame({ ...rules, rng: seededRng(1) });
  const states = walk(game, seededRng(2));
  const moves = game.view(states.at(-1)).history;
  const housesTurn = states.findIndex(game.houseMove);
  const compared = { strategies: { ...strategies, twin: strategies.mine }, baseline: 'twin' };
  const shards = [0, 20].map((firstTrial) =>
    entry.simulate({ ...rules, ...run, firstTrial, ...compared }),
  );
  const firstBatch = (options) => entry.simulateInBatches(options).next().value;
  return {
    createGame: [
      (options) => entry.createGame(options).start(),
      { ...rules, rng: Math.random, autoReply: false },
    ],
    start: [game.start, setup],
    play: [game.play, states[0], moves[0]],
    step: [game.step, states[housesTurn], moves[housesTurn]],
    rewind: [game.rewind, states[housesTurn], { to: 1 }],
    check: [game.check, states[0], moves[0], 'player'],
    ...Object.fromEntries(
      ['reply', 'houseMove', 'legalActions', 'view', 'houseView', 'rules', 'restore'].map(
        (name) => [name, [game[name], states[housesTurn]]],
      ),
    ),
    simulate: [(options) => entry.simulate(fewTrials(options)), { ...rules, ...run, ...compared }],
    simulateInBatches: [
      firstBatch,
      { ...rules, ...run, onTrial: undefined, strategies, batchSize: 7 },
    ],
    merge: [entry.merge, shards],
    summarize: [entry.summarize, shards[0]],
    tally: [entry.tally, { games: [game.view(states.at(-1))], confidence: 0.9 }],
    seededRng: [(seed) => entry.seededRng(seed)(), 1],
  };
}

/** Each move of a game with real cases that has every new one, and the game's save. */
function showCalls() {
  const game = dealOrNoDeal.createGame(show);
  const reveal = (amount, label) => ({ type: 'reveal', amount, label });
  const open = (caseNumber) => ({ type: 'open', caseNumber });
  const steps = {};
  let state = game.start({ layout: 'unknown' });
  for (const move of [
    ...[{ type: 'pick', caseNumber: 1 }, open(2), reveal(1, null), { type: 'offerSwap' }],
    ...[
      { type: 'swap', caseNumber: 3 },
      open(1),
      reveal(20, 'a hat'),
      { type: 'offer', amount: 9 },
    ],
    ...[{ type: 'counter', amount: 10 }, { type: 'acceptCounter' }],
  ]) {
    if (move.amount) steps[`step, ${move.type}`] = [game.step.bind(null, state), move];
    state = game.step(state, move);
  }
  return { ...steps, 'restore, with real cases': [game.restore, state] };
}

function dealtView() {
  const game = dealOrNoDeal.createGame({ amounts: [1, 5, 50], rng: seededRng(1) });
  return game.view(walk(game, () => 0).at(-1));
}

function isOptions(value) {
  return value === undefined || Object.prototype.toString.call(value) === '[object Object]';
}

/** Junk can be a legal number of trials or leave the default, and a long run is no hang. */
function fewTrials(options) {
  const { trials = 100_000 } = options ?? {};
  const isLong = isOptions(options) && Number.isSafeInteger(trials) && trials > 100;
  return isLong ? { ...options, trials: 100 } : options;
}

const withoutStrategy = (solve) => (options) => ({ ...solve(options), strategy: null });

const CALLS = {
  montyHall: {
    ...sharedCalls(montyHall, monty, { prizeDoors: [2] }, { mine: 'switch' }),
    'tally of counts': [montyHall.tally, { games: 60, wins: 41, confidence: 0.9 }],
    evaluate: [montyHall.evaluate, { ...monty, strategy: 'random', pick: 1 }],
    'evaluate on counts': [montyHall.evaluate, { ...evenMonty, strategy: 'random' }],
    outcomes: [montyHall.outcomes, { ...monty, strategy: 'switch', pick: 1 }],
    posterior: [montyHall.posterior, { ...monty, history }],
    'posterior on counts': [montyHall.posterior, { ...evenMonty, history }],
    solve: [withoutStrategy(montyHall.solve), monty],
    "solve's strategy": [montyHall.solve(monty).strategy, { history }],
    "a host's answer": [
      (answer) => montyHall.simulate({ trials: 3, pick: 1, host: () => answer }),
      [{ type: 'open', doors: [2], weight: 1 }, { type: 'noOffer' }],
    ],
    "a strategy's answer": [
      (answer) => montyHall.simulate({ trials: 3, strategies: { mine: () => answer } }),
      [{ type: 'switch', weight: 1 }, { type: 'stay' }],
    ],
  },
  dealOrNoDeal: {
    ...sharedCalls(dealOrNoDeal, deal, { layout: deal.amounts }, { mine: threshold }),
    ...showCalls(),
    'simulate, the whole show': [
      (options) => dealOrNoDeal.simulate(fewTrials(options)),
      { ...show, ...run },
    ],
    calculateOffer: [
      dealOrNoDeal.calculateOffer,
      {
        ...show,
        remaining,
        round: 1,
        roundCount: 2,
        mean: 1,
        offers,
        counter: 3,
        rng: Math.random,
      },
    ],
    evaluate: [
      (options) => dealOrNoDeal.evaluate(smallBoard(options)),
      { ...deal, strategy: threshold, utility },
    ],
    solve: [
      (options) => withoutStrategy(dealOrNoDeal.solve)(smallBoard(options)),
      { ...deal, utility },
    ],
    outcomes: [
      (options) => dealOrNoDeal.outcomes(smallBoard(options)),
      { ...deal, strategy: threshold, utility },
    ],
    'outcomes, in mid-game and with noise': [
      (options) => dealOrNoDeal.outcomes(smallBoard(options)),
      { ...show, banker: { power: 2, shares: 1, noise: 0.3, rounding: 0.01 }, remaining, utility },
    ],
    advise: [dealOrNoDeal.advise, { ...deal, remaining, offer: 7, utility, decision: 'deal' }],
    callsOf: [dealOrNoDeal.callsOf, dealtView()],
    estimateRiskAversion: [dealOrNoDeal.estimateRiskAversion, { ...show, calls, wealth: 10 }],
    forecastOffer: [dealOrNoDeal.forecastOffer, { ...deal, remaining: [1, 50], round: 2, calls }],
    fitBanker: [dealOrNoDeal.fitBanker, { ...deal, games: [calls, calls] }],
    "solve's strategy": [
      dealOrNoDeal.solve({ ...deal, utility }).strategy,
      { remaining, offer: 7 },
    ],
    "a banker's answer": [
      (answer) => dealOrNoDeal.simulate({ trials: 3, banker: () => answer }),
      { amount: 5, label: 'a hat' },
    ],
    "a strategy's answer": [
      (answer) => dealOrNoDeal.evaluate({ ...deal, strategy: () => answer }),
      [{ type: 'deal', weight: 1 }, { type: 'noDeal' }],
    ],
    "a utility's answer": [
      (answer) =>
        dealOrNoDeal.advise({ ...deal, remaining, utility: (w) => (w === 50 ? answer : w) }),
      50,
    ],
  },
};

/** Junk can leave the whole default board, which is far slower to solve. */
function smallBoard(options) {
  return isOptions(options) && options?.amounts === undefined
    ? { ...options, amounts: deal.amounts }
    : options;
}

function expectErrorOrJson(call, args) {
  let result;
  const error = errorOf(() => (result = call(...args))) ?? result;
  if (error instanceof GameError) expect(error.message.length).toBeLessThan(400);
  else expect(result).toStrictEqual(viaJson(result));
}

describe.each(Object.entries(CALLS))('%s', (_, calls) => {
  describe.each(Object.entries(calls))('%s', (_, [call, ...args]) => {
    const paths = pathsIn(args);

    test('takes its sound arguments', () => {
      expect(call(...args)).not.toBeInstanceOf(GameError);
    });

    test('with chosen junk in each slot', () => {
      // The small sample gives each slot another sixth of the junk.
      const stride = sized(6, 1);
      paths.forEach((path, slot) => {
        for (const junk of JUNK.filter((_, index) => (index + slot) % stride === 0)) {
          expectErrorOrJson(call, replaced(args, path, junk));
        }
      });
    });

    test('with anything in any slot', () => {
      const anything = fc.anything({
        withBigInt: true,
        withBoxedValues: true,
        withDate: true,
        withMap: true,
        withNullPrototype: true,
        withSet: true,
        withSparseArray: true,
        withTypedArray: true,
      });
      fc.assert(
        fc.property(fc.constantFrom(...paths), anything, (path, junk) => {
          expectErrorOrJson(call, replaced(args, path, junk));
        }),
      );
    });
  });
});
