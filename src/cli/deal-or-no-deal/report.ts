import {
  simulateInBatches,
  type Simulation,
  type StrategyName,
  type Tally,
} from 'door-or-deal/deal-or-no-deal';
import { percent } from '../figures';
import { Money } from '../money';
import type { Command } from '../flags';
import { currencyOf, readDealRules } from './rules';
import { readStrategyName } from '../strategies';
import type { Report } from '../simulate';
import { bar, table } from '../table';
import { paint } from '../terminal';

const NAMES: StrategyName[] = ['noDeal', 'firstOffer', 'lastOffer'];
const BAR_WIDTH = 12;
const LEGEND = 'To beat the banker is to win more than the case or the last offer given up.';

export function dealOrNoDealReport(command: Command): Report<Tally> {
  const rules = readDealRules(command);
  const currency = currencyOf(rules);
  const { seed } = command;
  const strategies = command.strategies?.map((name) => readStrategyName(name, NAMES));
  return {
    title: 'Deal or No Deal',
    run: (trials, batchSize) =>
      simulateInBatches({ ...rules, seed, strategies, trials, batchSize }),
    table: (result) => winningsTable(currency, result),
  };
}

function winningsTable(currency: string, { strategies, confidence }: Simulation): string[] {
  const format = new Money(currency);
  const money = (amount: number): string => format.rough(amount);
  const best = Math.max(...Object.values(strategies).map(({ mean }) => mean));
  const rows = table(
    ['strategy', 'mean', '', `${percent(confidence, 0)} interval`, 'median', 'beat banker'],
    Object.entries(strategies).map(([name, { mean, interval, median, beatBanker, games }]) => [
      name,
      money(mean),
      bar(best > 0 ? mean / best : 0, BAR_WIDTH),
      interval?.map(money).join(' to ') ?? 'too few games',
      money(median),
      percent(beatBanker / games),
    ]),
  );
  return [...rows, '', paint('dim', LEGEND)];
}
