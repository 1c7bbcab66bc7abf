// The hot loop of the variants: each trial follows the graph of graph.ts with the same draws that
// plain.ts would take, and a property test holds the two equal.
//
// After the opening, the strategies advance in lockstep until all have ended. So they share each
// draw, and the processor has one loop exit to predict rather than four. An end node links only to
// itself. The two halves of a game are separate functions, because V8 limits how much it inlines into each.

import { indexAmong } from '../../core/chance';
import {
  trialMask,
  trialOffset,
  type TrialStream,
  trialWord,
  wordBelow,
} from '../../core/trial-stream';
import { endOf, FIRST_QUESTION, type Graph } from './graph';
import { CHUNK } from './standard';
import { KINDS, type Score, scoreKind } from './tally';

/** How many strategies can advance in lockstep. */
export const MAX_STRATEGIES = 4;

/** `scores` are those of the graph's strategies, in their order. */
export function playGraphTrials(
  graph: Graph,
  scores: readonly Score[],
  stream: TrialStream,
  firstTrial: number,
  count: number,
  baseline: Score | null,
): void {
  const gamesByWinners = baseline && new Float64Array(1 << MAX_STRATEGIES);
  const games = new Float64Array(MAX_STRATEGIES * FIRST_QUESTION);
  const openings = new Int32Array(4 * Math.min(count, CHUNK));
  for (let trial = firstTrial, end = firstTrial + count, size; trial < end; trial += size) {
    size = Math.min(end - trial, CHUNK - (trial % CHUNK)) | 0;
    playOpenings(graph, stream.keyFor(trial), trial | 0, size, openings);
    playStrategies(graph, scores.length, openings, size, games, gamesByWinners);
  }
  scores.forEach((score, strategy) => {
    for (let kind = 0; kind < KINDS; kind++) {
      scoreKind(score, kind, games[strategy * FIRST_QUESTION + endOf(kind)]!);
    }
    gamesByWinners?.forEach((count, winners) => {
      score.sharedWins +=
        count * ((winners >> strategy) & (winners >> scores.indexOf(baseline!)) & 1);
    });
  });
}

/**
 * Plays the shared opening. For each trial it stores its offset and mask, its count of draws, and
 * its link into the graph.
 */
function playOpenings(
  { start, cells, totals }: Graph,
  key: readonly number[],
  first: number,
  size: number,
  openings: Int32Array,
): void {
  // prettier-ignore
  const key0 = key[0]! | 0, key1 = key[1]! | 0, key2 = key[2]! | 0, key3 = key[3]! | 0;
  for (let index = 0; index < size; index++) {
    const offset = trialOffset((first + index) | 0, key0, key1);
    const mask = trialMask((first + index) | 0, key2, key3);
    let link = start | 0;
    let drawn = 0;
    while (link > 0) link = follow(cells, totals, link, trialWord(offset, mask, drawn++));
    openings[4 * index] = offset;
    openings[4 * index + 1] = mask;
    openings[4 * index + 2] = drawn;
    openings[4 * index + 3] = 0 - link;
  }
}

/**
 * Counts, for each strategy, the games that come to each end. For a comparison, it also counts the
 * trials by the bit mask of the strategies that won.
 */
function playStrategies(
  { cells, totals }: Graph,
  strategyCount: number,
  openings: Int32Array,
  size: number,
  games: Float64Array,
  gamesByWinners: Float64Array | null,
): void {
  const ends = FIRST_QUESTION | 0;
  for (let index = 0; index < size; index++) {
    const offset = openings[4 * index]!;
    const mask = openings[4 * index + 1]!;
    let drawn = openings[4 * index + 2]!;
    const list = openings[4 * index + 3]!;
    let a = cells[list]!;
    let b = strategyCount > 1 ? cells[list + 1]! : 0;
    let c = strategyCount > 2 ? cells[list + 2]! : 0;
    let d = strategyCount > 3 ? cells[list + 3]! : 0;
    while ((a | b | c | d) >= ends) {
      const word = trialWord(offset, mask, drawn++);
      a = follow(cells, totals, a, word);
      b = follow(cells, totals, b, word);
      if (strategyCount <= 2) continue;
      c = follow(cells, totals, c, word);
      d = follow(cells, totals, d, word);
    }
    if (gamesByWinners !== null) {
      // An end is twice its kind, so its second bit is set for a win.
      gamesByWinners[((a & 2) >> 1) | (b & 2) | ((c & 2) << 1) | ((d & 2) << 2)]!++;
    }
    games[a]!++;
    games[ends + b]!++;
    if (strategyCount <= 2) continue;
    games[2 * ends + c]!++;
    games[3 * ends + d]!++;
  }
}

/** The link that a draw, given as its 32 bits, leads to from the question at `index`. */
function follow(cells: Int32Array, totals: Graph['totals'], index: number, word: number): number {
  const question = cells[index]!;
  const answer =
    question > 0
      ? wordBelow(word, question)
      : indexAmong(totals[~question]!, (word >>> 0) * 2 ** -32);
  return cells[(index + 1 + answer) | 0]!;
}
