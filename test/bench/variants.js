// Monty Hall's variants at a million trials, building the graph included, against the hand loop of
// the standard game.

import { montyHall } from 'door-or-deal';
import { montyHallLoop } from './baselines.js';
import { race, report, time } from './measure.js';

const TRIALS = 1e6;
const allFour = ['stay', 'switch', 'switchLast', 'random'];

function compare(name, run) {
  const [ours, baseline] = race(run, () => montyHallLoop(TRIALS));
  const each = (ms) => ((ms * 1e6) / TRIALS).toFixed(1);
  report(name, time(ours, baseline), `${each(ours)} ns a trial, against ${each(baseline)}`);
}

for (const [name, options] of [
  ['ignorant', { host: 'ignorant' }],
  ['crawl', { host: 'crawl' }],
  ['hell', { host: 'hell' }],
  ['angelic', { host: 'angelic' }],
  ['hell or angelic', { host: [{ host: 'hell' }, { host: 'angelic' }] }],
  ['offerIfWrong: 0.5', { host: { offerIfWrong: 0.5 } }],
  ['prefers', { host: { prefers: [1, 1, 3] } }],
  ['prior', { prior: [5, 3, 2] }],
  ['no door opened', { rounds: [0] }],
  ['four doors, one opened', { doors: 4, rounds: [1] }],
  ['four doors, two rounds', { doors: 4, rounds: [1, 1] }],
  ['  with all four strategies', { doors: 4, rounds: [1, 1], strategies: allFour }],
  ['seven doors, two prizes', { doors: 7, prizes: 2, rounds: [3] }],
  ['the standard game, all four strategies', { strategies: allFour }],
]) {
  compare(name, () => montyHall.simulate({ seed: 1, trials: TRIALS, ...options }));
}
compare('ignorant, in batches', () => [
  ...montyHall.simulateInBatches({ seed: 1, trials: TRIALS, host: 'ignorant' }),
]);
