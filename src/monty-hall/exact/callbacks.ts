// Calls a user's host or strategy for the exact functions, and checks that it is deterministic.

import type { WeightedChoice } from '../../core/choice';
import { consistencyCheck } from '../../core/consistency';
import { absorb, type Hash, hashText } from '../../core/hash';
import type { Side } from '../../core/judge';
import { readAnswer } from '../callback-answers';
import type { Move } from '../moves';
import type { Position } from '../position';
import { type Budget, requireFewGames } from './limits';

/**
 * The weighted choice that a function returns, without its entries of weight 0. `call` calls the
 * function.
 */
export type Ask = (position: Position, call: () => unknown) => WeightedChoice<Move>;

/** A door in an answer or a view costs about an eighth of what a choice's entry does. */
const DOORS_PER_ENTRY = 8;
/**
 * The budget, in entries, for repeating one question: this much immediately, and as much again
 * later.
 */
const REPEATS_OF_ONE = 5000;
/** The budget for all repeats, on top of a quarter of what the questions themselves cost. */
const REPEATS_OF_ALL = 1_000_000;

/**
 * `consistencyCheck` keeps earlier answers, and repeats questions many times. Answers can be huge,
 * so it is given only their hashes, and a repeat that is over budget returns the cached hash.
 */
export function checkedAsker(side: Side, budget: Budget): Ask {
  const check = consistencyCheck(side === 'house' ? 'the host' : 'the strategy');
  let allowance = REPEATS_OF_ALL;

  return (position, call) => {
    let size = 0;
    const choice = read(position, side, () => {
      const answer = call();
      const { doors } = position.rules;
      size = entriesIn(answer, doors);
      budget.addChoice(size, doors + doors / DOORS_PER_ENTRY);
      return answer;
    });
    const hash = hashOf(choice);

    const cost = size + budget.gameSize / DOORS_PER_ENTRY;
    allowance += cost / 4;
    let [isFirst, ownAllowance] = [true, REPEATS_OF_ONE];
    check(() => {
      const isRepeated = !isFirst && ownAllowance > 0 && allowance > 0;
      isFirst = false;
      if (!isRepeated) return hash;
      ownAllowance -= cost;
      allowance -= cost;
      return hashOf(read(position, side, call));
    });
    ownAllowance = REPEATS_OF_ONE;
    return choice;
  };
}

/** Judges a function's answer, and keeps only the entries that can be drawn. */
function read(position: Position, side: Side, call: () => unknown): WeightedChoice<Move> {
  const { actions, weights } = readAnswer(call(), position, side);
  const positive = weights.filter((weight) => weight > 0);
  requireFewGames(positive.length);
  return { actions: actions.filter((_, index) => weights[index]! > 0), weights: positive };
}

/** The size of an answer that has not been checked yet. What is malformed is left to the judge. */
function entriesIn(answer: unknown, doorCount: number): number {
  let size = 0;
  for (const entry of Array.isArray(answer) ? (answer as unknown[]) : [answer]) {
    if (typeof entry !== 'object' || entry === null) break;
    const { doors } = entry as { doors?: unknown };
    size += 1 + (Array.isArray(doors) ? Math.min(doors.length, doorCount) / DOORS_PER_ENTRY : 0);
  }
  return size;
}

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function hashOf({ actions, weights }: WeightedChoice<Move>): Hash {
  const hash = hashText('');
  actions.forEach((move, index) => {
    // The weight's bits, and then what tells one side's moves apart: the type, and any doors.
    bits.setFloat64(0, weights[index]!);
    absorb(hash, bits.getInt32(0));
    absorb(hash, bits.getInt32(4));
    absorb(hash, -move.type.charCodeAt(1));
    if (move.type === 'open') for (const door of move.doors) absorb(hash, door);
    else if ('door' in move) absorb(hash, move.door);
  });
  return hash;
}
