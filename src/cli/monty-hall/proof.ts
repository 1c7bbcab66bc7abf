// `explain monty-hall`: every game that can happen, and each strategy's probability of winning.

import {
  evaluate,
  type EvaluationOptions,
  type Move,
  type Outcome,
  outcomes,
  type Rules,
  solve,
  type Solution,
} from 'door-or-deal/monty-hall';
import { counted, LOCALE } from '../../front-end/format';
import type { Command } from '../flags';
import { unlessTooLarge } from '../library-errors';
import { type Row, table } from '../table';
import { paint, say, sayJson } from '../terminal';
import { wrap } from '../columns';
import { UsageError } from '../usage-error';
import { fractionText, probabilityText } from './fractions';
import { montyHeading } from './heading';
import { readMontyRules } from './rules';
import { readStrategyFlag } from './strategies';
import { bestPlans } from './ties';

/** With its headings and the odds, a table of this many games fills a screen. */
const MAX_GAMES = 18;

const STRATEGY_LABELS: Readonly<Record<string, string>> = {
  stay: 'Staying',
  switch: 'Switching',
  switchLast: 'Switching in the last round',
  random: 'Tossing a coin',
  best: 'The best play from that door',
};

export function explainProof(command: Command): void {
  const rules = readMontyRules(command);
  const [name = 'switch', another] = command.strategy ?? [];
  if (another !== undefined) throw new UsageError('--strategy takes just one name in explain');
  const { strategies, best } = readStrategyFlag([name], rules);
  const question = { ...rules, strategy: strategies[name]!, pick: command.pick ?? best?.pick };
  if (command.json) return sayJson(outcomes(question));

  const odds = [winLine('stay', { ...question, strategy: 'stay' })];
  // The last line is about the best play anyway, unless --pick overrides its first door.
  const isBest = best && question.pick === best.pick;
  if (name !== 'stay' && !isBest) odds.push(winLine(name, question));
  const solution = unlessTooLarge(() => solve(rules));
  if (!solution && name !== 'switchLast' && (rules.rounds?.length ?? 1) > 1)
    odds.push(winLine('switchLast', { ...question, strategy: 'switchLast' }));
  odds.push(solution ? bestLine(rules, solution) : 'The game is too large to find the best play.');
  const from = question.pick ? ` from door ${question.pick}` : '';
  const games = fewGames(question);
  const tip = !games && !question.pick && fewGames({ ...question, pick: 1 });
  const title = games
    ? `The ${counted(games.length, 'game')} that can happen${from}:`
    : `There are too many games${from} to list${tip ? '; --pick 1 lists those from door 1' : ''}.`;
  say(montyHeading(rules), title, ...(games ? gamesTable(name, games) : []), '', ...odds.map(wrap));
}

function fewGames(question: EvaluationOptions): Outcome[] | null {
  // Without a prior, each door hides a prize in some game, so there is no need to count them.
  if (!question.prior && (question.doors ?? 0) > MAX_GAMES) return null;
  const games = unlessTooLarge(() => outcomes(question))?.games;
  return games && games.length <= MAX_GAMES ? games : null;
}

function gamesTable(name: string, games: readonly Outcome[]): string[] {
  const verdict = (won: boolean): string => (won ? paint('green', 'wins') : 'loses');
  const rows = games.map(({ history, probability, result }) => ({
    pick: `${result.firstPick}`,
    prize: result.prizeDoors.join(' '),
    'host opens': history.flatMap(hostsMove).join(', '),
    'switch to':
      history.flatMap((move) => (move.type === 'switch' ? move.door : [])).join(', ') || '-',
    probability: fractionText(probability),
    // Whatever the host does, a player who stays ends on the first door.
    stay: verdict(result.prizeDoors.includes(result.firstPick)),
    [name]: verdict(result.won),
  }));
  const textOf = (row: Row): string => Object.values(row).join();
  return table(rows.sort((a, b) => textOf(a).localeCompare(textOf(b), LOCALE, { numeric: true })));
}

function hostsMove(move: Move): string[] {
  if (move.type === 'noOffer') return ['no offer'];
  if (move.type !== 'open') return [];
  return [(move.doors.join(' ') || 'none') + (move.prizeDoors ? ' (a prize)' : '')];
}

function winLine(name: string, question: EvaluationOptions): string {
  const odds = unlessTooLarge(() => evaluate(question));
  if (!odds) return `${STRATEGY_LABELS[name]} has too many games for exact odds; use simulate.`;
  const { win, givenOffer } = odds;
  const differs = givenOffer && givenOffer.fraction !== win.fraction;
  const offered = differs ? `; given an offer to switch, ${probabilityText(givenOffer)}` : '';
  return `${STRATEGY_LABELS[name]} wins ${probabilityText(win)}${offered}.`;
}

const PLANS: Readonly<Record<string, string>> = {
  stay: 'stay',
  switch: 'switch',
  switchLast: 'switch in the last round only',
};

/** The best play in words, if one of the simple strategies is as good as any. */
function bestLine(rules: Rules, solution: Solution): string {
  const { plans, isAnyDoor } = bestPlans(rules, solution);
  const opening = `The best play wins ${probabilityText(solution.win)}: pick ${isAnyDoor ? 'any door' : `door ${solution.pick}`}`;
  if (plans.includes('stay') && plans.includes('switch')) {
    return `${opening}. It makes no difference whether you then stay or switch.`;
  }
  const plan = plans.map((name) => PLANS[name]).join(' or, just as well, ');
  return `${opening}, and ${plan || 'stay or switch depending on what the host opens'}.`;
}
