/**
 * `door-or-deal` has both games as namespaces, and the parts that they share. For the smallest bundle, import from
 * `door-or-deal/monty-hall` or `door-or-deal/deal-or-no-deal` instead.
 *
 * @module The root entry
 */

/** Monty Hall: everything in `door-or-deal/monty-hall`. */
export * as montyHall from 'door-or-deal/monty-hall';
/** Deal or No Deal: everything in `door-or-deal/deal-or-no-deal`. */
export * as dealOrNoDeal from 'door-or-deal/deal-or-no-deal';

export type { Choice } from './core/choice';
export { type ErrorCode, type ErrorReason, GameError } from './core/errors';
export type { Machine } from './core/machine';
export { cryptoRng, type Rng, seededRng } from './core/rng';
