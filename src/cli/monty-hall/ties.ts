// The solver names one best move. These find out whether others are just as good.

import {
  evaluate,
  type EvaluationOptions,
  type PlayerAction,
  type Rules,
  type Solution,
  type StrategyName,
  type View,
} from 'door-or-deal/monty-hall';
import { unlessTooLarge } from '../library-errors';

function winOf(question: EvaluationOptions): string | undefined {
  return unlessTooLarge(() => evaluate(question))?.win.fraction;
}

/** The simple strategies that are as good as the best play, and whether every first door is. */
export function bestPlans(
  rules: Rules,
  { win, pick, strategy }: Solution,
): { plans: StrategyName[]; isAnyDoor: boolean } {
  const names: StrategyName[] = ['stay', 'switch'];
  if ((rules.rounds?.length ?? 1) > 1) names.push('switchLast');
  const plans = names.filter((plan) => winOf({ ...rules, pick, strategy: plan }) === win.fraction);
  // Without a pick, the first door is drawn at random.
  return { plans, isAnyDoor: winOf({ ...rules, strategy: plans[0] ?? strategy }) === win.fraction };
}

/** Whether staying now and switching to `door` are equally good, given the best play in later rounds. */
export function isTieWithRoundsLeft(
  { history }: View,
  door: number,
  rules: Rules,
  solution: Solution,
): boolean {
  const [first] = history;
  const isAlike = (view: View): boolean =>
    history.every(
      (move, index) =>
        index >= view.history.length ||
        JSON.stringify(move) === JSON.stringify(view.history[index]),
    );
  // The two players differ only at this very decision, which both reach by repeating the game so far.
  const [staying, switching] = ([{ type: 'stay' }, { type: 'switch', door }] as const).map(
    (action) =>
      winOf({
        ...rules,
        pick: first?.type === 'pick' ? first.door : undefined,
        strategy(view) {
          if (!isAlike(view)) return { type: 'stay' };
          if (view.history.length > history.length) return solution.strategy(view);
          return (history[view.history.length] as PlayerAction | undefined) ?? action;
        },
      }),
  );
  return staying !== undefined && staying === switching;
}
