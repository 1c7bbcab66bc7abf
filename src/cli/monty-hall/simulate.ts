import {
  evaluate,
  type Evaluation,
  type Exact,
  type Rate,
  type Rules,
  simulateInBatches,
  type Simulation,
  type Tally,
  type ViewIn,
} from 'door-or-deal/monty-hall';
import { percent } from '../format';
import type { Command } from '../flags';
import { unlessTooLarge } from '../library-errors';
import type { Report } from '../simulate';
import { bar, table } from '../table';
import { paint } from '../terminal';
import { probabilityText } from './fractions';
import { readMontyRules } from './rules';
import { readStrategyFlag } from './strategies';

const BAR_WIDTH = 16;
const EXACT_WIDTH = 19;

/** What is known exactly. A chance is left out when there are too many games to work it out. */
type Odds = Partial<Evaluation>;

export function montyHallReport(
  command: Command,
  rules: Rules = readMontyRules(command),
): Report<Tally, ViewIn<'over'>> {
  const { strategies, best } = readStrategyFlag(command.strategies ?? ['stay', 'switch'], rules);
  const pick = best?.pick;
  const oddsOf = (name: string): Odds =>
    unlessTooLarge(() => evaluate({ ...rules, pick, strategy: strategies[name]! })) ??
    (name === 'best' ? { win: best?.win } : {});
  const note = `Every strategy starts at door ${pick}, as the best play does.`;
  return {
    title: 'Monty Hall',
    run: (batches) =>
      simulateInBatches<string>({ ...rules, ...batches, seed: command.seed, strategies, pick }),
    table: (result) => [...ratesTable(result, oddsOf), ...(best ? ['', paint('dim', note)] : [])],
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
  { strategies, confidence }: Simulation,
  oddsOf: (name: string) => Odds,
): string[] {
  const results = Object.entries(strategies).map(([name, tally]) => ({
    name,
    tally,
    odds: oddsOf(name),
  }));
  const rows = results.map(({ name, tally, odds }) => rateRow(name, tally, odds.win));
  const offered = results.every(({ tally }) => tally.givenOffer.games === tally.games)
    ? []
    : results.map(({ name, tally, odds }) => rateRow(name, tally.givenOffer, odds.givenOffer));
  const headings = ['strategy', 'wins', '', `${percent(confidence, 0)} interval`, 'exact'];
  const hasExact = results.some(({ odds }) => odds.win);
  const lines = table(hasExact ? headings : headings.slice(0, -1), [...rows, ...offered]);
  if (offered.length > 0) {
    lines.splice(1 + rows.length, 0, '', 'In just the games with an offer to switch:');
  }
  return hasExact ? lines : [...lines, '', paint('dim', 'The game is too large for exact odds.')];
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
