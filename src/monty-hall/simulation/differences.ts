// Compares a strategy with the baseline. A game's difference is 1, 0 or −1, so every figure follows
// from two counts, and those from how many games both strategies won.

import { mustBe } from '../../core/errors';
import type { DifferencePart } from '../../core/merge';
import type { Difference } from '../../core/run-types';
import { bonettPrice, total } from '../../core/statistics';
import { gamesIn, type Score, type Tally } from './tally';

export function differenceOf(score: Score, baseline: Score, z: number): Difference {
  const { wins, sharedWins } = score;
  return fromCounts(wins - sharedWins, baseline.wins - sharedWins, gamesIn(score), z);
}

export function mergeDifferences(parts: readonly DifferencePart<Tally>[], z: number): Difference {
  for (const { field, difference, games, better, worse, tallies } of parts) {
    const mean = (better - worse) / games;
    if (difference.mean !== mean) throw mustBe(`${field}.mean`, `${mean}`, difference.mean);
    const fitting = worse + tallies[0].wins - tallies[1].wins;
    if (better !== fitting)
      throw mustBe(`${field}.better`, `${fitting}, as the tallies imply`, better);
  }
  const sumOf = (key: 'better' | 'worse' | 'games'): number =>
    total(parts.map((part) => part[key]));
  return fromCounts(sumOf('better'), sumOf('worse'), sumOf('games'), z);
}

function fromCounts(better: number, worse: number, games: number, z: number): Difference {
  const mean = (better - worse) / games;
  const squares = better + worse - (better - worse) * mean;
  return {
    mean,
    standardDeviation: games > 1 ? Math.sqrt(squares / (games - 1)) : null,
    interval: bonettPrice(better, worse, games, z),
    better,
    worse,
  };
}
