import {
  simulateInBatches,
  type Simulation,
  type Tally,
  type ViewIn,
} from 'door-or-deal/deal-or-no-deal';
import { percent } from '../../front-end/format';
import { printable, spelling } from '../../front-end/text';
import { wrap } from '../columns';
import type { Command } from '../flags';
import type { Simulator } from '../simulate';
import { bar, table } from '../table';
import { type Context, playerText, readContext } from './context';
import { dealHeading } from './heading';
import { averageText, hasLabels, prizeText, showsOnlyLabels } from './prizes';
import { readStrategyFlag } from './strategies';

const BAR_WIDTH = 9;
const MAX_MEDIAN_WIDTH = 30;

export function dealOrNoDealSimulator(command: Command): Simulator<Tally, ViewIn<'over'>> {
  const context = readContext(command);
  const strategies = readStrategyFlag(command, context);
  const { given, opening, money, utility } = context;
  const { seed } = command;
  const isLabelled = hasLabels(opening);
  const baseline = command.baseline && spelling(command.baseline, Object.keys(strategies));
  return {
    heading: dealHeading(context),
    run: (batches) => simulateInBatches({ ...given, ...batches, seed, strategies, baseline }),
    describe: (result) => ({
      table: winningsTable(context, result),
      notes: strategies.best ? [bestNote(context)] : [],
    }),
    comparison: {
      format: showsOnlyLabels(opening) ? null : (size) => money.rough(size),
      // With a utility, winning less need not be worse.
      verdicts: utility.riskAversion !== 0 ? ['wins more', 'wins less'] : ['better', 'worse'],
    },
    cellsOf({ result: { winnings, caseAmount, winner, label }, deal, cases, held }) {
      const cells = { winnings, dealRound: deal && deal.round, caseAmount, winner, label };
      return isLabelled ? { ...cells, caseLabel: cases[held - 1]!.label } : cells;
    },
  };
}

function bestNote(context: Context): string {
  const note = `"best" is the best play, ${playerText(context)}.`;
  if (context.utility.riskAversion === 0) return note;
  const trade =
    context.utility.riskAversion > 0
      ? 'a risk-averse player accepts in return for less risk'
      : 'a risk-seeking player accepts in the hope of a large prize';
  return `${note} It may win less on average, which ${trade}.`;
}

function winningsTable({ opening, money }: Context, { strategies }: Simulation): string[] {
  const tallies = Object.entries(strategies);
  const best = Math.max(...tallies.map(([, { mean }]) => mean));
  const hasFigures = !showsOnlyLabels(opening);
  const nearestPrize = (amount: number): string => {
    const [nearest] = [...opening.board].sort(
      (a, b) => Math.abs(a.amount - amount) - Math.abs(b.amount - amount),
    );
    return prizeText(opening, nearest!, MAX_MEDIAN_WIDTH);
  };
  const lines = table(
    tallies.map(([name, { mean, interval, median, deals, games }]) => ({
      strategy: printable(name),
      ...(hasFigures && { mean: money.rough(mean) }),
      [hasFigures ? '' : 'mean']: bar(best > 0 ? mean / best : 0, BAR_WIDTH),
      ...(hasFigures && { '95% interval': interval!.map((end) => money.rough(end)).join(' to ') }),
      median: `about ${hasFigures ? money.rough(median) : nearestPrize(median)}`,
      deals: percent(deals / games),
    })),
  );
  if (hasFigures) return lines;
  const means = tallies.map(
    ([name, { mean }]) => `On average, ${printable(name)} wins ${averageText(opening, mean)}.`,
  );
  return [...lines, '', ...means.map(wrap)];
}
