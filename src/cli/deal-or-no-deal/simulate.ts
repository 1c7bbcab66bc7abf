import {
  simulateInBatches,
  type Simulation,
  type Tally,
  type ViewIn,
} from 'door-or-deal/deal-or-no-deal';
import { percent } from '../format';
import type { Command } from '../flags';
import type { Money } from '../money';
import type { Simulator } from '../simulate';
import { bar, table } from '../table';
import { printable } from '../text';
import { playerText, readContext } from './context';
import { readStrategyFlag } from './strategies';

const BAR_WIDTH = 12;
const LEGEND = 'To beat the banker is to win more than the case or the last offer given up.';

export function dealOrNoDealSimulator(command: Command): Simulator<Tally, ViewIn<'over'>> {
  const context = readContext(command);
  const strategies = readStrategyFlag(command, context);
  const { given, money } = context;
  const { seed, baseline } = command;
  const notes = strategies.best ? [`"best" is the best play ${playerText(context)}.`] : [];
  return {
    title: 'Deal or No Deal',
    run: (batches) => simulateInBatches({ ...given, ...batches, seed, strategies, baseline }),
    describe: (result) => ({ table: winningsTable(money, result), notes: [LEGEND, ...notes] }),
    formatDifference: (size) => money.rough(size),
    columns: {
      winnings: ({ result }) => result.winnings,
      dealRound: ({ deal }) => deal && deal.round,
      caseAmount: ({ result }) => result.caseAmount,
      winner: ({ result }) => result.winner,
      label: ({ result }) => result.label,
    },
  };
}

function winningsTable(money: Money, { strategies }: Simulation): string[] {
  const best = Math.max(...Object.values(strategies).map(({ mean }) => mean));
  return table(
    ['strategy', 'mean', '', '95% interval', 'median', 'beat banker'],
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
