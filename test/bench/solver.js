import assert from 'node:assert';
import {
  advise,
  editions,
  estimateRiskAversion,
  evaluate,
  simulate,
  solve,
} from 'door-or-deal/deal-or-no-deal';
import { inFreshProcess, medianLap, race, report, speed, time } from './measure.js';

const us = { edition: 'us' };
const noisy = { ...us, banker: { noise: 0.2 } };
const averse = (riskAversion, rules = us, wealth = 50_000) => ({
  ...rules,
  utility: { riskAversion, wealth },
});
const evenBoard = { ...us, amounts: editions.us.amounts.map((_, index) => 1000 * (index + 1)) };
const cost = ({ ms, mb }) => `${ms.toFixed(0)} ms and ${mb.toFixed(0)} MB`;

const GAMES = [
  ['classic', { edition: 'classic' }],
  ...['us', 'de', 'nl'].map((edition) => [edition, { edition }]),
  ['us with noise', noisy],
  ...[1, 3, 10].map((riskAversion) => [`us, risk aversion ${riskAversion}`, averse(riskAversion)]),
  ['nl, risk aversion 2', averse(2, { edition: 'nl' })],
  ['an even board, risk aversion 2', averse(2, evenBoard, 5000)],
  ['us with noise, risk aversion 1', averse(1, noisy)],
  ['us with the fair banker', { ...us, banker: 'fair' }],
];

const QUESTIONS = [
  ...GAMES.flatMap((game) => [
    ['solve', ...game],
    ['outcomes', ...game],
  ]),
  ...['noDeal', 'firstOffer', 'lastOffer'].map((strategy) => [
    'evaluate',
    `${strategy} on us`,
    { strategy },
  ]),
];

// The textbook solver's time depends on the size of the board alone, so one run serves a whole lap.
const laps = [1, 2, 3, 4, 5].map(() => ({
  textbook: inFreshProcess('baselines.textbookSolver(dealOrNoDeal.editions.classic)'),
  ours: QUESTIONS.map(([name, , options]) =>
    inFreshProcess(`dealOrNoDeal.${name}(${JSON.stringify(options)}).certaintyEquivalent`),
  ),
}));
assert(Math.abs(laps[0].ours[0].value - laps[0].textbook.value) < 0.01, 'the two solvers disagree');
QUESTIONS.forEach(([name, subject], index) => {
  const [own, textbook] = medianLap(
    laps.map(({ ours, textbook }) => [ours[index], textbook]),
    ({ ms }) => ms,
  );
  report(
    `${name} of ${subject}, first call`,
    speed(own.ms, textbook.ms),
    `${cost(own)}, against ${cost(textbook)}`,
  );
});

for (const left of [11, 20]) {
  const options = { edition: 'us', remaining: editions.us.amounts.slice(-left) };
  const first = inFreshProcess(`dealOrNoDeal.advise(${JSON.stringify(options)})`);
  const [later] = race(() => advise(options));
  report(`advise, ${left} amounts left`, `${later.toFixed(2)} ms`, `first call: ${cost(first)}`);
}

// A whole US game. Each offer is a risk-averse player's break-even, rounded, so each has an indifference.
const wealth = 50_000;
const utility = { riskAversion: 1.3, wealth };
const shuffled = editions.us.amounts.map((_, index, all) => all[(index * 7 + 4) % all.length]);
const calls = [20, 15, 11, 8, 6, 5, 4, 3, 2].map((left) => {
  const remaining = shuffled.slice(0, left);
  const { breakEven } = advise({ edition: 'us', remaining, utility });
  return { remaining, offer: Number(breakEven.toPrecision(2)) };
});
const estimate = () => estimateRiskAversion({ edition: 'us', calls, wealth });
assert(
  estimate().indifference.every((value) => value !== null && value > -10),
  'a call has no indifference to find',
);
const [whole, one] = race(estimate, () => advise({ edition: 'us', ...calls[0], utility }));
report(
  'estimateRiskAversion, nine calls',
  time(whole, one),
  `${whole.toFixed(0)} ms, against ${one.toFixed(0)} ms for advise at the first`,
);

// The same boards in every game, with offers that stray by up to 30%.
const fit = inFreshProcess(`dealOrNoDeal.fitBanker({
  edition: 'us',
  games: Array.from({ length: 100_000 }, () => ${JSON.stringify(calls)}.map(
    ({ remaining, offer }) => ({ remaining, offer: offer * (0.7 + 0.6 * Math.random()) }),
  )),
})`);
report(
  'fitBanker, 100,000 games',
  `${fit.ms.toFixed(0)} ms`,
  `${cost(fit)}, making the games included`,
);

const best = solve(averse(1));
const [evaluating, solving] = race(
  () => evaluate({ ...averse(1), strategy: best.strategy }),
  () => solve(averse(1)),
);
report(
  "evaluate of solve's strategy, against solve",
  time(evaluating, solving),
  `${evaluating.toFixed(1)} ms, against ${solving.toFixed(1)} ms`,
);

const TRIALS = 10_000;
const each = (ms) => ((ms * 1000) / TRIALS).toFixed(1);
for (const [subject, rules] of [
  ['us', us],
  ['noise', noisy],
]) {
  const { strategy } = solve(rules);
  const [direct, wrapped] = race(
    ...[strategy, (call) => strategy(call)].map(
      (best) => () => simulate({ ...rules, strategies: { best }, seed: 1, trials: TRIALS }),
    ),
  );
  report(
    `simulating solve's strategy on ${subject}, against calling it`,
    speed(direct, wrapped),
    `${each(direct)} µs a trial, against ${each(wrapped)}`,
  );
}
