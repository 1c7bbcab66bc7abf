// What every verb needs from the flags of this game: its rules, and the player's taste for risk.

import {
  advise,
  createGame,
  type RiskAversion,
  type Rules,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../amounts';
import type { Command } from '../flags';
import { Money } from '../money';
import { UsageError } from '../usage-error';
import { readDealRules } from './rules';

export interface Setting {
  /** The rules as they were given. */
  readonly given: Rules;
  /** The same, with every default filled in. */
  readonly rules: Rules;
  /** The view before the first move, which has every prize. */
  readonly opening: View;
  /** The board's amounts, ascending. */
  readonly board: readonly number[];
  readonly money: Money;
  readonly wealth: number;
  /** Left out for a player who minds no risk. */
  readonly utility: RiskAversion | undefined;
}

export function readSetting(command: Command): Setting {
  const given = readDealRules(command);
  const game = createGame(given);
  const state = game.start();
  const opening = game.view(state);
  const { remaining: board, mean, currency } = opening;
  const { riskAversion = 0 } = command;
  const wealth = readAmountFlag('--wealth', command.wealth, currency) ?? mean;
  // Advice on the two lowest amounts has the library check both flags now, and not at the first hint.
  advise({
    banker: 'fair',
    remaining: board.slice(0, 2),
    offer: 0,
    utility: { riskAversion, wealth },
  });
  const utility = riskAversion === 0 ? undefined : { riskAversion, wealth };
  return {
    given,
    rules: game.rules(state),
    opening,
    board,
    money: new Money(currency),
    wealth,
    utility,
  };
}

export function readAmountFlag(
  flag: string,
  typed: string | undefined,
  currency: string,
): number | undefined {
  const amount = typed === undefined ? undefined : readAmount(typed, currency);
  if (typeof amount === 'string') throw new UsageError(`${flag}: ${amount}`);
  return amount;
}

/** Whom a piece of advice is for. */
export function playerText({ utility, wealth, money }: Setting): string {
  return utility
    ? `a player with a risk aversion of ${utility.riskAversion} and wealth of ${money.rough(wealth)}`
    : 'a player who minds no risk';
}
