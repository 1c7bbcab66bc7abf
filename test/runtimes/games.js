// Prints what one seed gives, in whichever runtime runs it.

import { dealOrNoDeal, GameError, montyHall, seededRng } from 'door-or-deal';

function play(entry, rules) {
  const rng = seededRng('every runtime 🐐');
  const game = entry.createGame({ ...rules, rng });
  return Array.from({ length: 20 }, () => {
    let state = game.start();
    for (let actions; (actions = game.legalActions(state)).length > 0;) {
      state = game.play(state, actions[Math.floor(rng() * actions.length)]);
    }
    return [state, game.view(state)];
  });
}

const montyRules = [
  {},
  {
    doors: 6,
    rounds: [1, 2],
    prior: [1, 2, 3, 4, 5, 6],
    host: [{ host: 'ignorant' }, { host: 'hell' }],
  },
];
const dealRules = [
  ...Object.keys(dealOrNoDeal.editions).map((edition) => ({ edition, playOn: true })),
  { edition: 'us', banker: { noise: 0.3 } },
];
const run = { seed: 1, trials: 20_000, firstTrial: 2 ** 32 - 10_000 };

const results = {
  montyHall: montyRules.map((rules) => [
    play(montyHall, rules),
    montyHall.simulate({ ...rules, ...run }),
    montyHall.solve(rules).win,
  ]),
  dealOrNoDeal: dealRules.map((rules) => [
    play(dealOrNoDeal, rules),
    dealOrNoDeal.simulate({ ...rules, ...run }),
  ]),
  solved: dealOrNoDeal.solve({ edition: 'uk' }).certaintyEquivalent,
  hasOneErrorClass: montyHall.GameError === GameError && dealOrNoDeal.GameError === GameError,
  unseeded: montyHall.createGame().start().version,
};

// Intervals go through Math.exp, whose last digits are each runtime's own.
console.log(JSON.stringify(results, (key, value) => (key === 'interval' ? undefined : value)));
