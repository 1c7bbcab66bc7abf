// A snapshot of seeded output, so that no change of it goes unnoticed. `--update` rewrites it; a
// difference needs a line in the changelog.

import { dealOrNoDeal, montyHall, seededRng } from 'door-or-deal';
import { expect, test } from 'vitest';
import { range, walk } from '../support/play';

const GAMES = { montyHall, dealOrNoDeal };
const SEEDS = [0, 1, -5, 1.5, '', 'lesson 4', '🚪'];
const raffle = [0, 1, 5, 5, 20, { amount: 200, label: 'a bicycle' }];
const RULES = {
  montyHall: [
    {},
    { doors: 100 },
    { doors: 9, prizes: 2, rounds: [2, 3], host: 'ignorant' },
    {
      doors: 4,
      prior: [1, 2, 3, 4],
      rounds: [1, 1],
      host: [{ host: 'crawl' }, { host: { offerIfWrong: 0.7, prefers: [4, 3, 2, 1] }, weight: 3 }],
    },
  ],
  dealOrNoDeal: [
    ...Object.keys(dealOrNoDeal.editions).map((edition) => ({ edition })),
    { edition: 'it', swapOffers: true, counterOffers: 3 },
    { amounts: raffle, banker: { shares: [0.5, 1], noise: 0.2 }, swap: true, counterOffers: 1 },
    { amounts: range(40), banker: { shares: 0.9, power: 2, rounding: 0.05 }, playOn: true },
  ],
};
const STRATEGIES = {
  montyHall: ['stay', 'switch', 'switchLast', 'random'],
  dealOrNoDeal: { first: 'firstOffer', last: 'lastOffer', patient: { shareOfMean: 0.8 } },
};

const movesOf = ({ history }) =>
  history.map((move) => Object.values(move).join(' ').trim()).join(', ');
const countsOf = ({ wins, endings, mean, min, max, dealsByRound, beatBanker }) =>
  JSON.stringify({ wins, endings, mean, min, max, dealsByRound, beatBanker });

function* linesOf({ createGame, simulate }, rules, strategies) {
  const game = createGame({ ...rules, rng: seededRng(1) });
  for (const seed of [1, 2]) {
    const rng = seededRng(seed);
    yield `a game: ${movesOf(game.view(walk(game, () => rng() ** 0.25).at(-1)))}`;
  }
  for (const [source, options] of Object.entries({
    'a seed': () => ({ seed: 2, firstTrial: 2 ** 32 - 500 }),
    'an rng': () => ({ rng: seededRng('own') }),
  })) {
    const run = (more) => simulate({ ...rules, ...options(), strategies, ...more });
    for (const [name, tally] of Object.entries(run({ trials: 1000 }).strategies)) {
      yield `on ${source}, ${name}: ${countsOf(tally)}`;
    }
    const views = [];
    run({ trials: 1, onTrial: ({ view }) => views.push(view) });
    yield `on ${source}, a trial: ${movesOf(views.at(-1))}`;
  }
}

test('seeded draws, games and simulations match their snapshot', async () => {
  const draws = SEEDS.map((seed) => `seed ${seed}: ${range(5).map(seededRng(seed)).join(' ')}`);
  const games = Object.entries(GAMES).flatMap(([name, entry]) =>
    RULES[name].flatMap((rules) => [
      `\n${name} ${JSON.stringify(rules)}`,
      ...linesOf(entry, rules, STRATEGIES[name]),
    ]),
  );
  await expect(`${[...draws, ...games].join('\n')}\n`).toMatchFileSnapshot(
    '../fixtures/seeded.txt',
  );
});
