import {
  evaluate,
  type Evaluation,
  type Rules,
  simulateInBatches,
  type Tally,
  type ViewIn,
} from 'door-or-deal/monty-hall';
import { counted, percent } from '../../front-end/format';
import { spelling } from '../../front-end/text';
import type { Command } from '../flags';
import { unlessTooLarge } from '../library-errors';
import type { Simulator } from '../simulate';
import { bar, type Row, table } from '../table';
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
    cellsOf({ result: { firstPick, door, prizeDoors, ending, won } }) {
      return { firstPick, door, prizeDoors: prizeDoors.join(' '), ending, won: Number(won) };
    },
  };
}

function ratesTable(
  results: readonly { name: string; tally: Tally; exact: Partial<Evaluation> }[],
  hasExact: boolean,
): string[] {
  const rowsOf = (isOffered: boolean): Row[] =>
    results.map(({ name, tally, exact }) => {
      const { winRate, interval } = isOffered ? tally.givenOffer : tally;
      const win = isOffered ? exact.givenOffer : exact.win;
      return {
        strategy: name,
        wins: percent(winRate!),
        '': bar(winRate!, BAR_WIDTH),
        '95% interval': interval!.map((end) => percent(end)).join(' to '),
        ...(hasExact && { exact: win ? probabilityText(win, EXACT_WIDTH) : 'too large' }),
      };
    });
  // The first offer comes before any decision, so every strategy had the same number.
  const { games, givenOffer } = results[0]!.tally;
  if (givenOffer.games === games || givenOffer.games === 0) return table(rowsOf(false));
  const lines = table([...rowsOf(false), ...rowsOf(true)]);
  const title = `Counting only the ${counted(givenOffer.games, 'game')} with an offer to switch:`;
  lines.splice(1 + results.length, 0, '', title);
  return lines;
}
