import {
  simulateInBatches,
  type Simulation,
  type Tally,
  type ViewIn,
} from 'door-or-deal/deal-or-no-deal';
import { percent } from '../format';
import type { Command } from '../flags';
import type { Money } from '../money';
import type { Report } from '../simulate';
import { bar, table } from '../table';
import { paint } from '../terminal';
import { printable, wrap } from '../text';
import { playerText, readContext } from './context';
import { readStrategyFlag } from './strategies';

const BAR_WIDTH = 12;
const LEGEND = 'To beat the banker is to win more than the case or the last offer given up.';

export function dealOrNoDealReport(command: Command): Report<Tally, ViewIn<'over'>> {
  const context = readContext(command);
  const strategies = readStrategyFlag(command, context);
  const notes = [
    LEGEND,
    ...(strategies.best ? [`"best" is the best play ${playerText(context)}.`] : []),
  ];
  return {
    title: 'Deal or No Deal',
    run: (batches) =>
      simulateInBatches({ ...context.given, ...batches, seed: command.seed, strategies }),
    table: (result) => [
      ...winningsTable(context.money, result),
      '',
      ...notes.map((note) => paint('dim', wrap(note))),
    ],
    columns: {
      winnings: ({ result }) => result.winnings,
      dealRound: ({ deal }) => deal && deal.round,
      caseAmount: ({ result }) => result.caseAmount,
      winner: ({ result }) => result.winner,
      label: ({ result }) => result.label,
    },
  };
}

function winningsTable(money: Money, { strategies, confidence }: Simulation): string[] {
  const best = Math.max(...Object.values(strategies).map(({ mean }) => mean));
  return table(
    ['strategy', 'mean', '', `${percent(confidence, 0)} interval`, 'median', 'beat banker'],
    Object.entries(strategies).map(([name, { mean, interval, median, beatBanker, games }]) => [
      printable(name),
      money.rough(mean),
      bar(best > 0 ? mean / best : 0, BAR_WIDTH),
      interval?.map((end) => money.rough(end)).join(' to ') ?? 'too few games',
      money.rough(median),
      percent(beatBanker / games),
    ]),
  );
}
