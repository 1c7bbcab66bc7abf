import { shareIn, styleOffer } from '../offer';
import { amountOf } from '../prizes';
import { casesLeft, type ResolvedRules } from '../rules';
import { isCertainToDeal, type ResolvedStrategy } from '../strategies';
import type { Reach } from './intervals';

/** A draw is below 1, so an offer that only a draw of exactly 1 would give is out of reach. */
const HIGHEST_DRAW = 1 - 1e-12;

/** The board's ends, or those of one round's offers for a strategy that is certain to deal in it. */
export function reachOf(strategy: ResolvedStrategy, rules: ResolvedRules): Reach {
  const { banker, rounds } = rules;
  const amounts = rules.amounts.map(amountOf);
  const cases = amounts.length;
  const board = { low: amounts[0]!, high: amounts.at(-1)!, cases };
  if (typeof strategy === 'function' || typeof banker === 'function') return board;
  const { fromRound } = strategy;
  if (fromRound > rounds.length || !isCertainToDeal(strategy, rules)) return board;

  const left = casesLeft(rules)[fromRound - 1]!;
  const share = shareIn(banker, fromRound, rounds.length);
  return {
    low: styleOffer(banker, rules.amounts, share, amounts.slice(0, left), () => 0),
    high: styleOffer(banker, rules.amounts, share, amounts.slice(-left), () => HIGHEST_DRAW),
    cases,
  };
}
