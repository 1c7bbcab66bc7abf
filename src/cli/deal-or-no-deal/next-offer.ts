// The range of the banker's next offer, for a player who declines this one.

import { isDeepStrictEqual } from 'node:util';
import {
  type BankerStyle,
  editions,
  forecastOffer,
  outcomes,
  type RecordedCall,
  type Rules,
} from 'door-or-deal/deal-or-no-deal';

export interface NextOffer {
  readonly ends: readonly [lowest: number, highest: number];
  /** False for a show's banker, who is a person: the edition's formula only approximates him. */
  readonly isExact: boolean;
}

/** Widens a forecast enough to hold nine in ten of the shows' real offers: see docs/command-uses.md. */
const MARGIN = 1.25;

/** The call's amounts are ascending, and `rules` has every default filled in. `null` at the last call. */
export function nextOffer(call: RecordedCall, rules: Rules): NextOffer | null {
  const { remaining } = call;
  let cases = rules.amounts!.length;
  const left = rules.rounds!.map((opened) => (cases -= opened)).find((n) => n < remaining.length);
  if (left === undefined) return null;
  if (!hasShowBanker(rules)) {
    const { min, max } = outcomes({
      ...rules,
      remaining,
      swapOffers: false,
      strategy: 'firstOffer',
    });
    return { ends: [min, max], isExact: true };
  }

  /** The forecast for a next board, times a factor, to two digits and within the amounts left. */
  function end(board: readonly number[], factor: number): number {
    const amount = factor * forecastOffer({ ...rules, remaining: board, calls: [call] });
    return Math.min(Math.max(Number(amount.toPrecision(2)), remaining[0]!), remaining.at(-1)!);
  }
  const [worst, best] = [remaining.slice(0, left), remaining.slice(-left)];
  return { ends: [end(worst, 1 / MARGIN), end(best, MARGIN)], isExact: false };
}

/** Whether the banker is one that was fitted to a show, on any board and with any rounding. */
function hasShowBanker(rules: Rules): boolean {
  const { rounding } = rules.banker as BankerStyle;
  return Object.entries(editions).some(
    ([name, { banker }]) =>
      name !== 'classic' && isDeepStrictEqual({ ...banker, rounding }, rules.banker),
  );
}
