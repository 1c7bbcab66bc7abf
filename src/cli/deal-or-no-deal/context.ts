// What every verb needs from the flags of this game: its rules, and the player's risk aversion.

import {
  advise,
  createGame,
  type RiskAversion,
  type Rules,
  type View,
} from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../amounts';
import type { Command } from '../flags';
import { asPrinted, Money } from '../money';
import { UsageError } from '../usage-error';
import { readDealRules } from './rules';
import { warnOfForeignSign } from './slips';

export interface Context {
  /** The rules as they were given. */
  readonly given: Rules;
  /** The same, with every default filled in. */
  readonly rules: Rules;
  /** The view before the first move, which has every prize. */
  readonly opening: View;
  /** The board's amounts as they are printed, ascending. */
  readonly board: readonly number[];
  readonly money: Money;
  /** Ends the message about an amount that an edition's board lacks. Empty for any other board. */
  readonly editionNote: string;
  /** Whether the user gave `--risk-aversion` or `--wealth`. If not, neither is mentioned. */
  readonly isAboutRisk: boolean;
  readonly wealth: number;
  /** `undefined` for a risk-neutral player. */
  readonly utility: RiskAversion | undefined;
}

export function readContext(command: Command): Context {
  const given = readDealRules(command);
  const game = createGame(given);
  const state = game.start();
  const opening = game.view(state);
  const { remaining, mean, currency } = opening;
  const { riskAversion = 0 } = command;
  const wealth = readAmountFlag('--wealth', command.wealth, currency) ?? mean;
  // A trivial call, so that the library rejects a bad --risk-aversion or --wealth before the game.
  advise({
    banker: 'fair',
    remaining: remaining.slice(0, 2),
    offer: 0,
    utility: { riskAversion, wealth },
  });
  const utility = riskAversion === 0 ? undefined : { riskAversion, wealth };
  return {
    given,
    rules: game.rules(state),
    opening,
    board: remaining.map(asPrinted),
    money: new Money(currency),
    editionNote: editionNote(given),
    isAboutRisk: (command.riskAversion ?? command.wealth) !== undefined,
    wealth,
    utility,
  };
}

function editionNote({ edition = 'classic', amounts }: Rules): string {
  if (amounts || edition === 'classic') return '';
  const years = { uk: '2005 to 2009', it: '2024' }[edition as string] ?? '2008 or before';
  return (
    `. The ${edition} edition is an older board, from ${years}; for another, ` +
    'add --rules FILE, with its amounts in the file as { "amounts": [1, 5, 10] }'
  );
}

export function readAmountFlag(
  flag: string,
  typed: string | undefined,
  currency: string,
  board?: readonly number[],
): number | undefined {
  if (typed === undefined) return undefined;
  const amount = readAmount(typed, currency, board);
  if (typeof amount === 'string') throw new UsageError(`${flag}: ${amount}`);
  warnOfForeignSign(flag, typed, currency);
  return amount;
}

/** Follows "It is the best choice,", to say what "best" means. */
export function playerText({ utility, wealth, money }: Context): string {
  return utility
    ? `for a risk aversion of ${utility.riskAversion} and wealth of ${money.rough(wealth)}`
    : 'judging by average winnings';
}
