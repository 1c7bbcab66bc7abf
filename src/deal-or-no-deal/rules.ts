import { invalidOption, mustBe } from '../core/errors';
import { FUNCTION_MARK } from '../core/json';
import {
  type Fields,
  keysOf,
  MAX_ITEMS,
  readBoolean,
  readCount,
  readInteger,
  readList,
  readOptions,
  readName,
  type Hints,
} from '../core/options';
import { total } from '../core/statistics';
import { type Banker, type BankerFunction, readBanker, type ResolvedBanker } from './bankers';
import { type Edition, type EditionName, editionNames, editions } from './editions';
import { comparePrizes, type Prize, readPrize } from './prizes';
import { type BankerStyle, isAdjustment } from './styles';

/**
 * The rules of a Deal or No Deal game. Every function of this game takes them.
 *
 * @see docs/deal-or-no-deal.md
 * @see docs/whole-show.md
 * @example
 * ```ts
 * import { createGame, type Rules } from 'door-or-deal/deal-or-no-deal';
 *
 * const raffle: Rules = {
 *   amounts: [0, 1, 5, 20, 50, { amount: 200, label: 'a bicycle' }],
 *   rounds: [2, 1, 1],
 *   banker: { shares: [0.5, 0.9] },
 *   currency: 'EUR',
 * };
 * const game = createGame(raffle);
 * ```
 */
export interface Rules {
  /**
   * The edition to start from; the other fields override it.
   * @defaultValue 'us', unless `amounts` is given
   */
  edition?: EditionName | undefined;
  /**
   * The board: 3 to 1,000 prizes, each 0 or at least 1e-6, in any order; repeats are allowed. To get
   * the default, leave the key out: `undefined`, as from a failed look-up, is rejected.
   * @defaultValue the edition's
   */
  amounts?: readonly Prize[];
  /**
   * How many cases are opened before each call: each at least 1, and in sum at most cases − 2.
   * @defaultValue the edition's, if it has as many cases as the board; else each round opens a
   * quarter, rounded up, of the cases still to open before the last two
   */
  rounds?: readonly number[] | undefined;
  /**
   * Who makes the offers. A style with neither `shares` nor `power`, such as `{ generosity: 0.7 }`,
   * adjusts the default banker.
   * @defaultValue the edition's; `'fair'` for a board of your own
   */
  banker?: Banker | undefined;
  /**
   * Whether the player may swap cases after declining the last offer.
   * @defaultValue the edition's; else `false`
   */
  swap?: boolean | undefined;
  /**
   * Whether the game goes on after a deal, to show what would have been offered.
   * @defaultValue false
   */
  playOn?: boolean | undefined;
  /**
   * The currency's ISO 4217 code, for display. With `'XXX'`, for points or ranks, offers are by default
   * prizes if every prize has a label, or else whole if every amount is.
   * @defaultValue the edition's; else `'USD'`
   */
  currency?: string | undefined;
  /**
   * Lets the banker offer a swap of cases in place of money. A number is the probability, at each
   * call, that a named or styled banker does so. `true` means 1/3, about the Italian show's, and 0 is off.
   * @defaultValue false
   */
  swapOffers?: boolean | number | undefined;
  /** How many counter-offers the player has in a game, up to 1,000. @defaultValue 0 */
  counterOffers?: number | undefined;
}

/** A game's own rules, with every default filled in. They need no `edition`, and have none. */
export interface FullRules extends Rules {
  /** The board, ascending. */
  amounts: readonly Prize[];
  /** How many cases are opened before each call. */
  rounds: readonly number[];
  /** Who makes the offers. A name has become its style. */
  banker: BankerStyle | BankerFunction;
  /** Whether the player may swap cases after declining the last offer. */
  swap: boolean;
  /** Whether the game goes on after a deal. */
  playOn: boolean;
  /** The ISO 4217 code of the currency. */
  currency: string;
  /** The probability that a style offers a swap, or `false` if no banker may. */
  swapOffers: boolean | number;
  /** How many counter-offers the player has in a game. */
  counterOffers: number;
}

/** Every rule is required here, so a rule that is added to `Rules` must be read and handled. */
export interface ResolvedRules extends Readonly<Required<Omit<FullRules, 'edition'>>> {
  readonly banker: ResolvedBanker;
  readonly swapOffers: false | number;
}

export const RULE_KEYS = /* @__PURE__ */ keysOf<Rules>({
  edition: true,
  amounts: true,
  rounds: true,
  banker: true,
  swap: true,
  playOn: true,
  currency: true,
  swapOffers: true,
  counterOffers: true,
});

/** For keys that are easily taken for rules. */
export const RULE_HINTS: Hints = [
  [/^(generosity|power|shares|noise|rounding)$/, 'use banker: { $& }'],
  [/^layout$/, 'use game.start({ layout })'],
];

/** A public function's one argument: the rules, its `own` options, and perhaps `ignored` keys and more `hints`. */
export function readRuleOptions(
  given: unknown,
  own: string[],
  ignored?: string[],
  hints: Hints = [],
): Fields {
  return readOptions(given, [...RULE_KEYS, ...own], ignored, [...RULE_HINTS, ...hints]);
}

export function readRules(options: Fields): ResolvedRules {
  const edition = readEdition(options);
  const {
    swap = edition?.swap ?? false,
    playOn = false,
    currency: givenCurrency = edition?.currency ?? 'USD',
    swapOffers = false,
    counterOffers = 0,
  } = options;
  const amounts =
    edition && !('amounts' in options) ? [...edition.amounts] : readBoard(options.amounts);
  const hasBoard = options.edition !== undefined || 'amounts' in options;
  const currency = readCurrency(givenCurrency);
  const rounds = readRounds(options.rounds, amounts.length, edition);
  const banker = readBanker(options.banker, edition, hasBoard ? amounts : null, currency);
  if (!edition) rejectLostBanker(options);
  return {
    amounts,
    rounds,
    banker,
    swap: readBoolean('swap', swap),
    playOn: readBoolean('playOn', playOn),
    currency,
    swapOffers: readSwapOffers(swapOffers),
    counterOffers: readCount('counterOffers', counterOffers, 0, MAX_ITEMS),
  };
}

export function readSavedRules(saved: Fields, { banker }: ResolvedRules): ResolvedRules {
  if (saved.banker !== FUNCTION_MARK) return readRules(saved);
  if (typeof banker === 'function') return readRules({ ...saved, banker });
  throw mustBe("this machine's banker", "a function, as the saved game's was", banker);
}

/** How many cases are left at each call, the player's own included. */
export function casesLeft({ amounts, rounds }: ResolvedRules): number[] {
  let left = amounts.length;
  return rounds.map((opened) => (left -= opened));
}

/** A call of the schedule, with how many cases are left at it. */
export interface ScheduledCall {
  readonly round: number;
  readonly size: number;
}

/** The calls that are still to come when `left` cases remain: those that leave fewer, in order. */
export function callsToCome(rules: ResolvedRules, left: number): ScheduledCall[] {
  return casesLeft(rules)
    .map((size, index) => ({ round: index + 1, size }))
    .filter(({ size }) => size < left);
}

/**
 * The probability of a swap offer at each call. It is 0 for a function banker, who decides for
 * himself.
 */
export function swapProbability({ banker, swapOffers }: ResolvedRules): number {
  return typeof banker === 'function' ? 0 : swapOffers || 0;
}

export function readCurrency(given: unknown): string {
  if (typeof given === 'string' && /^[A-Z]{3}$/.test(given)) return given;
  throw mustBe('currency', 'an ISO 4217 code such as "USD", or "XXX" for points or ranks', given);
}

function readSwapOffers(given: unknown): false | number {
  if (typeof given === 'boolean') return given && 1 / 3;
  if (typeof given === 'number' && given >= 0 && given <= 1) return given || false;
  throw mustBe('swapOffers', 'true, false or a probability from 0 to 1', given);
}

/** Rules that were spread from an edition or a game no longer say whom a style should adjust. */
function rejectLostBanker({ banker, rounds, swap, playOn, currency }: Fields): void {
  if (!isAdjustment(banker) || [rounds, swap, playOn, currency].includes(undefined)) return;
  throw invalidOption(
    'banker',
    `this style replaces the banker of the rules; use banker: { ${['...rules.banker', ...Object.keys(banker as Fields)].join(', ')} }, or add shares: 1 for the fair banker`,
  );
}

function readEdition({ edition, amounts }: Fields): Edition | null {
  if (edition !== undefined) return editions[readName('edition', edition, editionNames())];
  return amounts === undefined ? editions.us : null;
}

function readBoard(given: unknown): Prize[] {
  if (given === undefined) {
    throw invalidOption(
      'amounts',
      "amounts is undefined; give a list of prizes, or leave the key out for the edition's board",
    );
  }
  const prizes = readList('amounts', given, (field, prize) => readPrize(field, prize), 3);
  return prizes.sort(comparePrizes);
}

function readRounds(given: unknown, cases: number, edition: Edition | null): number[] {
  const most = cases - 2;
  if (given === undefined) {
    return edition?.amounts.length === cases ? [...edition.rounds] : quarters(most);
  }
  const rounds = readList('rounds', given, (field, count) => readInteger(field, count, 1));
  if (total(rounds) <= most) return rounds;
  throw invalidOption(
    'rounds',
    `rounds open ${total(rounds)} cases, but ${cases} cases allow at most ${most}`,
    'rounds open too many cases',
  );
}

function quarters(toOpen: number): number[] {
  const first = Math.ceil(toOpen / 4);
  return toOpen > 0 ? [first, ...quarters(toOpen - first)] : [];
}
