// What the conformance suite needs to know about each game.

import { dealOrNoDeal, montyHall } from 'door-or-deal';
import fc from 'fast-check';
import { anyAmount, anyDealRules, anyMontyRules, anyRng } from '../support/arbitraries';
import { walk } from '../support/play';

const anyNumber = fc.integer({ min: -1, max: 10 });
const withType = (types, fields) =>
  fc.record({ type: fc.constantFrom(...types), ...fields }, { requiredKeys: ['type'] });

const shuffled = (items, rng) =>
  items
    .map((item) => [rng(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

const DEAL_ACTIONS = ['pick', 'open', 'deal', 'noDeal', 'keep', 'swap'];
const REAL_CASES = { layout: 'unknown' };

const DEAL = {
  name: 'Deal or No Deal',
  entry: dealOrNoDeal,
  anyRules: fc.oneof(anyDealRules(), anyDealRules(), fc.constant({ edition: 'us' })),
  anySetup: fc.constant({}),
  anyPlayerAction: withType(DEAL_ACTIONS, {
    caseNumber: anyNumber,
  }),
  anyHouseAction: withType(['offer', 'noOffer'], { amount: anyNumber, label: fc.string() }),
  otherRules: ({ banker }) => ({
    edition: 'uk',
    banker: typeof banker === 'function' ? banker : 'nl',
  }),
  otherSetup({ cases, board }, _, rng) {
    const hidden = shuffled(
      board.filter(({ inPlay }) => inPlay),
      rng,
    );
    const prizes = cases.map((shown) => (shown.open ? shown : hidden.pop()));
    return { layout: prizes.map(({ amount, label }) => ({ amount, label })) };
  },
};

const GAMES = [
  {
    name: 'Monty Hall',
    entry: montyHall,
    anyRules: anyMontyRules({ maxDoors: 8, maxRounds: 3 }),
    anySetup: fc.constant({}),
    anyPlayerAction: withType(['pick', 'stay', 'switch'], { door: anyNumber }),
    anyHouseAction: withType(['open', 'noOffer'], { doors: fc.array(anyNumber, { maxLength: 3 }) }),
    /** Other rules, with the same functions in the same places. */
    otherRules: ({ host }) => ({ doors: 11, host: keepFunctions(host) }),
    /** A setup that agrees with all that the view shows, and otherwise differs. */
    otherSetup({ doors }, { prizes, prior }, rng) {
      const shown = doors.filter(({ prize }) => prize).map(({ number }) => number);
      const possible = doors.filter(({ open, number }) => !open && prior?.[number - 1] !== 0);
      const hidden = shuffled(possible, rng).slice(0, prizes - shown.length);
      return { prizeDoors: [...shown, ...hidden.map(({ number }) => number)] };
    },
  },
  DEAL,
  {
    ...DEAL,
    name: 'Deal or No Deal, the whole show',
    anyRules: fc.oneof(
      { arbitrary: anyDealRules({ show: true }), weight: 6 },
      fc.constantFrom({ edition: 'it', swapOffers: true }, { edition: 'us', counterOffers: 1 }),
    ),
    anySetup: fc.constantFrom({}, REAL_CASES),
    anyPlayerAction: withType([...DEAL_ACTIONS, 'counter'], {
      caseNumber: anyNumber,
      amount: anyAmount,
    }),
    anyHouseAction: withType(
      ['offer', 'noOffer', 'offerSwap', 'acceptCounter', 'rejectCounter', 'reveal'],
      { amount: anyAmount, label: fc.constantFrom(null, 'car') },
    ),
    otherSetup: (view, rules, rng, setup) =>
      setup === REAL_CASES ? setup : DEAL.otherSetup(view, rules, rng),
  },
];

function keepFunctions(host) {
  if (Array.isArray(host)) return host.map((entry) => ({ host: keepFunctions(entry.host) }));
  return typeof host === 'function' ? host : 'hell';
}

export const games = GAMES.map((subject) => ({
  ...subject,
  anyAction: fc.oneof(subject.anyPlayerAction, subject.anyHouseAction),
  /** A whole game under generated rules, and one state of it. */
  anyPlay: fc
    .tuple(subject.anyRules, subject.anySetup, anyRng, fc.nat())
    .map(([rules, setup, rng, choice]) => {
      const game = subject.entry.createGame({ ...rules, rng });
      const states = walk(game, rng, game.start(setup));
      return { rules, setup, rng, game, states, state: states[choice % states.length] };
    }),
}));

/** The path to every value inside `json`. */
export function pathsIn(json) {
  if (typeof json !== 'object' || json === null) return [];
  return Object.entries(json).flatMap(([key, value]) => [
    [key],
    ...pathsIn(value).map((path) => [key, ...path]),
  ]);
}

/** A copy of `data` with the value at `path` replaced. Functions are kept. */
export function replaced(data, [key, ...rest], value) {
  const copy = Array.isArray(data) ? [...data] : { ...data };
  copy[key] = rest.length > 0 ? replaced(data[key], rest, value) : value;
  return copy;
}
