import type { Move } from '../moves';
import { historyOf, type Result, resultOf } from '../view';
import { type EvaluationOptions, readQuestion } from './evaluate';
import { type Exact, toExact } from './fraction';
import { groupBy } from './groups';
import { shared, totalProbability, Walk, type World } from './worlds';

/** One way that a game can go. */
export interface Outcome {
  /** The chance of just this game. */
  probability: Exact;
  /** Its moves, which replay on the machine from `start({ prizeDoors: result.prizeDoors })`. */
  history: Move[];
  /** How it came out. */
  result: Result;
}

/** The proof table of a strategy. */
export interface Outcomes {
  /** Every game that can happen, once each. Their probabilities add up to 1. */
  games: Outcome[];
}

/**
 * Every game that can happen to a strategy, with its exact probability: the table that proves what
 * {@link evaluate} says.
 *
 * @param options - The rules, the strategy and the first pick.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options; `INVALID_CALLBACK` if a function
 * answers illegally or in two ways; `TOO_LARGE` past 100,000 games.
 * @example
 * ```ts
 * import { outcomes } from 'door-or-deal/monty-hall';
 *
 * for (const { probability, result } of outcomes({ strategy: 'switch', pick: 1 }).games) {
 *   console.log(probability.fraction, `prize ${result.prizeDoors}`, result.won ? 'win' : 'loss');
 * }
 * ```
 */
export function outcomes(options: EvaluationOptions): Outcomes {
  const { rules, strategy, pick } = readQuestion(options);
  const games: World[][] = [];
  new Walk(rules).playOut(strategy, pick, (finished) => {
    // Two hosts of a list, or two entries of a host's lottery, can lead to the very same game.
    const byPrizes = groupBy(finished, ({ position }) => position.prizeDoors.join());
    for (const ways of byPrizes) games.push(ways);
  });
  return {
    games: games.map((ways) => ({
      probability: toExact(totalProbability(ways)),
      history: historyOf(shared(ways)),
      result: resultOf(shared(ways)),
    })),
  };
}
