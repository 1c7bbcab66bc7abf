import type { Rules, View } from 'door-or-deal/deal-or-no-deal';
import { moneyOf } from '../../../src/front-end/money';
import type { Player } from '../../../src/front-end/review';
import { chosen } from '../address';

/** The player has the risk aversion chosen in the menu and, as in the command, the board's mean as wealth. */
export function chosenPlayer(rules: Rules, { board, currency }: View): Player {
  const wealth = board.reduce((sum, { amount }) => sum + amount, 0) / board.length;
  const utility = { riskAversion: Number(chosen('risk')), wealth };
  return { rules, utility, money: moneyOf(currency) };
}
