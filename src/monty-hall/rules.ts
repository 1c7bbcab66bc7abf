import { invalidOption, mustBe } from '../core/errors';
import { FUNCTION_MARK } from '../core/json';
import {
  type Fields,
  isRecord,
  keysOf,
  readCount,
  readFields,
  readInteger,
  readList,
  readOptions,
  readWeight,
  requireSomeWeight,
  tooLarge,
  type Hints,
} from '../core/options';
import { total } from '../core/statistics';
import { readDoorWeights } from './doors';
import { type Host, readHost, type ResolvedHost, type DoorsAndRounds } from './hosts';

/**
 * The rules of a Monty Hall variant. Every function of this game takes them.
 *
 * @see docs/monty-hall.md#the-rules
 * @example
 * ```ts
 * import { evaluate, type Rules } from 'door-or-deal/monty-hall';
 *
 * const rules: Rules = { doors: 5, rounds: [1, 1, 1] };
 * evaluate({ ...rules, strategy: 'switchLast' }).win.fraction; // '4/5'
 * ```
 */
export interface Rules {
  /** How many doors there are, from 3 to 1,000,000. @defaultValue 3 */
  doors?: number | undefined;
  /** How many doors hide a prize: at most `doors − 2`. @defaultValue 1 */
  prizes?: number | undefined;
  /**
   * Each door's relative probability of hiding the prize; for one prize only.
   * @defaultValue uniform
   */
  prior?: readonly number[] | undefined;
  /**
   * How many doors the host opens before each offer; 0 is allowed. The sum is at most
   * `doors − prizes − 1`.
   * @defaultValue one round that opens that many
   */
  rounds?: readonly number[] | undefined;
  /** The host, or a list from which one is drawn in secret for each game. @defaultValue 'standard' */
  host?: Host | readonly WeightedHost[] | undefined;
}

/** One of several hosts who may be running the game. */
export interface WeightedHost {
  /** The host. */
  host: Host;
  /** The host's relative probability of being drawn. @defaultValue 1 */
  weight?: number | undefined;
}

export interface Candidate {
  readonly host: ResolvedHost;
  readonly weight: number;
}

/** A game's own rules, with every default filled in. There is a `prior` only if one was given. */
export interface FullRules extends Rules {
  /** How many doors there are. */
  doors: number;
  /** How many doors hide a prize. */
  prizes: number;
  /** How many doors the host opens before each offer. */
  rounds: readonly number[];
  /** The host, or the list from which the host was drawn. */
  host: Host | readonly WeightedHost[];
}

/** Every rule is required here, so a rule that is added to `Rules` must be read and handled. */
export interface ResolvedRules extends Readonly<Required<Omit<FullRules, 'prior'>>> {
  readonly prior?: readonly number[];
  /** A list has two hosts or more. */
  readonly host: ResolvedHost | Candidate[];
}

export const RULE_KEYS = /* @__PURE__ */ keysOf<Rules>({
  doors: true,
  prizes: true,
  prior: true,
  rounds: true,
  host: true,
});

/** For keys that are easily taken for rules. */
export const RULE_HINTS: Hints = [
  [/^(informed|offerIf(Right|Wrong)|prefers)$/, 'use host: { $& }'],
  [/^(layout|prizeDoors)$/, 'use game.start({ prizeDoors })'],
];

/** A public function's one argument: the rules, its `own` options, and perhaps `ignored` keys. */
export function readRuleOptions(given: unknown, own: string[], ignored?: string[]): Fields {
  return readOptions(given, [...RULE_KEYS, ...own], ignored, RULE_HINTS);
}

export const MAX_DOORS = 1_000_000;
/** The limit on doors × rounds, and on doors × hosts. */
const MAX_PRODUCT = 10_000_000;

/**
 * Reads the rules among `options`. A saved game has only a placeholder where its host was a
 * function, so it takes that function from `own`, the rules of the machine that loads it.
 */
export function readRules(options: Fields, own?: ResolvedRules): ResolvedRules {
  const { doors: givenDoors = 3, prizes: givenPrizes = 1, host = 'standard', prior } = options;
  const doors = readCount('doors', givenDoors, 3, MAX_DOORS);
  const prizes = readPrizes(givenPrizes, doors);
  const rounds = readRounds(options.rounds, doors, prizes);
  const rules = { doors, prizes, rounds, host: readHosts(host, { doors, rounds }, own) };
  if (prior === undefined) return rules;
  if (prizes > 1) throw mustBe('prizes', '1 where there is a prior', prizes);
  const weights = readDoorWeights('prior', prior, doors);
  requireSomeWeight('prior', weights);
  return { ...rules, prior: weights };
}

/** The first door of a simulated or evaluated game; `null` if it is drawn. */
export function readPick(given: unknown, { doors }: ResolvedRules): number | null {
  return given === undefined ? null : readInteger('pick', given, 1, doors);
}

export function candidates({ host }: ResolvedRules): Candidate[] {
  return Array.isArray(host) ? host : [{ host, weight: 1 }];
}

function readPrizes(given: unknown, doors: number): number {
  if (typeof given === 'number') return readInteger('prizes', given, 1, doors - 2);
  const count = 'a count of the doors that hide one (your app names what is behind prizeDoors)';
  throw mustBe('prizes', count, given);
}

function readRounds(given: unknown, doors: number, prizes: number): number[] {
  const most = doors - prizes - 1;
  if (given === undefined) return [most];
  const rounds = readList('rounds', given, (field, count) => readInteger(field, count, 0));
  requireProduct('rounds', doors * rounds.length);
  if (total(rounds) <= most) return rounds;
  const layout = `${doors} doors and ${prizes} ${prizes > 1 ? 'prizes' : 'prize'}`;
  throw invalidOption(
    'rounds',
    `rounds open ${total(rounds)} doors, but ${layout} allow at most ${most}`,
    'rounds open too many doors',
  );
}

function requireProduct(what: string, product: number): void {
  if (product > MAX_PRODUCT) throw tooLarge(`doors × ${what}`, MAX_PRODUCT, product, null);
}

function readHosts(
  given: unknown,
  doorsAndRounds: DoorsAndRounds,
  own?: ResolvedRules,
): ResolvedRules['host'] {
  function read(field: string, host: unknown, index: number): ResolvedHost {
    if (!own || host !== FUNCTION_MARK) return readHost(field, host, doorsAndRounds);
    const ownHost = candidates(own)[index]?.host;
    if (typeof ownHost === 'function') return ownHost;
    throw mustBe(`this machine's ${field}`, "a function, as the saved game's was", ownHost);
  }

  if (!Array.isArray(given)) return read('host', given, 0);
  requireProduct('hosts', doorsAndRounds.doors * given.length);
  const hosts = readList('host', given, (field, entry, index) => {
    if (!isRecord(entry)) throw mustBe(field, 'an object such as { "host": "hell" }', entry);
    const { host, weight = 1 } = readFields(field, entry, ['host', 'weight']);
    return {
      host: read(`${field}.host`, host, index),
      weight: readWeight(`${field}.weight`, weight),
    };
  });
  requireSomeWeight(
    'host',
    hosts.map(({ weight }) => weight),
  );
  return hosts.length > 1 ? hosts : hosts[0]!.host;
}
