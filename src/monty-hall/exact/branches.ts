import type { Chance } from '../../core/chance';
import {
  complement,
  type Fraction,
  fromNumber,
  isZero,
  multiply,
  ONE,
  ratio,
  shares,
} from './fraction';
import { MAX_GAMES, tooManyGames } from './limits';

export interface Branch<T> {
  readonly outcome: T;
  readonly probability: Fraction;
}

/** A question that `move` asked, with the answer now being followed and those still to come. */
interface Fork {
  current: Branch<unknown>;
  readonly rest: Iterator<Branch<unknown>>;
}

/**
 * Every way that `move` can come out, by running it once for each series of answers that chance
 * could give. It must depend on nothing but those answers. No branch has probability 0.
 */
export function* branches<T>(move: (chance: Chance) => T): Generator<Branch<T>> {
  const forks: Fork[] = [];
  let depth = 0;

  function answer<Answer>(answers: Iterator<Branch<Answer>>): Answer {
    forks[depth] ??= { current: answers.next().value as Branch<Answer>, rest: answers };
    return forks[depth++]!.current.outcome as Answer;
  }

  const chance: Chance = {
    happens: (probability) => answer(coin(probability)),
    below: (count) => answer(subsets(count, 1))[0]!,
    weighted: (weights) => answer(indices(weights)),
    subset: (count, size) => answer(subsets(count, size)),
  };

  do {
    depth = 0;
    const outcome = move(chance);
    const probability = forks.reduce((all, fork) => multiply(all, fork.current.probability), ONE);
    yield { outcome, probability };
  } while (takeNextTurning(forks));
}

function takeNextTurning(forks: Fork[]): boolean {
  for (let fork; (fork = forks.at(-1)); forks.pop()) {
    const next = fork.rest.next();
    if (next.done) continue;
    fork.current = next.value;
    return true;
  }
  return false;
}

function* coin(chance: number): Generator<Branch<boolean>> {
  const heads = chance === 1 ? ONE : fromNumber(chance);
  const tails = complement(heads);
  if (!isZero(heads)) yield { outcome: true, probability: heads };
  if (!isZero(tails)) yield { outcome: false, probability: tails };
}

function* indices(weights: readonly number[]): Generator<Branch<number>> {
  if (weights.filter((weight) => weight > 0).length > MAX_GAMES) throw tooManyGames();
  for (const [outcome, probability] of shares(weights).entries()) {
    if (!isZero(probability)) yield { outcome, probability };
  }
}

function* subsets(count: number, size: number): Generator<Branch<number[]>> {
  let ways = 1;
  for (let taken = 0; taken < Math.min(size, count - size); taken++) {
    ways = (ways * (count - taken)) / (taken + 1);
    if (ways > MAX_GAMES) throw tooManyGames();
  }
  const probability = ratio(1, ways);
  const members = Array.from({ length: size }, (_, index) => index);
  for (;;) {
    yield { outcome: [...members], probability };
    let index = size - 1;
    while (index >= 0 && members[index] === count - size + index) index--;
    if (index < 0) return;
    for (let member = members[index]! + 1; index < size; index++) members[index] = member++;
  }
}
