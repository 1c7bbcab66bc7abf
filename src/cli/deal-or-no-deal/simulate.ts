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
import { printable, spelling } from '../text';
import { type Context, playerText, readContext } from './context';
import { dealHeading } from './heading';
import { readStrategyFlag } from './strategies';

const BAR_WIDTH = 12;
const LEGEND =
  'You beat the banker if your deal is worth more than your case, or your case more than his last offer.';

export function dealOrNoDealSimulator(command: Command): Simulator<Tally, ViewIn<'over'>> {
  const context = readContext(command);
  const strategies = readStrategyFlag(command, context);
  const { given, money, utility } = context;
  const { seed } = command;
  const baseline = command.baseline && spelling(command.baseline, Object.keys(strategies));
  const notes = strategies.best ? [LEGEND, bestNote(context)] : [LEGEND];
  return {
    heading: dealHeading(context),
    run: (batches) => simulateInBatches({ ...given, ...batches, seed, strategies, baseline }),
    describe: (result) => ({ table: winningsTable(money, result), notes: [...notes] }),
    comparison: {
      format: (size) => money.rough(size),
      // With a utility, less money need not be worse.
      verdicts: utility ? ['more money', 'less money'] : ['better', 'worse'],
    },
    columns: {
      winnings: ({ result }) => result.winnings,
      dealRound: ({ deal }) => deal && deal.round,
      caseAmount: ({ result }) => result.caseAmount,
      winner: ({ result }) => result.winner,
      label: ({ result }) => result.label,
    },
  };
}

function bestNote(context: Context): string {
  const note = `"best" is the best play, ${playerText(context)}.`;
  if (!context.utility) return note;
  const trade =
    context.utility.riskAversion > 0
      ? 'a risk-averse player accepts in return for less risk'
      : 'a risk-seeking player accepts in the hope of a large prize';
  return `${note} It may win less money on average, which ${trade}.`;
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
