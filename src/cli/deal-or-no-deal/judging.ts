// What the command and the playground both ask of the library, to judge a player. It uses no terminal.

import {
  callsOf,
  type FullCall,
  outcomes,
  type OutcomesOptions,
  type View,
} from 'door-or-deal/deal-or-no-deal';

/** A game's calls. An accepted counter-offer counts as a deal at its price. */
export function callsToJudge(view: View): FullCall[] {
  const { deal } = view;
  return callsOf(view).map((call) =>
    call.round === deal?.round ? { ...call, offer: deal.amount, decision: 'deal' } : call,
  );
}

/**
 * The probability that declining, and then playing as well as possible, wins less than the offer. It is
 * a range only where `outcomes` has so many amounts that it groups them, and the offer is inside a group.
 */
export function riskOfLess(
  offer: number,
  restOfGame: OutcomesOptions,
): [lowest: number, highest: number] {
  const { distribution } = outcomes(restOfGame);
  const below = (end: 'from' | 'to'): number =>
    1 - (distribution.find((row) => row[end] >= offer)?.atLeast ?? 0);
  return [below('to'), below('from')];
}
