// Over 20 games of always staying and 20 of always switching, which does better?
// Run it with `npm start`.

import * as deal from 'door-or-deal/deal-or-no-deal';
import { simulate } from 'door-or-deal/monty-hall';

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const whole = (number) => Math.round(number).toLocaleString('en-US');

for (const trials of [20, 100_000]) {
  console.log(`Monty Hall, ${whole(trials)} games each`);
  // In one run, strategies meet the same games. A run for each gives them separate games.
  for (const name of ['stay', 'switch']) {
    const { wins, winRate, interval } = simulate({ trials, strategies: [name] }).strategies[name];
    const range = interval.map(percent).join(' to ');
    console.log(
      `  ${name.padEnd(6)}  won ${whole(wins).padStart(6)}  ${percent(winRate).padStart(6)}`,
      ` (95% interval: ${range})`,
    );
  }
  console.log();
}
console.log('Twenty games are often too few to tell them apart. Switching wins 2/3 of the time.\n');

console.log(
  'Deal or No Deal, the US show: winnings in dollars, and the 95% interval of their mean',
);
const strategies = {
  'never deal': 'noDeal',
  'first offer': 'firstOffer',
  'last offer': 'lastOffer',
  'deal at $100,000': { atLeast: 100_000 },
};
console.table(deal.summarize(deal.simulate({ strategies })));
