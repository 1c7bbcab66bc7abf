import {
  evaluate,
  type Evaluation,
  type Exact,
  type Rate,
  type Rules,
  simulateInBatches,
  type Tally,
  type ViewIn,
} from 'door-or-deal/monty-hall';
import { counted, percent } from '../format';
import type { Command } from '../flags';
import { unlessTooLarge } from '../library-errors';
import type { Simulator } from '../simulate';
import { bar, table } from '../table';
import { spelling } from '../text';
import { probabilityText } from './fractions';
import { montyHeading } from './heading';
import { readMontyRules } from './rules';
import { readStrategyFlag } from './strategies';

const BAR_WIDTH = 16;
const EXACT_WIDTH = 19;

export function montyHallSimulator(
  command: Command,
  rules: Rules = readMontyRules(command),
): Simulator<Tally, ViewIn<'over'>> {
  const { strategies, best } = readStrategyFlag(command.strategy ?? ['stay', 'switch'], rules);
  const { seed } = command;
  const baseline = command.baseline && spelling(command.baseline, Object.keys(strategies));
  const pick = best?.pick;
  // An exact probability is missing where there are too many games to enumerate.
  const exactOf = (name: string): Partial<Evaluation> =>
    unlessTooLarge(() => evaluate({ ...rules, pick, strategy: strategies[name]! })) ??
    (name === 'best' ? { win: best?.win } : {});
  return {
    heading: montyHeading(rules),
    run: (batches) =>
      simulateInBatches<string>({ ...rules, ...batches, seed, strategies, pick, baseline }),
    describe(result) {
      const rows = Object.entries(result.strategies).map(([name, tally]) => ({
        name,
        tally,
        exact: exactOf(name),
      }));
      const hasExact = rows.some(({ exact }) => exact.win);
      const notes = hasExact ? [] : ['The game is too large for exact odds.'];
      if (best) notes.push(`Every strategy starts at door ${pick}, as the best play does.`);
      return { table: ratesTable(rows, hasExact), notes };
    },
    comparison: { format: percent, verdicts: ['better', 'worse'] },
    columns: {
      firstPick: ({ result }) => result.firstPick,
      door: ({ result }) => result.door,
      prizeDoors: ({ result }) => result.prizeDoors.join(' '),
      ending: ({ result }) => result.ending,
      won: ({ result }) => Number(result.won),
    },
  };
}

function ratesTable(
  results: readonly { name: string; tally: Tally; exact: Partial<Evaluation> }[],
  hasExact: boolean,
): string[] {
  const rows = results.map(({ name, tally, exact }) => rateRow(name, tally, exact.win));
  const headings = ['strategy', 'wins', '', '95% interval', ...(hasExact ? ['exact'] : [])];
  if (results.every(({ tally }) => tally.givenOffer.games === tally.games))
    return table(headings, rows);
  const offered = results.map(({ name, tally, exact }) =>
    rateRow(name, tally.givenOffer, exact.givenOffer),
  );
  const lines = table(headings, [...rows, ...offered]);
  // The first offer comes before any decision, so every strategy had the same number.
  const games = counted(results[0]!.tally.givenOffer.games, 'game');
  lines.splice(1 + rows.length, 0, '', `Counting only the ${games} with an offer to switch:`);
  return lines;
}

function rateRow(name: string, { winRate, interval }: Rate, exact?: Exact | null): string[] {
  return [
    name,
    winRate === null ? 'no games' : percent(winRate),
    bar(winRate ?? 0, BAR_WIDTH),
    interval?.map((end) => percent(end)).join(' to ') ?? '',
    exact === undefined ? 'too large' : exact === null ? '' : probabilityText(exact, EXACT_WIDTH),
  ];
}
