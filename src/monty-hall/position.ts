import { unhandled } from '../core/errors';
import type { Side } from '../core/judge';
import { allDoors, type DoorSet, has, oneDoor, toggle } from './doors';
import type { ResolvedHost } from './hosts';
import type { Layout } from './layout';
import type { Step } from './moves';
import { candidates, type ResolvedRules } from './rules';

/** Where a game stands: `pick`, then `host` and `decide` once a round, then `over`. */
export type Phase = 'pick' | 'host' | 'decide' | 'over';

/**
 * How a game ended: `played` after the last decision; `noOffer` when the host made the player keep
 * the held door; `spoiled`, a loss, when the host showed every prize.
 */
export type Ending = 'played' | 'noOffer' | 'spoiled';

/**
 * The moves so far, newest first. It is a linked list, so that copied positions share their earlier
 * moves.
 */
export interface Trail {
  readonly step: Step;
  readonly before: Trail | null;
}

export interface Position {
  readonly rules: ResolvedRules;
  readonly prizeDoors: readonly number[];
  readonly host: ResolvedHost;
  phase: Phase;
  round: number;
  /** 0 before the pick, as is `firstPick`. */
  held: number;
  firstPick: number;
  others: DoorSet;
  prizesShown: number;
  ending: Ending | null;
  trail: Trail | null;
}

export function begin(rules: ResolvedRules, { prizeDoors, host }: Layout): Position {
  return {
    rules,
    prizeDoors,
    host: candidates(rules)[host]!.host,
    phase: 'pick',
    round: 0,
    held: 0,
    firstPick: 0,
    others: allDoors(rules.doors),
    prizesShown: 0,
    ending: null,
    trail: null,
  };
}

/** The fields are listed, because V8 takes several times as long to spread an object. */
export function copy(position: Position): Position {
  const { rules, prizeDoors, host, phase, round, held, firstPick, others } = position;
  const { prizesShown, ending, trail } = position;
  // prettier-ignore
  return { rules, prizeDoors, host, phase, round, held, firstPick, others, prizesShown, ending, trail };
}

export function apply(position: Position, step: Step): void {
  position.trail = { step, before: position.trail };
  switch (step.type) {
    case 'pick':
      position.firstPick = step.door;
      hold(position, step.door);
      return nextRound(position);
    case 'switch':
      position.others = toggle(position.others, oneDoor(position.held));
      hold(position, step.door);
      return nextRound(position);
    case 'stay':
      return nextRound(position);
    case 'noOffer':
      return end(position, 'noOffer');
    case 'open':
      position.others = toggle(position.others, step.opened);
      position.prizesShown += prizesAmong(position, step.opened).length;
      if (position.prizesShown === position.rules.prizes) return end(position, 'spoiled');
      position.phase = 'decide';
      return;
    default:
      unhandled(step);
  }
}

function hold(position: Position, door: number): void {
  position.held = door;
  position.others = toggle(position.others, oneDoor(door));
}

function nextRound(position: Position): void {
  if (position.round === position.rules.rounds.length) return end(position, 'played');
  position.round++;
  position.phase = 'host';
}

function end(position: Position, ending: Ending): void {
  position.phase = 'over';
  position.ending = ending;
}

const TURNS: Record<Phase, Side | null> = {
  pick: 'player',
  host: 'house',
  decide: 'player',
  over: null,
};

export function turn({ phase }: Position): Side | null {
  return TURNS[phase];
}

/** How many doors the host opens in this round. */
export function toOpen({ rules, round }: Position): number {
  return rules.rounds[round - 1]!;
}

export function holdsPrize({ prizeDoors, held }: Position): boolean {
  return prizeDoors.includes(held);
}

export function prizesAmong({ prizeDoors }: Position, doors: DoorSet): number[] {
  return prizeDoors.filter((door) => has(doors, door));
}

export function hasSwitched({ trail }: Position): boolean {
  while (trail && trail.step.type !== 'switch') trail = trail.before;
  return trail !== null;
}

/** Whether a finished game gave the player at least one offer. */
export function hadOffer({ ending, round }: Pick<Position, 'ending' | 'round'>): boolean {
  return ending === 'played' || round > 1;
}
