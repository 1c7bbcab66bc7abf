import { dealOrNoDeal, montyHall } from 'door-or-deal';
import { dealLoop, montyHallLoop, usLoop } from './baselines.js';
import { inFreshProcess, race, report, speed, time } from './measure.js';

function compare(name, ratio, trials, ours, baseline) {
  const [a, b] = race(
    () => ours(trials),
    () => baseline(trials),
  );
  const each = (ms) => ((ms * 1e6) / trials).toFixed(1);
  report(name, ratio(a, b), `${each(a)} ns a trial, against ${each(b)}`);
}

const monty = (options) => (trials) => montyHall.simulate({ seed: 1, trials, ...options });
const deal = (options) => (trials) => dealOrNoDeal.simulate({ seed: 1, trials, ...options });
const classicLoop = (trials) => dealLoop(dealOrNoDeal.editions.classic, trials);

const toOther = ({ others }) => ({ type: 'switch', door: others[0] });
const banker = ({ mean, round, roundCount }) => Math.round((mean * round) / roundCount);
const nearMean = ({ offer, mean }) => ({ type: offer >= 0.8 * mean ? 'deal' : 'noDeal' });

// These come first: a child process inherits the peak memory of its parent.
for (const [name, game, trials] of [
  ['Monty Hall', 'montyHall', 5e7],
  ['Deal or No Deal', 'dealOrNoDeal', 3e6],
]) {
  const [few, many] = [trials, 10 * trials].map((count) =>
    inFreshProcess(`${game}.simulate({ seed: 1, trials: ${count} }).trials`),
  );
  const memory = `${many.mb.toFixed(0)} MB, against ${few.mb.toFixed(0)}`;
  report(`${name}, ten times the trials`, time(many.ms, few.ms), memory);
}

compare('Monty Hall, defaults', speed, 1e6, monty({}), montyHallLoop);
compare(
  'Monty Hall, a function strategy',
  time,
  2e5,
  monty({ strategies: { toOther } }),
  montyHallLoop,
);
compare(
  'Monty Hall, 10,000 doors against 100',
  time,
  1e6,
  monty({ doors: 1e4 }),
  monty({ doors: 100 }),
);
compare('Monty Hall, ignorant host', time, 1e5, monty({ host: 'ignorant' }), montyHallLoop);
compare(
  '  and 10,000 doors against 100',
  time,
  1e5,
  monty({ host: 'ignorant', doors: 1e4 }),
  monty({ host: 'ignorant', doors: 100 }),
);
const usWith = (drawn) => (trials) => usLoop(dealOrNoDeal.editions.us, drawn, trials);
compare('Deal or No Deal, defaults, against a whole shuffle', speed, 2e5, deal({}), usWith(25));
compare('  and against drawing only 8 cases', speed, 2e5, deal({}), usWith(8));
compare('Deal or No Deal, classic', speed, 2e5, deal({ edition: 'classic' }), classicLoop);
compare(
  'Deal or No Deal, it with swap offers against us',
  time,
  2e5,
  deal({ edition: 'it', swapOffers: true }),
  deal({ edition: 'us' }),
);
compare(
  'Deal or No Deal, function banker and strategy',
  time,
  1e5,
  deal({ edition: 'classic', banker, strategies: { nearMean } }),
  classicLoop,
);

for (const [name, game, trials, options, baseline] of [
  ['Monty Hall', monty, 1e6, {}, 'stay'],
  ['Monty Hall, ignorant host', monty, 1e6, { host: 'ignorant' }, 'stay'],
  ['Deal or No Deal', deal, 2e5, {}, 'noDeal'],
]) {
  compare(
    `${name}, a baseline against none`,
    time,
    trials,
    game({ ...options, baseline }),
    game(options),
  );
}
