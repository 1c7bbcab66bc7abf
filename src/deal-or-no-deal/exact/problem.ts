import { GameError, mustBe } from '../../core/errors';
import { type Fields, tooLarge } from '../../core/options';
import { consistencyCheck } from '../../core/consistency';
import { anyValue, type Conditions, meets } from '../../core/shortcut';
import { amountOffered, makeOffer } from '../bankers';
import { amountOf } from '../prizes';
import { casesLeft, readRules, type ResolvedRules } from '../rules';
import { dealChance, type StrategyFunction } from '../strategies';
import { type HouseView, type Offer, toCall, toTable } from '../table';
import { readUtility, type Scale } from './utility';

const MAX_AMOUNTS = 28;

/** The induction restates the flow of the game, so it too must answer for every rule. */
const SOLVABLE: Conditions<ResolvedRules> = {
  amounts: anyValue,
  rounds: anyValue,
  banker: ({ banker }) => typeof banker === 'function' || banker.noise === 0,
  // Nobody knows the layout, so a swap changes no odds.
  swap: anyValue,
  playOn: anyValue,
  currency: anyValue,
  swapOffers: ({ swapOffers }) => swapOffers === false,
  counterOffers: anyValue,
};

/** A game, or the rest of one, that can be answered exactly. */
export interface Problem {
  readonly rules: ResolvedRules;
  /** The amounts in play, ascending. */
  readonly amounts: readonly number[];
  readonly scale: Scale;
  readonly oracle: Oracle;
}

/** Reads the rules and the utility, for the amounts `remaining` or else the whole board. */
export function readProblem(options: Fields, remaining?: readonly number[]): Problem {
  const rules = readRules(options);
  const board = rules.amounts.map(amountOf);
  const amounts = remaining ?? board;
  if (remaining) roundWith(rules, remaining.length);
  if (amounts.length > MAX_AMOUNTS) {
    throw tooLarge('for an exact answer, the number of amounts', MAX_AMOUNTS, amounts.length);
  }
  if (!meets(rules, SOLVABLE)) {
    throw new GameError('INVALID_OPTIONS', 'for an exact answer, banker.noise must be 0');
  }
  const scale = readUtility(options.utility, amounts, Math.max(board.at(-1)!, amounts.at(-1)!));
  return { rules, amounts, scale, oracle: new Oracle(rules) };
}

/** The round whose call comes with this many amounts left. */
export function roundWith(rules: ResolvedRules, count: number): number {
  const counts = casesLeft(rules);
  if (counts.includes(count)) return counts.indexOf(count) + 1;
  const allowed = `${counts.slice(0, 12).join(', ')}${counts.length > 12 ? ', …' : ''}`;
  throw mustBe('the length of remaining', `as many as some round leaves (${allowed})`, count);
}

/**
 * Asks the banker and the strategy about one set of amounts. The induction works on sets, not on
 * the paths to them, so it refuses a function whose answer could turn on the past or on chance.
 */
export class Oracle {
  private readonly consultBanker = consistencyCheck('the banker');
  private readonly consultStrategy = consistencyCheck('the strategy');
  /** Kept, so that a function cannot get by with catching it. */
  private fault: GameError | null = null;
  private readonly offers: Offer[];
  private readonly rng = (): never => this.forbid('calls rng');

  constructor(private readonly rules: ResolvedRules) {
    const trap = (): never => this.forbid('reads from offers');
    const traps = { get: trap, has: trap, ownKeys: trap, getOwnPropertyDescriptor: trap };
    // What a function writes there is dropped.
    const drop = (): boolean => true;
    this.offers = new Proxy([], { ...traps, set: drop, defineProperty: drop });
  }

  offer(remaining: readonly number[], round: number): number | null {
    const offer = this.consultBanker(() =>
      this.watch(makeOffer(this.rules, this.table(remaining, round), this.rng)),
    );
    return amountOffered(offer);
  }

  dealChance(
    strategy: StrategyFunction,
    remaining: readonly number[],
    round: number,
    offer: number,
  ): number {
    return this.consultStrategy(() =>
      this.watch(dealChance(strategy, toCall(this.table(remaining, round), offer))),
    );
  }

  private table(remaining: readonly number[], round: number): HouseView {
    return toTable(remaining.slice(), round, this.rules.rounds.length, this.offers);
  }

  private watch<Answer>(answer: Answer): Answer {
    const { fault } = this;
    this.fault = null;
    if (fault) throw fault;
    return answer;
  }

  private forbid(deed: string): never {
    this.fault = new GameError(
      'INVALID_CALLBACK',
      `a banker or strategy that ${deed} has no exact answer; use simulate`,
    );
    throw this.fault;
  }
}
