import { GameError } from '../../core/errors';
import { readRecord } from '../../core/options';
import { clamp } from '../../core/statistics';
import { readRemaining } from '../call-options';
import { powerMean, raisedMeanOf, shareIn } from '../offer';
import { readAmount } from '../prizes';
import type { Decision } from '../strategies';
import { adviceOn } from './advise';
import type { BestDecisions } from './best-decisions';
import { type BestPlay, findBestPlay } from './best-play';
import { OfferRange } from './offer-range';
import { DEALS, OPEN } from './plan';
import { type Problem, requireSolvableSize, roundsBySize } from './problem';
import { type Rows, rowsOf } from './rows';
import type { Solved } from './solved';
import type { UtilityScale } from './utility-scale';

/** Answers calls from the best play's recorded decisions and, where those do not tell, as `advise` does. */
export class BestStrategy implements Solved {
  readonly decisions: BestDecisions;
  /** The decisions on every set. They are found only if the strategy is asked about one that it never comes to. */
  private allDecisions: BestDecisions | null = null;
  private readonly scale: UtilityScale;
  private readonly rows: Rows;
  private readonly rounds: readonly number[];
  private readonly range: OfferRange;
  /** If not, a recorded tie may be the work of floating-point error, and so each look-up is checked. */
  private readonly isAlwaysPrecise: boolean;

  constructor(
    readonly problem: Problem,
    { decisions, scale }: BestPlay,
  ) {
    this.decisions = decisions;
    this.scale = scale;
    this.rows = rowsOf(problem.amounts);
    this.rounds = roundsBySize(problem);
    this.range = new OfferRange(problem.rules);
    this.isAlwaysPrecise = problem.amounts.slice(1).every((high, index) => {
      const low = problem.amounts[index]!;
      return scale.isPreciseAt(low, low, high) && scale.isPreciseAt(high, low, high);
    });
  }

  /** Answers any call. */
  decide(given: unknown): Decision {
    const call = readRecord('call', given);
    if (call.offer === null) throw new GameError('WRONG_PHASE', 'no offer is on the table');
    const offer = readAmount('offer', call.offer);
    const remaining = readRemaining('remaining', call.remaining);
    const set = setOf(remaining, this.problem.amounts);
    const round = this.rounds[remaining.length];
    let known: boolean | null = null;
    if (set !== null && round && this.scale.suits(remaining.at(-1)!)) {
      const own = this.problem.callbacks.offer(remaining, round);
      if (own !== null) known = this.lookUp(set, remaining, round, own, offer);
    }
    return { type: (known ?? this.isAdvised(remaining, offer)) ? 'deal' : 'noDeal' };
  }

  deals(set: number, remaining: readonly number[], round: number, offer: number): boolean {
    if (!this.scale.suits(remaining.at(-1)!)) return this.isAdvised(remaining, offer);
    const verdict = this.decisions.plan.verdicts[this.rows.rowOf(set)];
    if (verdict !== OPEN) return verdict === DEALS;
    return this.lookUp(set, remaining, round, offer, offer) ?? this.isAdvised(remaining, offer);
  }

  /**
   * Whether to take `offer`, if the decisions on the banker's own offers imply it; otherwise `null`. Without
   * noise, he has just one: `own`.
   */
  private lookUp(
    set: number,
    remaining: readonly number[],
    round: number,
    own: number,
    offer: number,
  ): boolean | null {
    const { range } = this;
    const { banker, rounds } = this.problem.rules;
    const [lowest, highest] = [remaining[0]!, remaining.at(-1)!];
    if (
      !this.isAlwaysPrecise &&
      !this.scale.isPreciseAt(clamp(own, lowest, highest), lowest, highest)
    )
      return null;
    if (typeof banker === 'function' || banker.noise === 0) {
      range.setFixedOffer(own);
    } else {
      const mean = powerMean(raisedMeanOf(remaining, banker.power), banker.power);
      range.setNoisy(shareIn(banker, round, rounds.length) * mean, lowest, highest);
    }
    const cutOff = this.cutOff(set);
    if (cutOff <= range.last && offer >= range.offerAt(cutOff)) return true;
    return cutOff > range.first && offer <= range.offerAt(cutOff - 1) ? false : null;
  }

  /** The index, in `range`, of the lowest offer that is taken on this set. */
  private cutOff(set: number): number {
    const { range, rows } = this;
    const row = rows.rowOf(set);
    const verdict = this.decisions.plan.verdicts[row];
    if (verdict !== OPEN) return verdict === DEALS ? range.first : range.last + 1;
    const decisions = this.decisions.hasCounts(row)
      ? this.decisions
      : (this.allDecisions ??= findBestPlay(this.problem, { everyOpenRow: true }).decisions);
    return range.last + 1 - decisions.offersTaken(row, rows.indexOf(set));
  }

  private isAdvised(remaining: readonly number[], offer: number): boolean {
    requireSolvableSize('remaining', remaining);
    return adviceOn({ ...this.problem, amounts: remaining }, offer).action.type === 'deal';
  }
}

/** Ascending amounts as a set of the board's, a repeat taking the next index; `null` if one is missing. */
function setOf(remaining: readonly number[], board: readonly number[]): number | null {
  let set = 0;
  let index = -1;
  for (const amount of remaining) {
    index = board.indexOf(amount, index + 1);
    if (index < 0) return null;
    set |= 1 << index;
  }
  return set;
}
