import type { Choice } from '../core/choice';
import { mustBe } from '../core/errors';
import { isRecord, keysOf, readBoolean, readFields, readName, readNumber } from '../core/options';
import { readDoorWeights } from './doors';
import type { HouseAction, Move } from './moves';

/** What the host knows on his turn. It shows the prizes, so it is not for the player. */
export interface HouseView {
  /** How many doors there are. */
  doorCount: number;
  /** Where the prizes are, ascending. */
  prizeDoors: number[];
  /** The player's door. */
  held: number;
  /** The doors that the host may open: closed and not held, ascending. */
  others: number[];
  /** How many doors the host must open in this round, if he makes an offer. */
  toOpen: number;
  /** The current round, from 1. */
  round: number;
  /** How many rounds the rules have. */
  roundCount: number;
  /** Every move so far. */
  history: Move[];
}

/**
 * The well-known hosts.
 *
 * | name | what he does |
 * | --- | --- |
 * | `standard` | opens goats, uniformly at random: the style `{}` |
 * | `ignorant` | opens any doors, and may show the prize (Monty Fall): `{ informed: false }` |
 * | `crawl` | opens the lowest-numbered goats |
 * | `hell` | offers a switch only when the player holds a prize: `{ offerIfWrong: 0 }` |
 * | `angelic` | offers a switch only when the player holds a goat: `{ offerIfRight: 0 }` |
 */
export type HostName = 'standard' | 'ignorant' | 'crawl' | 'hell' | 'angelic';

/** A host as plain data, which can be saved as JSON or posted to a worker. */
export interface HostStyle {
  /** Whether the host knows where the prizes are, and so never shows one. @defaultValue true */
  informed?: boolean | undefined;
  /** The probability of an offer, in each round, when the held door has a prize. @defaultValue 1 */
  offerIfRight?: number | undefined;
  /**
   * The probability of an offer, in each round, when the held door has no prize.
   * @defaultValue 1
   */
  offerIfWrong?: number | undefined;
  /**
   * A weight for each door, by which the host chooses the one to open; only for rounds of at most
   * one door. If all the doors that he may open have weight 0, he chooses uniformly.
   * @defaultValue uniform
   */
  prefers?: readonly number[] | undefined;
}

/**
 * A host of your own: a synchronous function that returns one action or a weighted choice.
 *
 * @see docs/monty-hall.md#your-own-host-or-strategy
 * @example
 * ```ts
 * import { evaluate, type HostFunction } from 'door-or-deal/monty-hall';
 *
 * const highestGoats: HostFunction = ({ others, prizeDoors, toOpen }) => ({
 *   type: 'open',
 *   doors: others.filter((door) => !prizeDoors.includes(door)).reverse().slice(0, toOpen),
 * });
 * evaluate({ host: highestGoats, strategy: 'switch' }).win.fraction; // '2/3'
 * ```
 */
export type HostFunction = (view: HouseView) => Choice<HouseAction>;

/**
 * Who opens the doors: a name, a style or a function.
 *
 * @see docs/monty-hall.md#the-well-known-variants
 */
export type Host = HostName | HostStyle | HostFunction;

export interface ResolvedStyle {
  readonly informed: boolean;
  readonly offerIfRight: number;
  readonly offerIfWrong: number;
  readonly prefers?: readonly number[];
}

export type ResolvedHost = ResolvedStyle | 'crawl' | HostFunction;

/** The rules that a host's style must fit. */
export interface DoorsAndRounds {
  readonly doors: number;
  readonly rounds: readonly number[];
}

const NAMED_HOSTS: Record<HostName, HostStyle | 'crawl'> = {
  standard: {},
  ignorant: { informed: false },
  crawl: 'crawl',
  hell: { offerIfWrong: 0 },
  angelic: { offerIfRight: 0 },
};

const STYLE_KEYS = /* @__PURE__ */ keysOf<HostStyle>({
  informed: true,
  offerIfRight: true,
  offerIfWrong: true,
  prefers: true,
});

export function readHost(
  field: string,
  given: unknown,
  doorsAndRounds: DoorsAndRounds,
): ResolvedHost {
  if (typeof given === 'function') return given as HostFunction;
  const names = Object.keys(NAMED_HOSTS) as HostName[];
  const style = isRecord(given)
    ? given
    : NAMED_HOSTS[readName(field, given, names, ['a style', 'a function'])];
  return style === 'crawl' ? style : readStyle(field, style, doorsAndRounds);
}

function readStyle(
  field: string,
  given: unknown,
  { doors, rounds }: DoorsAndRounds,
): ResolvedStyle {
  const {
    informed = true,
    offerIfRight = 1,
    offerIfWrong = 1,
    prefers,
  } = readFields(field, given, STYLE_KEYS);
  const style = {
    informed: readBoolean(`${field}.informed`, informed),
    offerIfRight: readNumber(`${field}.offerIfRight`, offerIfRight, 0, 1),
    offerIfWrong: readNumber(`${field}.offerIfWrong`, offerIfWrong, 0, 1),
  };
  if (prefers === undefined) return style;
  const most = Math.max(...rounds);
  if (most > 1)
    throw mustBe(
      `with ${field}.prefers, each of rounds`,
      '0 or 1',
      most,
      'INVALID_OPTIONS',
      'rounds',
    );
  return { ...style, prefers: readDoorWeights(`${field}.prefers`, prefers, doors) };
}
