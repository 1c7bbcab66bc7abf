// The engine for function bankers and strategies, for large boards, and for a user's generator. It
// builds no position, and computes only the offers that some strategy needs. It takes the same
// draws that plain.ts would, and a property test holds the two equal.

import { DrawnChance } from '../../core/chance';
import type { Run } from '../../core/simulate';
import type { TrialStream } from '../../core/trial-stream';
import { type Solved, solvedFor } from '../exact/solved';
import { shuffle } from '../layout';
import { NO_OFFER } from '../offer';
import type { ResolvedRules } from '../rules';
import {
  dealProbability,
  isEnough,
  type ResolvedStrategy,
  type ResolvedThreshold,
  type StrategyFunction,
} from '../strategies';
import type { Comparison } from './differences';
import { CASE_NUMBER_DRAWS, happensAt, STRATEGY_DRAWS } from './draws';
import { LazyTrial } from './lazy-trial';
import type { Score } from './tally';

export function lazyTrials(
  rules: ResolvedRules,
  strategies: readonly ResolvedStrategy[],
  scores: readonly Score[],
  comparison: Comparison | null,
  { stream }: Run<never>,
): (firstTrial: number, count: number) => void {
  const trial = new LazyTrial(rules, stream);
  const solved = strategies.map((strategy) => solvedFor(strategy, rules));
  return (firstTrial, count) => {
    for (let number = firstTrial; number < firstTrial + count; number++) {
      const held = trial.begin(number);
      if (!stream.isSeeded) takeEveryDraw(trial, stream);
      for (let index = 0; index < strategies.length; index++) {
        const strategy = strategies[index]!;
        const solution = solved[index];
        const round = solution
          ? solvedRound(solution, trial)
          : typeof strategy === 'function'
            ? askedRound(strategy, trial, stream)
            : thresholdRound(strategy, trial);
        const winnings = round > 0 ? trial.round(round).offer : held;
        scores[index]!.add(winnings, winnings > (round > 0 ? held : lastOffer(trial)), round);
        if (comparison) comparison.winnings[index]![0] = winnings;
      }
      comparison?.compare(1);
    }
  };
}

/** The round in which a threshold deals, or 0 if it never does. */
function thresholdRound(threshold: ResolvedThreshold, trial: LazyTrial): number {
  for (let round = threshold.fromRound; round <= trial.roundCount; round++) {
    const { offer, mean } = trial.round(round);
    if (offer !== NO_OFFER && isEnough(threshold, offer, mean)) return round;
  }
  return 0;
}

/** The round in which the strategy that `solve` returned deals, or 0 if it never does. */
function solvedRound(solution: Solved, trial: LazyTrial): number {
  for (let round = 1; round <= trial.roundCount; round++) {
    const { set, remaining, offer } = trial.round(round);
    if (offer !== NO_OFFER && solution.deals(set, remaining, round, offer)) return round;
  }
  return 0;
}

/** The round in which a strategy function deals, or 0 if it never does. */
function askedRound(strategy: StrategyFunction, trial: LazyTrial, stream: TrialStream): number {
  for (let round = 1; round <= trial.roundCount; round++) {
    if (trial.round(round).offer === NO_OFFER) continue;
    const probability = dealProbability(strategy, trial.call(round));
    if (happensAt(STRATEGY_DRAWS + round, probability, stream)) return round;
  }
  return 0;
}

/**
 * The last offer made. With none, it is `Infinity`, so that the game does not count as beating the
 * banker.
 */
function lastOffer(trial: LazyTrial): number {
  for (let round = trial.roundCount; round > 0; round--) {
    const { offer } = trial.round(round);
    if (offer !== NO_OFFER) return offer;
  }
  return Infinity;
}

/** A user's generator cannot skip draws, so it makes all that the plain engine would, in order. */
function takeEveryDraw(trial: LazyTrial, stream: TrialStream): void {
  trial.drawUpTo(trial.drawn.length);
  for (let round = 1; round <= trial.roundCount; round++) trial.round(round);
  shuffle(trial.drawn.length, new DrawnChance(stream.from(CASE_NUMBER_DRAWS)));
}
