/**
 * Monty Hall in every variant: play it with {@link createGame}, sample it with {@link simulate}, or
 * answer it exactly with {@link evaluate}, {@link outcomes}, {@link posterior} and {@link solve}.
 *
 * @module door-or-deal/monty-hall
 */

export type { Choice } from '../core/choice';
export { type ErrorCode, type ErrorReason, GameError } from '../core/errors';
export type { Machine } from '../core/machine';
export { cryptoRng, type Rng, seededRng } from '../core/rng';
export type { BatchOptions, Difference, RunOptions, RunResult } from '../core/run-types';
export type { Interval } from '../core/statistics';

export { createGame, type Game, type GameOptions, type State } from './game';
export type { Host, HostFunction, HostName, HostStyle, HouseView } from './hosts';
export type { Setup } from './layout';
export type { HouseAction, Move, PlayerAction } from './moves';
export type { Ending, Phase } from './position';
export type { FullRules, Rules, WeightedHost } from './rules';
export type { Strategy, StrategyFunction, StrategyName } from './strategies';
export type { Door, Result, View, ViewIn } from './view';

export {
  merge,
  simulate,
  simulateInBatches,
  type Simulation,
  type SimulationOptions,
} from './simulation/simulate';
export { summarize, type SummaryRow } from './simulation/summarize';
export type { Rate, Tally } from './simulation/tally';
export { tally, type TallyCounts, type TallyOptions } from './simulation/tally-games';

export { evaluate, type Evaluation, type EvaluationOptions } from './exact/evaluate';
export type { Exact } from './exact/fraction';
export { type Outcome, outcomes, type Outcomes } from './exact/outcomes';
export { posterior, type Posterior, type PosteriorOptions } from './exact/posterior';
export { type Solution, solve } from './exact/solve';
