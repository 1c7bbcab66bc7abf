import { DrawnChance } from '../../core/chance';
import type { Run } from '../../core/simulate';
import type { TrialStream } from '../../core/trial-stream';
import { type Move, offerMove } from '../actions';
import { shuffle } from '../layout';
import { NO_OFFER } from '../offer';
import { apply, begin } from '../position';
import type { ResolvedRules } from '../rules';
import {
  dealChance,
  isEnough,
  type ResolvedStrategy,
  type ResolvedThreshold,
  type StrategyFunction,
} from '../strategies';
import { type View, view } from '../view';
import { CASE_NUMBER_DRAWS, STRATEGY_DRAWS, Table } from './table';
import type { Score } from './tally';

/** Plays trials under any rules. */
export function anyTrials(
  rules: ResolvedRules,
  strategies: readonly ResolvedStrategy[],
  scores: readonly Score[],
  { stream, report }: Run<View>,
): (firstTrial: number, count: number) => void {
  const table = new Table(rules, stream);
  // A user's generator cannot skip draws, so it makes them all, whether or not anyone is listening.
  const inFull = report !== null || !stream.isSeeded;

  return (firstTrial, count) => {
    for (let trial = firstTrial; trial < firstTrial + count; trial++) {
      const held = table.begin(trial);
      const cases = inFull ? dealInFull(table, stream) : null;
      for (let index = 0; index < strategies.length; index++) {
        const strategy = strategies[index]!;
        const round =
          typeof strategy === 'function'
            ? askedRound(strategy, table, stream)
            : thresholdRound(strategy, table);
        if (round > 0) scores[index]!.add(table.round(round).offer, held, round);
        else scores[index]!.add(held, lastOffer(table), 0);
        report?.(trial, index, finalView(rules, table, cases!, round));
      }
    }
  };
}

/** The round in which a threshold deals, or 0 if it never does. */
function thresholdRound(threshold: ResolvedThreshold, table: Table): number {
  for (let round = threshold.fromRound; round <= table.roundCount; round++) {
    const { offer, mean } = table.round(round);
    if (offer !== NO_OFFER && isEnough(threshold, offer, mean)) return round;
  }
  return 0;
}

/** The same for a function. */
function askedRound(strategy: StrategyFunction, table: Table, stream: TrialStream): number {
  for (let round = 1; round <= table.roundCount; round++) {
    if (table.round(round).offer === NO_OFFER) continue;
    const chance = dealChance(strategy, table.call(round));
    if (chance === 1 || (chance > 0 && stream.at(STRATEGY_DRAWS + round) < chance)) return round;
  }
  return 0;
}

/** The last offer made. If there was none, nobody can beat the banker. */
function lastOffer(table: Table): number {
  for (let round = table.roundCount; round > 0; round--) {
    const { offer } = table.round(round);
    if (offer !== NO_OFFER) return offer;
  }
  return Infinity;
}

/** Deals every case and makes every offer. Returns the case of each prize dealt, counted from 0. */
function dealInFull(table: Table, stream: TrialStream): number[] {
  table.dealUpTo(table.dealt.length);
  for (let round = 1; round <= table.roundCount; round++) table.round(round);
  return shuffle(table.dealt.length, new DrawnChance(stream.from(CASE_NUMBER_DRAWS)));
}

/** Plays the trial with the machine's own moves. */
function finalView(
  rules: ResolvedRules,
  table: Table,
  cases: readonly number[],
  dealRound: number,
): View {
  const layout = cases.map(() => 0);
  cases.forEach((index, dealt) => (layout[index] = table.dealt[dealt]!));
  const position = begin(rules, layout);
  let nextToOpen = table.shut;

  function nextMove(): Move {
    const { phase, round } = position;
    if (phase === 'pick') return { type: 'pick', caseNumber: cases[0]! + 1 };
    if (phase === 'open') return { type: 'open', caseNumber: cases[nextToOpen++]! + 1 };
    if (phase === 'decide') return { type: round === dealRound ? 'deal' : 'noDeal' };
    if (phase === 'swap') return { type: 'keep' };
    const { offer: amount, label } = table.round(round);
    return offerMove(amount === NO_OFFER ? null : { amount, label });
  }

  while (position.phase !== 'over') apply(position, nextMove());
  return view(position);
}
