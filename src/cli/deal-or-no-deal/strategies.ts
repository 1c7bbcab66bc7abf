import { evaluate, solve, type Strategy, type Threshold } from 'door-or-deal/deal-or-no-deal';
import { quote } from '../../front-end/text';
import { readCount, readDecimal } from '../flag-values';
import type { Command } from '../flags';
import { forFlag } from '../library-errors';
import { showStatus } from '../terminal';
import { UsageError } from '../usage-error';
import { readPrizeFlag, type Context } from './context';
import { warnIfTooHigh } from './slips';

/** The library checks the names. */
export function readStrategyFlag(command: Command, context: Context): Record<string, Strategy> {
  const typed = command.strategy ?? ['noDeal', 'firstOffer', 'lastOffer'];
  if (!typed.includes('best') && context.isAboutRisk) requireEquivalents(command, context);
  const read = (name: string): Strategy =>
    name.includes('=') ? readThreshold(name, context) : (name as Strategy);
  const strategies = Object.fromEntries(typed.map((name) => [name, read(name)]));
  return typed.includes('best') ? { ...strategies, best: bestPlay(context) } : strategies;
}

function bestPlay({ rules, utility }: Context): Strategy {
  showStatus('Working out the best play…');
  try {
    return forFlag('--strategy best', () => solve({ ...rules, utility }).strategy);
  } finally {
    showStatus('');
  }
}

/** "fromRound=5+shareOfMean=80%". */
function readThreshold(typed: string, context: Context): Threshold {
  const threshold: Threshold = {};
  for (const condition of typed.split(/\+(?!\d)/)) {
    const [, key = '', value = ''] = /^\s*(\w+)\s*=(.*)$/s.exec(condition) ?? [];
    const flag = `--strategy ${key}`;
    if (Object.hasOwn(threshold, key))
      throw new UsageError(`${flag} comes twice in ${quote(typed)}`);
    if (key === 'atLeast') threshold.atLeast = readPrizeFlag(flag, value, context).amount;
    else if (key === 'shareOfMean') threshold.shareOfMean = readShare(value.trim(), flag);
    else if (key === 'fromRound') threshold.fromRound = readCount(value, flag);
    else {
      throw new UsageError(
        `--strategy takes atLeast=, fromRound= and shareOfMean=, joined by +, not ${quote(condition)}`,
      );
    }
  }
  warnIfTooHigh('--strategy atLeast', threshold.atLeast ?? 0, context.opening);
  return threshold;
}

function readShare(typed: string, flag: string): number {
  // Rounding to 15 digits removes the floating-point error of the division.
  const number = readDecimal(typed.replace(/%$/, ''), flag);
  return typed.endsWith('%') ? Number((number / 100).toPrecision(15)) : number;
}

/** Without `best`, an attitude to risk serves only the table's certainty equivalents, so there must be some. */
function requireEquivalents(command: Command, { rules, utility }: Context): void {
  const flag = command.riskAversion === undefined ? '--wealth' : '--risk-aversion';
  if (command.json || command.csv)
    throw new UsageError(`with --json or --csv, ${flag} needs --strategy best`);
  if (command.riskAversion === undefined) throw new UsageError('--wealth needs --risk-aversion');
  // A board that is too large should fail before the games are played.
  if (utility.riskAversion !== 0) forFlag(flag, () => evaluate({ ...rules, strategy: 'noDeal' }));
}
