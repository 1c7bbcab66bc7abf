/**
 * Deal or No Deal in six editions, or on any board: play it with {@link createGame}, sample it with
 * {@link simulate}, or solve it exactly with {@link advise}, {@link evaluate}, {@link outcomes} and
 * {@link solve}.
 *
 * @module door-or-deal/deal-or-no-deal
 */

export type { Choice } from '../core/choice';
export { type ErrorCode, type ErrorReason, GameError } from '../core/errors';
export type { Machine } from '../core/machine';
export { cryptoRng, type Rng, seededRng } from '../core/rng';
export type { BatchOptions, Difference, RunOptions, RunResult } from '../core/run-types';
export type { Interval } from '../core/statistics';

export type { Banker, BankerFunction, BankerName } from './bankers';
export { calculateOffer, type OfferOptions } from './calculate-offer';
export { type Edition, type EditionName, editions } from './editions';
export { createGame, type Game, type GameOptions, type State } from './game';
export type { Setup } from './layout';
export type { HouseAction, Move, PlayerAction } from './moves';
export type { Phase } from './position';
export type { Prize } from './prizes';
export type { FullRules, Rules } from './rules';
export type { Decision, Strategy, StrategyFunction, StrategyName, Threshold } from './strategies';
export type { BankerStyle, Rounding } from './styles';
export type { Call, HouseView, Offer } from './house-view';
export type { BoardEntry, Case, Result, View, ViewIn } from './view';

export type { Bin } from './simulation/histogram';
export {
  merge,
  simulate,
  simulateInBatches,
  type Simulation,
  type SimulationOptions,
} from './simulation/simulate';
export { summarize, type SummaryRow } from './simulation/summarize';
export type { Tally } from './simulation/tally';
export { tally, type TallyOptions } from './simulation/tally-games';

export { type Advice, type AdviceOptions, advise } from './exact/advise';
export { evaluate, type Evaluation, type EvaluationOptions } from './exact/evaluate';
export type { OutcomeRow } from './exact/distribution';
export { type Outcomes, outcomes, type OutcomesOptions } from './exact/outcomes';
export { type Solution, type SolutionOptions, solve } from './exact/solve';
export type { RiskAversion, Utility } from './exact/utility';

export { callsOf } from './episodes/calls-of';
export { type Estimate, type EstimateOptions, estimateRiskAversion } from './episodes/estimate';
export { type Fit, fitBanker, type FitOptions, type FittedStyle } from './episodes/fit-banker';
export { type ForecastOptions, forecastOffer } from './episodes/forecast';
export type { FullCall, RecordedCall } from './episodes/recorded-call';
