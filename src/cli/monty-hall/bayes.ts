// `explain monty-hall --pick 1 --opened 3`: where the prize is now, by Bayes's rule.

import {
  createGame,
  GameError,
  type Move,
  posterior,
  type Posterior,
  type Rules,
} from 'door-or-deal/monty-hall';
import { numbered } from '../../front-end/format';
import { quote } from '../../front-end/text';
import { itemsOf } from '../flag-values';
import type { Command } from '../flags';
import { tryLibrary } from '../library-errors';
import { type Row, table } from '../table';
import { say, sayJson } from '../terminal';
import { wrap } from '../columns';
import { UsageError } from '../usage-error';
import { fractionText, probabilityText } from './fractions';
import { montyHeading } from './heading';
import { readMontyRules } from './rules';

/** Past this many doors, those with the same probabilities share a row. */
const MAX_ROWS = 12;

type Belief = Posterior['hosts'][number];

export function explainBayes(command: Command): void {
  const { pick, opened = [] } = command;
  if (pick === undefined)
    throw new UsageError('--opened needs --pick, the door that the player holds');
  if (command.strategy) throw new UsageError('give --strategy or --opened, not both');
  const rules = readMontyRules(command);
  const game = createGame(rules);
  const { doors, rounds } = game.rules(game.start());
  const history = historyOf(pick, readDoors(opened.join(' '), doors), rounds);

  const result = tryLibrary(() => posterior({ ...rules, history }));
  if (result instanceof GameError) throw inFlagTerms(result);
  if (command.json) return sayJson(result);
  say(
    montyHeading(rules),
    wrap(`${describeHistory(pick, history)}.`),
    '',
    ...table(doorRows(result.doors)),
    ...(result.hosts.length > 1 ? ['', ...table(hostRows(result.hosts, rules))] : []),
    '',
    ...legend(result).map(wrap),
  );
}

/** "3", "2,4", "2-99" or "none". */
function readDoors(typed: string, doorCount: number): number[] {
  if (typed.toLowerCase() === 'none') return [];
  const doors: number[] = [];
  for (const item of itemsOf(typed)) {
    const [, first = NaN, last = first] = /^([1-9]\d*)(?:-([1-9]\d*))?$/.exec(item) ?? [];
    if (!(+first <= +last && +last <= doorCount)) {
      throw new UsageError(
        `--opened must be doors from 1 to ${doorCount}, such as 3, 2,4 or 2-9, not ${quote(item)}`,
      );
    }
    for (let door = +first; door <= +last; door++) doors.push(door);
    if (doors.length > doorCount) throw new UsageError('--opened names a door twice');
  }
  return doors;
}

/** Divides the doors among the rounds, with a player who stays between them. */
function historyOf(pick: number, opened: readonly number[], rounds: readonly number[]): Move[] {
  const history: Move[] = [{ type: 'pick', door: pick }];
  if (opened.length === 0 && rounds[0]! > 0) return [...history, { type: 'noOffer' }];
  let next = 0;
  for (const [round, size] of rounds.entries()) {
    if (round > 0) history.push({ type: 'stay' });
    // The last round gets all that are left, so that the library rejects any excess.
    const end = round === rounds.length - 1 ? opened.length : next + size;
    history.push({ type: 'open', doors: opened.slice(next, end).sort((a, b) => a - b) });
    next = end;
    if (next >= opened.length) break;
  }
  return history;
}

function inFlagTerms(error: GameError): Error {
  const { code, field, reason, message } = error;
  if (code === 'TOO_LARGE') return error;
  // With no `reason`, every move was legal, but this host would not have made them.
  if (!reason) return new UsageError('--opened: under these rules, the host never does that');
  const tip = reason === 'wrongCount' ? '; --rounds sets how many' : '';
  return new UsageError(
    message.replace(field!, field === 'history[0]' ? '--pick' : '--opened') + tip,
  );
}

function describeHistory(pick: number, history: readonly Move[]): string {
  const rounds = history.flatMap((move) => (move.type === 'open' ? [move.doors] : []));
  const doors = rounds.map((doors) => (doors.length > 0 ? numbered('door', doors) : 'no door'));
  const host =
    rounds.length > 0 ? `opens ${doors.join(', then ')}, and shows no prize` : 'offers no switch';
  return `You hold door ${pick}. The host ${host}`;
}

function cellsOf({ prior, likelihood, probability }: Belief): Row {
  return {
    prior: fractionText(prior),
    likelihood: likelihood ? fractionText(likelihood) : '-',
    posterior: probabilityText(probability),
  };
}

function doorRows(doors: Posterior['doors']): Row[] {
  const groups = new Map<string | number, number[]>();
  for (const door of doors) {
    const key = doors.length > MAX_ROWS ? Object.values(cellsOf(door)).join() : door.number;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(door.number);
  }
  return [...groups.values()].map((numbers) => ({
    door: numbered('door', numbers).replace('doors', 'each of').replace('door ', ''),
    ...cellsOf(doors[numbers[0]! - 1]!),
  }));
}

function hostRows(hosts: readonly Belief[], { host: list }: Rules): Row[] {
  return (list as readonly { host: unknown }[]).map(({ host }, index) => ({
    host: typeof host === 'string' ? host : `host ${index + 1}`,
    ...cellsOf(hosts[index]!),
  }));
}

function legend({ evidence, hosts }: Posterior): string[] {
  if (!evidence) return ['The likelihoods have too many digits to work out.'];
  const overall = fractionText(evidence);
  return [
    "Prior, posterior: the probability of a prize, before and after the host's move.",
    'Likelihood: the probability of his move, if that door hides a prize.',
    ...(hosts.length > 1
      ? ['The second table has the same three for each host that he may be.']
      : []),
    `His move has a probability of ${overall}, so posterior = prior × likelihood ÷ ${overall.includes('/') ? `(${overall})` : overall}.`,
  ];
}
