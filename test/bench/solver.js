import assert from 'node:assert';
import {
  advise,
  editions,
  estimateRiskAversion,
  simulate,
  solve,
} from 'door-or-deal/deal-or-no-deal';
import { inFreshProcess, medianLap, race, report, speed, time } from './measure.js';

const laps = [1, 2, 3, 4, 5].map(() => [
  inFreshProcess('dealOrNoDeal.solve({}).certaintyEquivalent'),
  inFreshProcess('baselines.textbookSolver(dealOrNoDeal.editions.classic)'),
]);
assert(Math.abs(laps[0][0].value - laps[0][1].value) < 0.01, 'the two solvers disagree');
const [ours, textbook] = medianLap(laps, ({ ms }) => ms);
const cost = ({ ms, mb }) => `${ms.toFixed(0)} ms and ${mb.toFixed(0)} MB`;
report(
  'solve({}), first call',
  speed(ours.ms, textbook.ms),
  `${cost(ours)}, against ${cost(textbook)}`,
);

const us = { edition: 'us' };
const noisy = { ...us, banker: { ...editions.us.banker, noise: 0.2 } };
const firstCall = (name, rules) =>
  inFreshProcess(`void dealOrNoDeal.${name}(${JSON.stringify(rules)})`);
for (const [name, job] of [
  ['outcomes of us, against solve', () => firstCall('outcomes', us)],
  ['solve of us with noise, against none', () => firstCall('solve', noisy)],
  ['outcomes of us with noise, against solve', () => firstCall('outcomes', noisy)],
]) {
  const pairs = [1, 2, 3, 4, 5].map(() => [job(), firstCall('solve', us)]);
  const [own, plain] = medianLap(pairs, ({ ms }) => ms);
  report(name, time(own.ms, plain.ms), `${cost(own)}, against ${cost(plain)}`);
}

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

// This comes last: a child process would inherit the peak memory of these two solutions.
const TRIALS = 10_000;
const [withNoise, without] = race(
  ...[noisy, us].map((rules) => {
    const strategies = { best: solve(rules).strategy };
    return () => simulate({ ...rules, strategies, seed: 1, trials: TRIALS });
  }),
);
const each = (ms) => ((ms * 1000) / TRIALS).toFixed(1);
report(
  "simulating solve's strategy, noise against none",
  time(withNoise, without),
  `${each(withNoise)} µs a trial, against ${each(without)}`,
);
