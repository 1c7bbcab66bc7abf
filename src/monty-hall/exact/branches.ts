// Enumerates every outcome of a randomised function, by depth-first search: it runs the function
// again for each sequence of random choices.

import type { Chance } from '../../core/chance';
import { choose } from '../../core/statistics';
import {
  complement,
  type Fraction,
  fromNumber,
  isZero,
  multiply,
  ONE,
  ratio,
  shareAmong,
} from './fraction';
import { requireFewGames } from './limits';

export interface Branch<T> {
  readonly outcome: T;
  readonly probability: Fraction;
}

type Expect = (ways: number) => void;

/** A question that `move` asked, with the answer now being followed and those still to come. */
interface Fork {
  current: Branch<unknown>;
  readonly rest: Iterator<Branch<unknown>>;
}

/**
 * Every outcome of `move`, with its part of the probability `whole`; none has probability 0. `move`
 * must depend on nothing but its `Chance`. `expect` is told how many answers a question has before
 * any is computed, so that it can throw early.
 */
export function* branches<T>(
  move: (chance: Chance) => T,
  whole: Fraction,
  expect: Expect,
): Generator<Branch<T>> {
  const forks: Fork[] = [];
  let depth = 0;

  const soFar = (): Fraction => forks[depth - 1]?.current.probability ?? whole;

  function answer<Answer>(answers: Iterator<Branch<Answer>>): Answer {
    forks[depth] ??= { current: answers.next().value as Branch<Answer>, rest: answers };
    return forks[depth++]!.current.outcome as Answer;
  }

  const chance: Chance = {
    happens: (probability) => answer(coin(probability, soFar())),
    below: (count) => answer(subsets(count, 1, soFar(), expect))[0]!,
    weighted: (weights) => answer(indices(weights, soFar(), expect)),
    subset: (count, size) => answer(subsets(count, size, soFar(), expect)),
  };

  do {
    depth = 0;
    const outcome = move(chance);
    yield { outcome, probability: soFar() };
  } while (nextAnswers(forks));
}

/** Moves on to the next series of answers, as an odometer does; false after the last. */
function nextAnswers(forks: Fork[]): boolean {
  for (let fork; (fork = forks.at(-1)); forks.pop()) {
    const next = fork.rest.next();
    if (next.done) continue;
    fork.current = next.value;
    return true;
  }
  return false;
}

function* coin(probability: number, whole: Fraction): Generator<Branch<boolean>> {
  const heads = probability === 1 ? ONE : fromNumber(probability);
  const tails = complement(heads);
  if (!isZero(heads)) yield { outcome: true, probability: multiply(whole, heads) };
  if (!isZero(tails)) yield { outcome: false, probability: multiply(whole, tails) };
}

function* indices(
  weights: readonly number[],
  whole: Fraction,
  expect: Expect,
): Generator<Branch<number>> {
  const positive = weights.filter((weight) => weight > 0);
  requireFewGames(positive.length);
  expect(positive.length);
  const shareOf = shareAmong(positive, whole);
  for (let outcome = 0; outcome < weights.length; outcome++) {
    if (weights[outcome]! > 0) yield { outcome, probability: shareOf(weights[outcome]!) };
  }
}

function* subsets(
  count: number,
  size: number,
  whole: Fraction,
  expect: Expect,
): Generator<Branch<number[]>> {
  const ways = choose(count, Math.min(size, count - size));
  requireFewGames(ways);
  expect(ways);
  const probability = ways === 1 ? whole : multiply(whole, ratio(1, ways));
  const members = Array.from({ length: size }, (_, index) => index);
  for (;;) {
    yield { outcome: [...members], probability };
    let index = size - 1;
    while (index >= 0 && members[index] === count - size + index) index--;
    if (index < 0) return;
    for (let member = members[index]! + 1; index < size; index++) members[index] = member++;
  }
}
