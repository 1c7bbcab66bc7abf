// The plain engine, which supports any rules: it plays each game with the machine's own moves.

import { DrawnChance } from '../../core/chance';
import type { Run } from '../../core/simulate';
import type { TrialStream } from '../../core/trial-stream';
import { apply } from '../apply';
import { callMove } from '../house';
import { shuffle } from '../layout';
import type { Move } from '../moves';
import { begin, type Known, type Position } from '../position';
import { casesLeft, type ResolvedRules } from '../rules';
import { dealProbability, isEnough, type ResolvedStrategy } from '../strategies';
import { toCall } from '../house-view';
import { houseView, resultOf, type View, view } from '../view';
import type { Comparison } from './differences';
import { bankerDraws, CASE_NUMBER_DRAWS, happensAt, STRATEGY_DRAWS, SWAP_DRAWS } from './draws';
import type { Score } from './tally';

/** A trial's cases in the order of its shuffle: the held one, those that stay closed, those opened. */
interface Cases {
  /** The index of each one's prize on the board. */
  readonly prizes: readonly number[];
  /** Each one's number, less 1. */
  readonly indices: readonly number[];
}

export function plainTrials(
  rules: ResolvedRules,
  strategies: readonly ResolvedStrategy[],
  scores: readonly Score[],
  comparison: Comparison | null,
  { stream, report }: Run<View>,
): (firstTrial: number, count: number) => void {
  const caseCount = rules.amounts.length;
  const inOrder = rules.amounts.map((_, index) => index);

  function playTrial(trial: number): void {
    stream.begin(trial);
    const prizes = shuffle(caseCount, new DrawnChance(stream.from(0)));
    // A trial has a draw for every case, the last one too, and a user's generator cannot skip it.
    stream.at(caseCount - 1);

    // Every strategy must get the same offers, so they are made once, in a game by a player who never deals.
    const calls: Move[] = [];
    const makeCall = (position: Known): Move => {
      const { round } = position;
      const chance = new DrawnChance(stream.from(SWAP_DRAWS + round));
      return (calls[round] = callMove(position, chance, stream.from(bankerDraws(round)), false));
    };
    playGame(rules, { prizes, indices: inOrder }, makeCall, () => false);

    const indices = shuffle(caseCount, new DrawnChance(stream.from(CASE_NUMBER_DRAWS)));
    strategies.forEach((strategy, index) => {
      const end = playGame(
        rules,
        { prizes, indices },
        ({ round }) => calls[round]!,
        (position) => takesOffer(strategy, position, stream),
      );
      const { winnings, winner } = resultOf(end);
      scores[index]!.add(winnings, winner === 'player', end.deal?.round ?? 0);
      if (comparison) comparison.winnings[index]![0] = winnings;
      report?.(trial, index, view(end));
    });
    comparison?.compare(1);
  }

  return (firstTrial, count) => {
    for (let trial = firstTrial; trial < firstTrial + count; trial++) playTrial(trial);
  };
}

function playGame(
  rules: ResolvedRules,
  { prizes, indices }: Cases,
  callAt: (position: Known) => Move,
  dealsAt: (position: Known) => boolean,
): Position {
  const layout = prizes.slice();
  indices.forEach((index, order) => (layout[index] = prizes[order]!));
  const position = begin(rules, layout);
  let nextToOpen = casesLeft(rules).at(-1)!;

  function nextMove(): Move | null {
    switch (position.phase) {
      case 'pick':
        return { type: 'pick', caseNumber: indices[0]! + 1 };
      case 'open':
        return { type: 'open', caseNumber: indices[nextToOpen++]! + 1 };
      case 'banker':
        return callAt(position);
      case 'decide':
        return { type: dealsAt(position) ? 'deal' : 'noDeal' };
      case 'swap':
        return { type: 'keep' };
      // Strategies never counter, and the layout is known.
      case 'counter':
      case 'reveal':
      case 'over':
        return null;
    }
  }

  for (let move; (move = nextMove());) apply(position, move);
  return position;
}

function takesOffer(strategy: ResolvedStrategy, position: Known, stream: TrialStream): boolean {
  const { round, amount, mean } = position.offers.at(-1)!;
  if (typeof strategy === 'function') {
    const probability = dealProbability(strategy, toCall(houseView(position), amount));
    return happensAt(STRATEGY_DRAWS + round, probability, stream);
  }
  return round >= strategy.fromRound && isEnough(strategy, amount, mean);
}
