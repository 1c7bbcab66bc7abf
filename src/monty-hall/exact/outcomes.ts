import type { Move, Step } from '../moves';
import { historyOf, type Result, resultOf } from '../view';
import { type EvaluationOptions, type Question, readQuestion } from './evaluate';
import { type Exact, toExact } from './fraction';
import { groupBy } from './group-by';
import { withinLimits } from './limits';
import { visiblePosition, totalProbability, TreeWalk } from './worlds';

/** One way that a game can go. */
export interface Outcome {
  /** The probability of exactly this game. */
  probability: Exact;
  /**
   * The game's moves, which can be replayed on a machine from
   * `start({ prizeDoors: result.prizeDoors })`.
   */
  history: Move[];
  /** How the game ended. */
  result: Result;
}

/** Every game that a strategy can lead to: the whole sample space. */
export interface Outcomes {
  /**
   * Every game that can happen, once each. Their probabilities add up to 1. In a huge table, games
   * share the objects of the moves that they have in common, so copy a move before you change it.
   */
  games: Outcome[];
}

/** Past this many games × (doors + 10 × rounds), a copy of each move for each game is too large. */
const HUGE_TABLE = 3_000_000;

/**
 * Every game that can happen to a strategy, with its exact probability: the table that proves what
 * {@link evaluate} says.
 *
 * @param options - The rules, the strategy and the first pick.
 * @throws {@link GameError} `INVALID_OPTIONS` for bad options; `INVALID_CALLBACK` if a function
 * answers illegally or inconsistently; `TOO_LARGE` past 100,000 games, or another limit.
 * @see docs/monty-hall-exact.md#a-win-rate-and-its-proof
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
  const question = readQuestion(options);
  return { games: withinLimits('use simulate instead', () => listGames(question)) };
}

function listGames({ rules, strategy, pick }: Question): Outcome[] {
  const walk = new TreeWalk(rules);
  const games: Outcome[] = [];
  const sharedMoves = new WeakMap<Step, Move>();
  for (const finished of walk.playOut(strategy, pick)) {
    // Two hosts of a list, or two entries of a weighted choice, can lead to the same game.
    for (const ways of groupBy(finished, ({ position }) => position.prizeDoors.join())) {
      const isHuge = games.length * walk.budget.gameSize > HUGE_TABLE;
      games.push({
        probability: toExact(totalProbability(ways)),
        history: historyOf(visiblePosition(ways), isHuge ? sharedMoves : undefined),
        result: resultOf(visiblePosition(ways)),
      });
    }
  }
  return games;
}
