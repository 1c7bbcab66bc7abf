// What a program can see of one rule set. The records of past releases hold digests of just these
// observations, so add a new kind beside them, and change none.

import { createHash } from 'node:crypto';

/** A record is JSON, so its rules name their functions. */
const FUNCTIONS = {
  $moodyHost: ({ others, toOpen, prizeDoors, held }) => [
    { type: 'open', doors: others.slice(0, toOpen), weight: 3 },
    { type: 'open', doors: others.toReversed().slice(0, toOpen) },
    { type: 'noOffer', weight: prizeDoors.includes(held) ? 0 : 0.5 },
  ],
  $gruffBanker({ remaining, mean, round }) {
    if ((Math.floor(mean) + round) % 3 === 0) return null;
    return round === 2 ? { amount: remaining.at(-1) * 1.25, label: 'a boat' } : Math.ceil(mean);
  },
  $wildBanker: ({ mean, offers }, rng) =>
    rng() < 0.2 ? null : Math.ceil((mean + (offers.at(-1)?.amount ?? 0)) * rng()),
};

const STRATEGIES = {
  montyHall: {
    named: { stay: 'stay', switch: 'switch', last: 'switchLast', random: 'random' },
    own: ({ others }) => [
      { type: 'stay', weight: 0.5 },
      { type: 'switch', door: others.at(-1) },
    ],
  },
  dealOrNoDeal: {
    named: { none: 'noDeal', first: 'firstOffer', last: 'lastOffer', fair: { shareOfMean: 0.9 } },
    own: ({ round }) => [
      { type: 'deal', weight: round },
      { type: 'noDeal', weight: 3 },
    ],
  },
};

/** Legal and illegal ones, with some that later rules may add. While those are off, nothing changes. */
const ACTIONS = [
  ...['pick', 'open', 'switch', 'swap'].flatMap((type) =>
    [undefined, 0, 1, 2, 1.5].map((target) => ({ type, door: target, caseNumber: target })),
  ),
  ...[[], [1], [2, 3], [2, 2]].map((doors) => ({ type: 'open', doors })),
  ...[5, -1, 1e13].flatMap((amount) =>
    ['offer', 'counter', 'reveal'].map((type) => ({ type, amount })),
  ),
  ...['stay', 'deal', 'noDeal', 'keep', 'noOffer'].map((type) => ({ type })),
  ...['offerSwap', 'acceptCounter', 'rejectCounter', 'toString'].map((type) => ({ type })),
  null,
];

const NONSENSE = [
  ...[{ doors: 2 }, { doors: 1e7 }, { prizes: 9 }, { prior: [0] }, { host: 'monty' }],
  ...[{ amounts: [1, 2] }, { amounts: [1, 2, 1e13] }, { edition: 'xx' }, { currency: 'gold' }],
  ...[{ rounds: [99] }, { rounds: [] }, { banker: { noise: 1 } }, { trails: 1 }, { rng: () => 1 }],
  ...[{ host: () => 1 }, { banker: () => 'swap' }, { banker: () => -1 }],
];

function answerOrCode(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (error.name === 'GameError') return error.code;
    throw error;
  }
}

/** Every state of three seeded games, one move at a time. The first player never deals. */
function seededGames({ createGame, seededRng }, rules) {
  const game = createGame({ ...rules, rng: seededRng('layouts') });
  const rng = seededRng('moves');
  const states = [0, 1, 2].flatMap((number) => {
    const path = [game.start()];
    for (let state = path[0]; game.view(state).turn !== null; path.push(state)) {
      const actions = game.legalActions(state).filter(({ type }) => number > 0 || type !== 'deal');
      const action = game.houseMove(state) ?? actions[Math.floor(rng() * actions.length)];
      state = number === 1 ? game.play(state, action) : game.step(state, action);
    }
    return path;
  });
  return { game, states };
}

/** A game with `autoReply` off, in which the player counters where possible and any cases are real. */
function slowGame({ createGame, seededRng }, rules, setup) {
  const game = createGame({ ...rules, autoReply: false, rng: seededRng('slow') });
  const rng = seededRng('slow moves');
  const oneOf = (list) => list[Math.floor(rng() * list.length)];
  const states = [game.start(setup)];
  for (let state, view; (view = game.view((state = states.at(-1)))).turn !== null;) {
    if (view.phase === 'reveal') {
      const { amount, label } = oneOf(view.board.filter(({ inPlay }) => inPlay));
      states.push(game.step(state, { type: 'reveal', amount, label }));
    } else if (view.turn === 'house') {
      states.push(game.reply(state));
    } else if (view.phase === 'decide' && view.countersLeft > 0) {
      states.push(game.play(state, { type: 'counter', amount: view.offer * 1.15 + 1 }));
    } else {
      states.push(game.play(state, oneOf(game.legalActions(state))));
    }
  }
  return {
    saves: states.map((state) => JSON.stringify(state)),
    views: states.map((state) => game.view(state)),
    rewound: [{}, { to: 1 }, { to: -1 }].map((to) =>
      JSON.stringify(game.rewind(states.at(-1), to)),
    ),
  };
}

function simulations(entry, rules, { named, own }) {
  const run = (options) => {
    const { strategies } = entry.simulate({ ...rules, trials: 300, ...options });
    // Intervals may differ between runtimes, in their last digits.
    const withoutIntervals = (key, value) => (key === 'interval' ? undefined : value);
    return JSON.parse(JSON.stringify(strategies, withoutIntervals));
  };
  const views = [];
  const watched = { trials: 5, strategies: { ...named, own }, onTrial: (game) => views.push(game) };
  return {
    tallies: [
      run({ seed: 1, strategies: named, trials: 3000 }),
      run({ seed: 'far', strategies: { ...named, own }, firstTrial: 2 ** 32 - 100 }),
      run({ rng: entry.seededRng(1), strategies: { ...named, own }, trials: 30 }),
      run({ seed: 2, ...watched }),
      run({ rng: entry.seededRng(2), ...watched }),
    ],
    views,
  };
}

function fractions({ evaluate, outcomes, posterior, solve }, rules, views) {
  const { named, own } = STRATEGIES.montyHall;
  const best = solve(rules);
  return {
    evaluate: [...Object.values(named), own].map((strategy) => evaluate({ ...rules, strategy })),
    outcomes: outcomes({ ...rules, strategy: 'switch', pick: 1 }),
    posterior: views.map(({ history }) => posterior({ ...rules, history })),
    solve: [best.win, best.pick, views.map((view) => answerOrCode(() => best.strategy(view)))],
  };
}

/** These are sums of many terms, so a record holds the figures themselves, to compare with a margin. */
function worths({ advise, calculateOffer, evaluate, seededRng, solve }, rules, views) {
  const utilities = [undefined, { riskAversion: 2, wealth: 1000 }, Math.sqrt];
  const calls = views.filter(({ phase, remaining }) => phase === 'decide' && remaining.length < 12);
  const isSmall = views[0].cases.length < 12 || views[0].cases.length > 28;
  const questions = utilities.flatMap((utility) => [
    ...calls.slice(0, 2).map(({ remaining, offer }) => {
      return () => advise({ ...rules, remaining, offer, utility }).breakEven;
    }),
    () => isSmall && solve({ ...rules, utility }).certaintyEquivalent,
    () => isSmall && evaluate({ ...rules, utility, strategy: 'lastOffer' }).certaintyEquivalent,
  ]);
  const remaining = [1, 750, 20_000];
  return [() => calculateOffer({ ...rules, remaining, rng: seededRng(1) }), ...questions]
    .map(answerOrCode)
    .filter((answer) => answer !== false);
}

/** Figures on the late calls of the first game. Forecasts and fits may change, and are left out. */
function episodeFigures({ advise, calculateOffer, callsOf, estimateRiskAversion }, rules, views) {
  const end = views.find(({ phase }) => phase === 'over');
  const calls = callsOf(end).filter(({ remaining }) => remaining.length < 9);
  const utility = { riskAversion: -1, wealth: 100 };
  return calls
    .slice(0, 2)
    .flatMap((call) => [
      () => estimateRiskAversion({ ...rules, calls: [call], wealth: 1000 }).indifference[0],
      () => advise({ ...rules, ...call, utility }).breakEven,
      () => calculateOffer({ ...rules, ...call, counter: call.offer + 1, rng: () => 0.5 }),
    ])
    .map(answerOrCode);
}

const detailsOf = (error) => error && [error.code, error.field, error.reason];

/** The `field` and the `reason` of each error that `actionCodes` and `optionCodes` have. */
function errorFields(entry, game, rules, states) {
  const ofActions = states
    .slice(0, 12)
    .flatMap((state) =>
      ACTIONS.map((action) => game.check(state, action, game.view(state).turn ?? 'player')),
    );
  const ofOptions = NONSENSE.map((options) => {
    try {
      return void entry.simulate({ ...rules, ...options, trials: 1 });
    } catch (error) {
      return error;
    }
  });
  return [...ofActions, ...ofOptions].map(detailsOf);
}

/** Paired differences, merged from two shards too, and the tally of some finished views. */
function summaries(entry, rules, { named }, views) {
  const baseline = Object.keys(named)[0];
  // A strategy's twin never differs from it.
  const options = { ...rules, seed: 3, strategies: { ...named, twin: named[baseline] }, baseline };
  const shards = [0, 120].map((firstTrial) =>
    entry.simulate({ ...options, trials: 120, firstTrial }),
  );
  const comparisonOf = ({ trials, strategies, differences }) => {
    const { min = null, max = null } = strategies[baseline];
    return { trials, min, max, differences };
  };
  return {
    comparisons: [shards[0], entry.merge(shards)].map(comparisonOf),
    tally: entry.tally({ games: views.filter(({ phase }) => phase === 'over'), confidence: 0.9 }),
  };
}

/** Distributions and costs on the last five amounts, against the rules' banker and a noisy one. */
function lateGame({ advise, outcomes, solve }, rules, views) {
  const amounts = views[0].remaining.slice(-5);
  const call = { remaining: amounts.slice(1), offer: amounts.at(-2), decision: 'deal' };
  const banker = { shares: [0.7, 1.1], noise: 0.25, rounding: 'show' };
  const noisy = { ...rules, amounts, rounds: amounts.slice(2).map(() => 1), banker };
  const briefly = ({ distribution, ...figures }) => ({
    ...figures,
    rows: distribution.length,
    middleRow: distribution[distribution.length >> 1],
  });
  const costOf = (options) => answerOrCode(() => advise({ ...call, ...options }).cost);
  const scheduled = views.findLast(
    ({ phase, remaining }) => phase === 'decide' && remaining.length < 12,
  );
  const ownOffer = (offer) => scheduled && costOf({ ...rules, ...scheduled, offer });
  return {
    outcomes: [{ ...rules, ...call }, noisy, { ...noisy, strategy: { shareOfMean: 0.9 } }].map(
      (options) => answerOrCode(() => briefly(outcomes(options))),
    ),
    withNoise: solve({ ...noisy, utility: { riskAversion: 1, wealth: 1000 } }).certaintyEquivalent,
    costs: [rules, noisy].flatMap((some) =>
      ['deal', 'noDeal'].map((decision) => costOf({ ...some, decision })),
    ),
    costOfNullOffer: ownOffer(null),
    costOfOmittedOffer: ownOffer(undefined),
  };
}

/** `library` is the root entry of a release, or of the code in hand. */
export function observe(library, { game: name, rules: json }) {
  const entry = library[name];
  const rules = JSON.parse(JSON.stringify(json), (_, value) => FUNCTIONS[value] ?? value);
  const { game, states } = seededGames(entry, rules);
  const saves = states.map((state) => JSON.stringify(state));
  const views = saves.map((saved) => game.view(game.restore(saved)));
  const codeOf = (error) => error?.code ?? null;
  return {
    results: {
      saves,
      views,
      rules: game.rules(states[0]),
      moves: states.map((state) => [game.legalActions(state), game.houseView(state)]),
      actionCodes: states
        .slice(0, 40)
        .map((state) =>
          ACTIONS.map((action) => ['player', 'house'].map((by) => game.check(state, action, by))),
        )
        .flat(2)
        .map(codeOf),
      optionCodes: NONSENSE.map((options) =>
        answerOrCode(() => entry.simulate({ ...rules, ...options, trials: 1 }).trials),
      ),
      simulations: simulations(entry, rules, STRATEGIES[name]),
      fractions: name === 'montyHall' ? fractions(entry, rules, views) : null,
      slowGame: slowGame(entry, rules, name === 'montyHall' ? {} : { layout: 'unknown' }),
      calls: name === 'montyHall' ? null : views.map(entry.callsOf),
      errorFields: errorFields(entry, game, rules, states),
    },
    figures:
      name === 'montyHall'
        ? []
        : [...worths(entry, rules, views), ...episodeFigures(entry, rules, views)],
    // Like `figures`, these are compared with a margin.
    details: {
      ...summaries(entry, rules, STRATEGIES[name], views),
      ...(name === 'dealOrNoDeal' && lateGame(entry, rules, views)),
    },
  };
}

/** `value` with its keys in order, and with only the fields whose path `isKnown`. */
export function project(value, path, isKnown) {
  if (Array.isArray(value)) return value.map((item) => project(item, path, isKnown));
  if (typeof value !== 'object' || value === null) return value;
  // The names of strategies are the caller's own, and no fields.
  const isByName = path.endsWith('.tallies');
  const entries = Object.keys(value)
    .sort()
    .map((key) => [key, `${path}.${isByName ? '*' : key}`])
    .filter(([, inner]) => isKnown(inner))
    .map(([key, inner]) => [key, project(value[key], inner, isKnown)]);
  return Object.fromEntries(entries);
}

/** A digest for each kind of result. Fields that a release did not have are left out. */
export function digests(game, results, isKnown) {
  const digest = (value) =>
    createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 10);
  const known = Object.entries(project(results, game, isKnown));
  return Object.fromEntries(known.map(([kind, value]) => [kind, digest(value)]));
}
