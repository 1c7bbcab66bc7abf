import {
  evaluate,
  type Evaluation,
  type Exact,
  GameError,
  type Rate,
  type Rules,
  simulateInBatches,
  type Simulation,
  type StrategyName,
  type Tally,
} from 'door-or-deal/monty-hall';
import { percent } from '../figures';
import type { Command } from '../flags';
import { readMontyRules } from './rules';
import { readStrategyName } from '../strategies';
import type { Report } from '../simulate';
import { bar, table } from '../table';

const NAMES: StrategyName[] = ['stay', 'switch', 'switchLast', 'random'];
const BAR_WIDTH = 16;
const SHORT_FRACTION = 9;
const LONGEST_FRACTION = 18;

export function montyHallReport(
  command: Command,
  rules: Rules = readMontyRules(command),
): Report<Tally> {
  const { seed } = command;
  const strategies = command.strategies?.map((name) => readStrategyName(name, NAMES));
  return {
    title: 'Monty Hall',
    run: (trials, batchSize) =>
      simulateInBatches({ ...rules, seed, strategies, trials, batchSize }),
    table: (result) => ratesTable(rules, result),
  };
}

function ratesTable(rules: Rules, { strategies, confidence }: Simulation): string[] {
  const results = Object.entries(strategies).map(([name, tally]) => ({
    name,
    tally,
    odds: exactOdds(rules, name as StrategyName),
  }));
  const rows = results.map(({ name, tally, odds }) => rateRow(name, tally, odds?.win));
  const headings = ['strategy', 'wins', '', `${percent(confidence, 0)} interval`, 'exact'];
  if (results.every(({ tally }) => tally.givenOffer.games === tally.games)) {
    return table(headings, rows);
  }
  const offered = results.map(({ name, tally, odds }) =>
    rateRow(name, tally.givenOffer, odds?.givenOffer),
  );
  const lines = table(headings, [...rows, ...offered]);
  lines.splice(1 + rows.length, 0, '', 'In just the games with an offer to switch:');
  return lines;
}

/** `exact` is left out when there are too many games to work it out. */
function rateRow(name: string, { winRate, interval }: Rate, exact?: Exact | null): string[] {
  return [
    name,
    winRate === null ? 'no games' : percent(winRate),
    bar(winRate ?? 0, BAR_WIDTH),
    interval?.map((end) => percent(end)).join(' to ') ?? '',
    exact === undefined ? 'too large' : exact === null ? '' : exactText(exact),
  ];
}

function exactText({ fraction, value }: Exact): string {
  if (fraction.length > LONGEST_FRACTION) return percent(value, 4);
  return fraction.length > SHORT_FRACTION ? fraction : `${fraction} (${percent(value)})`;
}

function exactOdds(rules: Rules, strategy: StrategyName): Evaluation | null {
  try {
    return evaluate({ ...rules, strategy });
  } catch (error) {
    if (error instanceof GameError && error.code === 'TOO_LARGE') return null;
    throw error;
  }
}
