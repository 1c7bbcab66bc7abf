import {
  evaluate,
  simulateInBatches,
  type Simulation,
  type Strategy,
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
      table: winningsTable(context, strategies, result),
      notes: notesOn(context, strategies),
    }),
    comparison: {
      format: showsOnlyLabels(opening) ? null : (size) => money.rough(size),
      // With a utility, winning less need not be worse.
      verdicts: utility.riskAversion === 0 ? ['better', 'worse'] : ['wins more', 'wins less'],
    },
    cellsOf({ result: { winnings, caseAmount, winner, label }, deal, cases, held }) {
      const cells = { winnings, dealRound: deal && deal.round, caseAmount, winner, label };
      return isLabelled ? { ...cells, caseLabel: cases[held - 1]!.label } : cells;
    },
  };
}

function notesOn(context: Context, { best }: Record<string, Strategy>): string[] {
  const player = playerText(context);
  const notes = best ? [`"best" is the best play, ${player}.`] : [];
  if (context.utility.riskAversion === 0) return notes;
  const forWhom = best ? '' : `, ${player}`;
  return [
    ...notes,
    `The certainty equivalent is exact: the guaranteed amount that is as good as the strategy${forWhom}.`,
  ];
}

function winningsTable(
  { opening, money, rules, utility }: Context,
  strategies: Record<string, Strategy>,
  result: Simulation,
): string[] {
  const tallies = Object.entries(result.strategies);
  // For a risk-neutral player, a strategy's certainty equivalent is just its mean.
  const hasUtility = utility.riskAversion !== 0;
  const equivalents = (hasUtility ? tallies : []).map(
    ([name]) => evaluate({ ...rules, utility, strategy: strategies[name]! }).certaintyEquivalent,
  );
  const longest = Math.max(...tallies.map(([, { mean }]) => mean), ...equivalents);
  const barOf = (amount: number): string => bar(longest > 0 ? amount / longest : 0, BAR_WIDTH);
  const hasFigures = !showsOnlyLabels(opening);
  const cellOf = (amount: number): string => (hasFigures ? money.rough(amount) : barOf(amount));
  const nearestPrize = (amount: number): string => {
    const [nearest] = [...opening.board].sort(
      (a, b) => Math.abs(a.amount - amount) - Math.abs(b.amount - amount),
    );
    return prizeText(opening, nearest!, MAX_MEDIAN_WIDTH);
  };
  const lines = table(
    tallies.map(([name, { mean, interval, median, deals, games }], index) => ({
      strategy: printable(name),
      ...(hasUtility && { 'certainty\nequivalent': cellOf(equivalents[index]!) }),
      mean: cellOf(mean),
      // Beside the certainty equivalents, a bar of the means would point to the wrong strategy.
      ...(hasFigures && !hasUtility && { '': barOf(mean) }),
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
