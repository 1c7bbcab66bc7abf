import { consistencyCheck } from '../../core/consistency';
import { GameError } from '../../core/errors';
import { amountOffered, makeOffer } from '../bankers';
import { styleOffer, shareIn } from '../offer';
import { callsToCome, type ResolvedRules } from '../rules';
import { dealProbability, type StrategyFunction } from '../strategies';
import { type HouseView, type Offer, toCall, toHouseView } from '../house-view';

/**
 * Calls the banker and the strategy on one set of amounts. The solver works on sets, not on the
 * paths to them, so this rejects a function whose answer could depend on earlier offers or on randomness.
 */
export class CheckedCallbacks {
  private readonly consultBanker = consistencyCheck('the banker');
  private readonly consultStrategy = consistencyCheck('the strategy');
  /** An error is thrown again once the function returns, in case the function caught it. */
  private fault: GameError | null = null;
  /** Stands in for the earlier offers, and throws when it is read. */
  private readonly offers: Offer[];
  private readonly rng = (): never => this.forbid('calls rng');
  private readonly askBanker = (view: HouseView): ReturnType<typeof makeOffer> =>
    makeOffer(this.rules, view, this.rng);

  constructor(private readonly rules: ResolvedRules) {
    const trap = (): never => this.forbid('reads from offers');
    const traps = { get: trap, has: trap, ownKeys: trap, getOwnPropertyDescriptor: trap };
    // Writes do no harm, so they are silently dropped.
    const drop = (): boolean => true;
    this.offers = new Proxy([], { ...traps, set: drop, defineProperty: drop });
  }

  /** The banker's offer, without noise; `null` if a function makes none or offers a swap. */
  offer(remaining: readonly number[], round: number): number | null {
    const { amounts, banker, rounds } = this.rules;
    if (typeof banker !== 'function') {
      return styleOffer(banker, amounts, shareIn(banker, round, rounds.length), remaining);
    }
    return amountOffered(this.consultBanker(() => this.watch(this.askBanker, remaining, round)));
  }

  dealProbability(
    strategy: StrategyFunction,
    remaining: readonly number[],
    round: number,
    offer: number,
  ): number {
    const ask = (view: HouseView): number => dealProbability(strategy, toCall(view, offer));
    return this.consultStrategy(() => this.watch(ask, remaining, round));
  }

  /**
   * Asks a few of the solver's questions in advance: a typical set of `amounts` in a middle round
   * first, then the best and the worst. The solver itself starts at the worst set, so without this,
   * a function that remembers its lowest answer would never be seen to change.
   */
  probe(amounts: readonly number[], strategy?: StrategyFunction): void {
    const laterRounds = callsToCome(this.rules, amounts.length);
    if (laterRounds.length === 0) return;
    const calls = new Set([
      laterRounds[laterRounds.length >> 1]!,
      laterRounds[0]!,
      laterRounds.at(-1)!,
    ]);
    for (const { size, round } of calls) {
      const sets = [typicalSet(amounts, size), amounts.slice(-size), amounts.slice(0, size)];
      for (const remaining of sets) {
        const offer = this.offer(remaining, round);
        if (strategy && offer !== null) this.dealProbability(strategy, remaining, round, offer);
      }
    }
  }

  private watch<Answer>(
    ask: (view: HouseView) => Answer,
    remaining: readonly number[],
    round: number,
  ): Answer {
    const roundCount = this.rules.rounds.length;
    let answer: Answer;
    try {
      answer = ask(toHouseView(remaining.slice(), round, roundCount, this.offers));
    } catch (error) {
      this.fault = null;
      if ((error as Error | null)?.name !== 'DataCloneError') throw error;
      // structuredClone fails on the stand-in without touching a trap. If it fails on a real list
      // too, the error is the function's own, and passes through.
      ask(toHouseView(remaining.slice(), round, roundCount, []));
      throw noExactAnswer('clones its view, and so reads from offers,');
    }
    const { fault } = this;
    this.fault = null;
    if (fault) throw fault;
    return answer;
  }

  private forbid(behaviour: string): never {
    throw (this.fault = noExactAnswer(behaviour));
  }
}

function noExactAnswer(behaviour: string): GameError {
  return new GameError(
    'INVALID_CALLBACK',
    `a banker or strategy that ${behaviour} has no exact answer; do without that, or use simulate to compare strategies`,
  );
}

/** Amounts from all over the board. It leaves out the two ends, if enough different ones remain. */
function typicalSet(amounts: readonly number[], size: number): number[] {
  const inner = amounts.slice(1, -1);
  const from = inner.length >= size && inner[0] !== inner.at(-1) ? inner : amounts;
  const step = (from.length - 1) / (size - 1);
  return Array.from({ length: size }, (_, index) => from[Math.round(index * step)]!);
}
