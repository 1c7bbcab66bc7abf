import { dealOrNoDeal, seededRng } from 'door-or-deal';
import fc from 'fast-check';
import { sum } from './play';

export const anySeed = fc.oneof(fc.integer(), fc.string());
export const anySeededRng = fc.integer().map(seededRng);

const anyDraw = fc.oneof(
  fc.constantFrom(0, 1 - 2 ** -53),
  fc.nat(2 ** 30 - 1).map((n) => n / 2 ** 30),
);

/** Any generator at all: a sound one, or a few draws in a cycle, so a constant one too. */
export const anyRng = fc.oneof(
  anySeededRng,
  fc.array(anyDraw, { minLength: 1 }).map((draws) => {
    let index = 0;
    return () => draws[index++ % draws.length];
  }),
);

const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const someOf = (fields, requiredKeys = []) =>
  fc.record(fields, { requiredKeys, noNullPrototype: true });

/** Up to `maxLength` rounds that open at least `least` each, and at most `most` in all. */
function anyRounds(least, most, maxLength) {
  return fc
    .array(fc.integer({ min: least, max: Math.max(least, Math.ceil(most / 2)) }), {
      minLength: 1,
      maxLength,
    })
    .map((rounds) => rounds.filter((_, index) => sum(rounds.slice(0, index + 1)) <= most));
}

// Monty Hall

const anyProbability = fc.constantFrom(0, 0.25, 1 / 3, 0.7, 1, 1);
const anyWeight = fc.constantFrom(0, 0.5, 1, 2, 3);

const anyEvenHost = fc.oneof(
  fc.constantFrom('standard', 'ignorant', 'hell', 'angelic'),
  someOf({ informed: fc.boolean(), offerIfRight: anyProbability, offerIfWrong: anyProbability }),
);

/** Tosses a loaded coin between the lowest and the highest doors, prizes or not, or makes no offer. */
function moodyHost({ others, toOpen, prizeDoors, held }) {
  return [
    { type: 'open', doors: others.slice(0, toOpen), weight: 3 },
    { type: 'open', doors: others.toReversed().slice(0, toOpen) },
    { type: 'noOffer', weight: prizeDoors.includes(held) ? 0 : 0.5 },
  ];
}

function anyHosts(anyHost) {
  const entry = fc.record({ host: anyHost, weight: anyWeight }, { noNullPrototype: true });
  const list = fc.array(entry, { minLength: 1, maxLength: 3 });
  return fc.oneof(
    anyHost,
    anyHost,
    list.filter((hosts) => hosts.some(({ weight }) => weight > 0)),
  );
}

function anyDoorsAndRounds(maxDoors, maxRounds) {
  return fc
    .tuple(fc.integer({ min: 3, max: maxDoors }), fc.constantFrom(1, 1, 2, 3))
    .chain(([doors, wanted]) => {
      const prizes = Math.min(wanted, doors - 2);
      const most = doors - prizes - 1;
      return fc
        .oneof(anyRounds(0, most, maxRounds), fc.constant([most]))
        .map((rounds) => ({ doors, prizes, rounds }));
    });
}

/** Rules under which no door is special. */
export function anyEvenMontyRules(maxDoors = 5, maxRounds = 2) {
  return fc
    .tuple(anyDoorsAndRounds(maxDoors, maxRounds), anyHosts(anyEvenHost))
    .map(([doorsAndRounds, host]) => ({ ...doorsAndRounds, host }));
}

export function anyMontyRules({ maxDoors = 5, maxRounds = 2, functions = true } = {}) {
  return anyDoorsAndRounds(maxDoors, maxRounds).chain((doorsAndRounds) => {
    const weights = listOf(anyWeight, doorsAndRounds.doors);
    const hosts = [anyEvenHost, fc.constant('crawl')];
    if (functions) hosts.push(fc.constant(moodyHost));
    if (Math.max(...doorsAndRounds.rounds) <= 1) {
      hosts.push(someOf({ informed: fc.boolean(), prefers: weights }, ['prefers']));
    }
    const prior = doorsAndRounds.prizes === 1 ? { prior: weights.filter((w) => sum(w) > 0) } : {};
    return someOf({ host: anyHosts(fc.oneof(...hosts)), ...prior }, ['host']).map((rest) => ({
      ...doorsAndRounds,
      ...rest,
    }));
  });
}

export const MONTY_NAMES = ['stay', 'switch', 'switchLast', 'random'];

export const anyMontyStrategy = fc.constantFrom(
  ...MONTY_NAMES,
  ({ others, held }) => (held % 2 ? { type: 'stay' } : { type: 'switch', door: others.at(-1) }),
  ({ others }) => [
    { type: 'stay', weight: 0.5 },
    { type: 'switch', door: others[0] },
  ],
);

// Deal or No Deal

export const anyAmount = fc.oneof(
  fc.constantFrom(0, 0.01, 0.1, 1, 5, 100, 1e6),
  fc.integer({ min: 1, max: 1e7 }).map((cents) => cents / 100),
);

const anyPrize = fc.oneof(
  { arbitrary: anyAmount, weight: 5 },
  {
    arbitrary: fc.record({ amount: anyAmount, label: fc.constantFrom('car', 'goat', '', null) }),
    weight: 1,
  },
);

const anyNamedPrize = fc.record({
  amount: fc.integer({ min: 1, max: 12 }),
  label: fc.constantFrom('car', 'goat', 'kite'),
});

const anyShare = fc.integer({ min: 0, max: 150 }).map((percent) => percent / 100);

/** With `onABoard`, a style may adjust the default banker or round to prizes, and so needs a board. */
export function anyStyle({ noise = false, show = false, onABoard = false } = {}) {
  return fc.oneof(
    fc.constantFrom('classic', 'us', 'uk', 'nl', 'de', 'fair', ...(show ? ['it'] : [])),
    someOf(
      {
        generosity: fc.constantFrom(0.7, 1, 1.2),
        power: fc.constantFrom(0.1, 0.5, 1, 1.7, 2, 10),
        shares: fc.oneof(anyShare, fc.array(anyShare, { minLength: 1, maxLength: 5 })),
        rounding: fc.constantFrom(
          'cents',
          'whole',
          'show',
          ...(show ? [0.05, 5] : []),
          ...(onABoard ? ['prize'] : []),
        ),
        noise: noise ? fc.constantFrom(0, 0.3) : fc.constant(0),
      },
      onABoard ? [] : ['shares'],
    ),
  );
}

/** Turns on the remaining amounts and the round alone, so it can be solved. */
function gruffBanker({ remaining, mean, round }) {
  if ((Math.floor(mean) + round) % 3 === 0) return null;
  return round === 2 ? { amount: remaining.at(-1) * 1.25, label: 'a boat' } : mean * 0.9;
}

function wildBanker({ mean, offers }, rng) {
  return rng() < 0.2 ? null : (mean + (offers.at(-1)?.amount ?? 0)) * rng();
}

/** Where swaps are on, a function banker offers one whenever three cases or six are left. */
function withSwaps(rules) {
  const { banker, swapOffers } = rules;
  if (typeof banker !== 'function' || !swapOffers) return rules;
  const swapper = (table, rng) => (table.remaining.length % 3 === 0 ? 'swap' : banker(table, rng));
  return { ...rules, banker: swapper };
}

/** Rules that may pass for a spread edition must not adjust a banker, so they name the fair one's share. */
function withOwnShares(rules) {
  const { banker } = rules;
  const looksSpread = 'swap' in rules && 'playOn' in rules;
  return looksSpread && typeof banker === 'object'
    ? { ...rules, banker: { shares: 1, ...banker } }
    : rules;
}

const ANY_SHOW_RULES = {
  swapOffers: fc.constantFrom(true, true, 0.6, 1, 0, false),
  counterOffers: fc.constantFrom(1, 2, 1000, 0),
};

/** `exact` leaves out the bankers who have no exact answer; `show` adds swaps and counter-offers. */
export function anyDealRules({
  minCases = 3,
  maxCases = 8,
  exact = false,
  functions = true,
  show = false,
} = {}) {
  const style = anyStyle({ noise: !exact, show, onABoard: true });
  const own = fc.constantFrom(gruffBanker, exact ? gruffBanker : wildBanker);
  return fc.integer({ min: minCases, max: maxCases }).chain((cases) =>
    someOf(
      {
        amounts: fc.oneof(
          { arbitrary: listOf(anyPrize, cases), weight: 5 },
          listOf(anyNamedPrize, cases),
        ),
        banker: functions ? fc.oneof(style, style, own) : style,
        rounds: anyRounds(1, cases - 2, 6),
        swap: fc.boolean(),
        playOn: fc.boolean(),
        currency: fc.constantFrom('EUR', 'XXX'),
        ...(show && ANY_SHOW_RULES),
      },
      ['amounts', 'banker'],
    )
      .map(withSwaps)
      .map(withOwnShares),
  );
}

/**
 * A noisy banker on a board of up to `steps` steps of the rounding, so that a test can list every offer.
 * Shares are often so low or so high that offers are clamped.
 */
export function anyNoisyRules({ steps = 1500, maxCases = 6 } = {}) {
  const roundings = [
    ['cents', 0.01],
    ['whole', 1],
    ['show', 0.01],
    ['show', 30],
    [0.05, 0.05],
    [5, 5],
    ['prize', 1],
  ];
  const anyWideShare = fc.oneof(anyShare, anyShare, fc.constantFrom(0.05, 3));
  return fc
    .tuple(
      fc.constantFrom(...roundings),
      fc.integer({ min: 3, max: maxCases }),
      fc.constantFrom(20, steps),
    )
    .chain(([[rounding, step], cases, most]) => {
      // Half of the amounts lie between two steps.
      const anyHalfSteps = fc.oneof(
        fc.nat(8),
        fc.nat(2 * most),
        fc.integer({ min: most, max: 2 * most }),
      );
      const banker = someOf(
        {
          power: fc.constantFrom(0.5, 1, 1.7, 2),
          shares: fc.oneof(anyWideShare, listOf(anyWideShare, 2)),
          noise: fc.constantFrom(0.001, 0.1, 0.2, 0.5, 0.9),
          rounding: fc.constant(rounding),
        },
        ['noise', 'rounding'],
      );
      return someOf(
        {
          amounts: listOf(
            anyHalfSteps.map((half) => Number(((half * step) / 2).toFixed(3))),
            cases,
          ),
          banker,
          rounds: anyRounds(1, cases - 2, 4),
          swapOffers: ANY_SHOW_RULES.swapOffers,
        },
        ['amounts', 'banker'],
      );
    });
}

export const anyThreshold = fc.oneof(
  fc.constantFrom('noDeal', 'firstOffer', 'lastOffer'),
  someOf({
    fromRound: fc.integer({ min: 1, max: 5 }),
    atLeast: anyAmount,
    shareOfMean: anyShare,
  }).filter((threshold) => Object.keys(threshold).length > 0),
);

/** A generated strategy that suits generated rules: a `fromRound` past their last round becomes that round. */
export function suited(strategy, rules) {
  if (!strategy?.fromRound) return strategy;
  const game = dealOrNoDeal.createGame(rules);
  return {
    ...strategy,
    fromRound: Math.min(strategy.fromRound, game.view(game.start()).roundCount),
  };
}

export const allSuited = (strategies, rules) =>
  Object.fromEntries(Object.entries(strategies).map(([name, it]) => [name, suited(it, rules)]));

export const anyDealStrategy = fc.oneof(
  anyThreshold,
  fc.constantFrom(
    ({ offer, remaining }) => ({ type: offer > remaining[1] ? 'deal' : 'noDeal' }),
    ({ round }) => [
      { type: 'deal', weight: round },
      { type: 'noDeal', weight: 3 },
    ],
  ),
);

export const anyUtility = fc.oneof(
  fc.constant(undefined),
  fc.record({
    riskAversion: fc.constantFrom(0, 0.5, 1, 2, 3),
    wealth: fc.constantFrom(10, 1000, 1e6),
  }),
  fc.constant(Math.sqrt),
);

export const amountsOf = ({ amounts }) =>
  amounts.map((prize) => prize.amount ?? prize).sort((a, b) => a - b);
