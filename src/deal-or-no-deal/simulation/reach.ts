// The least and the most that a strategy can win, for its confidence interval.
//
// Finding the true ends would take a search of every game, so a threshold is played through five extreme ones.
// In each, a few of the highest amounts are kept longest: the others are opened from the highest down, and then
// those few from the lowest up. The last is the held case. With noise or swap offers, each call counts both ends of
// the offers that may be taken, and the game goes on until a deal is certain.

import { OfferRange } from '../exact/offer-range';
import { boundedMean, powerMean, priceOffer, raise, shareIn } from '../offer';
import { amountOf } from '../prizes';
import { casesLeft, type ResolvedRules, swapProbability } from '../rules';
import { isEnough, type ResolvedStrategy, type ResolvedThreshold } from '../strategies';
import type { ResolvedStyle } from '../styles';
import type { Reach } from './intervals';

/** How many of the highest amounts each game keeps longest. */
const KEPT = [0, 1, 2, 3, Infinity];

/** Each strategy's reach. Nothing is known of a function, which gets the board's ends. */
export function reachesOf(strategies: readonly ResolvedStrategy[], rules: ResolvedRules): Reach[] {
  const { amounts, banker } = rules;
  const games = typeof banker === 'function' ? null : new ExtremeGames(rules, banker);
  return strategies.map((strategy) =>
    games && typeof strategy !== 'function'
      ? games.reachOf(strategy)
      : { low: amountOf(amounts[0]!), high: amountOf(amounts.at(-1)!) },
  );
}

interface ExtremeCall {
  readonly mean: number;
  readonly lowest: number;
  readonly highest: number;
  /** The offer before noise and rounding. */
  readonly centre: number;
  /** The offer without noise. */
  readonly offer: number;
}

class ExtremeGames {
  private readonly amounts: readonly number[];
  private readonly sizes: readonly number[];
  private readonly sums: EndSums;
  private readonly raisedSums: EndSums;
  private readonly range: OfferRange;
  /** By game, and then by round. Each is computed when a strategy first comes to it. */
  private readonly calls = KEPT.map((): ExtremeCall[] => []);

  constructor(
    private readonly rules: ResolvedRules,
    private readonly style: ResolvedStyle,
  ) {
    this.amounts = rules.amounts.map(amountOf);
    this.sizes = casesLeft(rules);
    this.sums = endSums(this.amounts, 1);
    this.raisedSums = style.power === 1 ? this.sums : endSums(this.amounts, style.power);
    this.range = new OfferRange(rules);
  }

  reachOf(threshold: ResolvedThreshold): Reach {
    const reach = { low: Infinity, high: 0 };
    function count(winnings: number): void {
      reach.low = Math.min(reach.low, winnings);
      reach.high = Math.max(reach.high, winnings);
    }
    KEPT.forEach((kept, game) => {
      if (!this.playUntilDeal(threshold, game, count)) count(this.amounts.at(kept > 0 ? -1 : 0)!);
    });
    return reach;
  }

  /** Counts the offers that may be taken, and returns whether a deal is certain. */
  private playUntilDeal(
    threshold: ResolvedThreshold,
    game: number,
    count: (winnings: number) => void,
  ): boolean {
    const { range, sizes } = this;
    const swaps = swapProbability(this.rules);
    for (let round = threshold.fromRound; round <= sizes.length && swaps < 1; round++) {
      const call = (this.calls[game]![round] ??= this.callIn(round, KEPT[game]!));
      if (range.noise > 0) range.setNoisy(call.centre, call.lowest, call.highest);
      else range.setFixedOffer(call.offer);
      const highestOffer = range.offerAt(range.last);
      if (!isEnough(threshold, highestOffer, call.mean)) continue;
      const cutOff = range.cutOff((offer) => isEnough(threshold, offer, call.mean), NaN);
      count(range.offerAt(cutOff));
      count(highestOffer);
      if (cutOff === range.first && swaps === 0) return true;
    }
    return false;
  }

  /** What is left at a call is some of the board's highest amounts, and some of its lowest. */
  private callIn(round: number, kept: number): ExtremeCall {
    const { amounts, rules, style } = this;
    const size = this.sizes[round - 1]!;
    const high = Math.min(kept, size);
    const low = size - high;
    const lowest = amounts[low > 0 ? 0 : amounts.length - high]!;
    const highest = amounts[high > 0 ? amounts.length - 1 : low - 1]!;
    const sumOf = ({ ofLowest, ofHighest }: EndSums): number => ofLowest[low]! + ofHighest[high]!;
    const raisedMean = sumOf(this.raisedSums) / size;
    const share = shareIn(style, round, rules.rounds.length);
    return {
      mean: boundedMean(sumOf(this.sums), size, lowest, highest),
      lowest,
      highest,
      centre: share * powerMean(raisedMean, style.power),
      offer: priceOffer(style, rules.amounts, share, raisedMean, lowest, highest),
    };
  }
}

/** By how many amounts are summed. With these, a call costs the same on a board of any size. */
type EndSums = Record<'ofLowest' | 'ofHighest', number[]>;

function endSums(amounts: readonly number[], power: number): EndSums {
  const terms = amounts.map((amount) => raise(amount, power));
  const [ofLowest, ofHighest] = [[0], [0]];
  for (let count = 0; count < terms.length; count++) {
    ofLowest.push(ofLowest[count]! + terms[count]!);
    ofHighest.push(ofHighest[count]! + terms[terms.length - 1 - count]!);
  }
  return { ofLowest, ofHighest };
}
