import { posterior, type Rules, solve, type View } from 'door-or-deal/monty-hall';
import { unlessTooLarge } from '../library-errors';
import { probabilityText } from './fractions';

/** The best move now, and the probabilities behind it. A large game may allow only one of the two. */
export function hint(view: View, rules: Rules): string {
  const solution = unlessTooLarge(() => solve(rules));
  if (view.phase === 'pick' && solution) {
    return `Hint: pick door ${solution.pick}. No first door does better: with the best play, it wins ${probabilityText(solution.win)}.`;
  }
  const move = solution && unlessTooLarge(() => solution.strategy(view));
  const door = move?.type === 'switch' ? move.door : undefined;
  const chances = view.held === null ? null : compareDoors(view, rules, door);
  if (!move) return `No hint: the game is too large to solve. ${chances ?? ''}`;
  const advice = move.type === 'stay' ? 'stay' : `switch to door ${door ?? view.others[0]}`;
  const why = view.round < view.roundCount ? ', with the later rounds in mind' : '';
  return `Hint: ${advice}${why}. ${chances ?? ''}`;
}

/** Compares the held door with `other`, which by default is the likeliest of the rest. */
function compareDoors(
  { history, held, others }: View,
  rules: Rules,
  other?: number,
): string | null {
  const doors = unlessTooLarge(() => posterior({ ...rules, history }))?.doors;
  if (!doors) return null;
  const probabilityOf = (door: number): number => doors[door - 1]!.probability.value;
  const text = (door: number): string => probabilityText(doors[door - 1]!.probability);
  other ??= others.reduce((best, door) =>
    probabilityOf(door) > probabilityOf(best) ? door : best,
  );
  return `The chance of a prize is ${text(held!)} behind your door, and ${text(other)} behind door ${other}.`;
}
