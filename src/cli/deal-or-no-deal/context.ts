// What every verb needs from the flags of this game: its rules, and the player's risk aversion.

import { advise, createGame, type Rules } from 'door-or-deal/deal-or-no-deal';
import { readAmount } from '../../front-end/amounts';
import { asPrinted, moneyOf, POINTS } from '../../front-end/money';
import type { Player } from '../../front-end/review';
import { tidyAnswer } from '../../front-end/text';
import type { Command } from '../flags';
import { UsageError } from '../usage-error';
import { findOffer } from './find-prize';
import { averageText, type Board, hasLabels, type Prize, showsOnlyLabels } from './prizes';
import { readDealRules } from './rules';
import { warnOfForeignSign } from './slips';

export interface Context extends Board, Player, Pick<Command, 'realCases' | 'humanBanker'> {
  /** The rules as they were given. In `rules`, every default is filled in. */
  readonly given: Rules;
  /** Without `--risk-aversion` or `--wealth`, `advise` and the review leave out their risk aversions. */
  readonly isAboutRisk: boolean;
}

export function readContext(command: Command): Context {
  const given = readDealRules(command);
  const game = createGame(given);
  const state = game.start();
  const opening = game.view(state);
  const { remaining, mean, currency } = opening;
  const { riskAversion = 0 } = command;
  const board = {
    opening,
    board: remaining.map(asPrinted),
    money: moneyOf(currency),
    editionNote: editionNote(given),
  };
  const wealth = command.wealth ? readPrizeFlag('--wealth', command.wealth, board).amount : mean;
  const utility = { riskAversion, wealth };
  // A trivial call, so that the library rejects a bad --risk-aversion or --wealth before the game.
  advise({ banker: 'fair', remaining: remaining.slice(0, 2), offer: 0, utility });
  const { realCases, humanBanker } = command;
  const isAboutRisk = (command.riskAversion ?? command.wealth) !== undefined;
  const rules = game.rules(state);
  return { ...board, given, rules, realCases, humanBanker, isAboutRisk, utility };
}

function editionNote({ edition = 'us', amounts }: Rules): string {
  if (amounts || edition === 'classic') return '';
  const years = { uk: '2005 to 2009', it: '2024' }[edition as string] ?? '2008 or before';
  return (
    `. The ${edition} edition is an older board, from ${years}; for another, ` +
    'add --rules FILE, with its amounts in the file as { "amounts": [1, 5, 10] }'
  );
}

/** An amount or, on a board with labels, a prize's name. */
export function readPrizeFlag(flag: string, typed: string, context: Board): Prize {
  const { opening, board, money } = context;
  const amount = readAmount(typed, money.currency, board);
  const isByName = hasLabels(opening) && (typeof amount === 'string' || money.currency === POINTS);
  const read = isByName ? findOffer(tidyAnswer(typed), context) : amount;
  if (typeof read === 'string') throw new UsageError(`${flag}: ${read}`);
  const prize: Prize = typeof read === 'number' ? { amount: read } : read;
  if (!prize.label) warnOfForeignSign(flag, typed, money.currency);
  return prize;
}

/** Follows "It is the best choice,", to say what "best" means. */
export function playerText(context: Context): string {
  return context.utility.riskAversion !== 0
    ? `for a risk aversion of ${context.utility.riskAversion} and ${wealthText(context)}`
    : 'judging by average winnings';
}

export function wealthText({ opening, utility: { wealth } }: Context): string {
  return `wealth ${showsOnlyLabels(opening) ? 'worth' : 'of'} ${averageText(opening, wealth)}`;
}
