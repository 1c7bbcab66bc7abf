import { type Exact, posterior, type Rules, solve, type View } from 'door-or-deal/monty-hall';
import { unlessTooLarge } from '../library-errors';
import { probabilityText } from './fractions';
import { bestPlans, isTieWithRoundsLeft } from './ties';

/** The probabilities of a prize behind the held door, and behind one other. */
interface Odds {
  readonly held: Exact;
  readonly other: Exact;
  readonly door: number;
}

/** The best move now, and the probabilities behind it. A large game may allow only one of the two. */
export function hint(view: View, rules: Rules): string {
  const solution = unlessTooLarge(() => solve(rules));
  if (view.phase === 'pick' && solution) {
    const advice = bestPlans(rules, solution).isAnyDoor
      ? 'it makes no difference which door you pick'
      : `pick door ${solution.pick}. No other door does better`;
    return `Hint: ${advice}. The best play wins ${probabilityText(solution.win)}.`;
  }
  const move = solution && unlessTooLarge(() => solution.strategy(view));
  const target = move?.type === 'switch' ? move.door : undefined;
  const odds = view.held === null ? null : compareDoors(view, rules, target);
  const figures = odds
    ? `The probability of a prize is ${probabilityText(odds.held)} behind your door, and ${probabilityText(odds.other)} behind door ${odds.door}.`
    : '';
  const hasRoundsLeft = view.round < view.roundCount;
  const caveat =
    odds && hasRoundsLeft
      ? ' With rounds to come, the likeliest door now need not be the best move.'
      : '';
  if (!move) return `No hint: the game is too large to solve. ${figures}${caveat}`;

  const door = target ?? odds?.door ?? view.others[0]!;
  const isTie = hasRoundsLeft
    ? isTieWithRoundsLeft(view, door, rules, solution)
    : odds && odds.held.fraction === odds.other.fraction;
  let advice = move.type === 'stay' ? 'stay' : `switch to door ${door}`;
  if (isTie) advice = 'it makes no difference whether you stay or switch';
  return `Hint: ${advice}${hasRoundsLeft ? ', counting the later rounds' : ''}. ${figures}`;
}

/** By default, the other door is the likeliest of the rest. */
function compareDoors({ history, held, others }: View, rules: Rules, door?: number): Odds | null {
  const doors = unlessTooLarge(() => posterior({ ...rules, history }))?.doors;
  if (!doors) return null;
  const behind = (door: number): Exact => doors[door - 1]!.probability;
  door ??= others.reduce((best, next) => (behind(next).value > behind(best).value ? next : best));
  return { held: behind(held!), other: behind(door), door };
}
