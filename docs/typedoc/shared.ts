/**
 * The types and functions that are the same in both games. This is not an entry of the package:
 * import them from `door-or-deal/monty-hall` or `door-or-deal/deal-or-no-deal`.
 *
 * @module Shared by both games
 * @primaryExport
 */

// Without this list, TypeDoc would file each of them under the first game that exports it.
export {
  type BatchOptions,
  type Choice,
  cryptoRng,
  type Difference,
  type ErrorCode,
  type ErrorReason,
  GameError,
  type Interval,
  type Machine,
  type Rng,
  type RunOptions,
  type RunResult,
  seededRng,
} from 'door-or-deal/monty-hall';
