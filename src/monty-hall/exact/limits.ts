// The limits of the exact functions, which keep each to seconds and to a few hundred megabytes.

import { GameError } from '../../core/errors';
import type { ResolvedRules } from '../rules';
import { bitLength } from './integers';

/** The games in the tree. */
const MAX_GAMES = 100_000;
/** The moves in the tree × (doors + 10 × rounds + the digits of a probability). */
const MAX_WORK = 40_000_000;
/** The digits of a fraction, in the closed forms too. */
const MAX_DIGITS = 30_000;
const MAX_BITS = 99_658n; // 30,000 × log2(10)
/**
 * The limit for an intermediate result, which is not in lowest terms or whose factors will cancel. It is
 * about 75,000 digits, which the closed form of `posterior` may use.
 */
export const WORKING_BITS = 250_000n;
/**
 * The entries in one weighted choice that a function returns. Eight doors that it names count as one more
 * entry, and each distinct weight in a strategy's choice as five or more.
 */
const MAX_CHOICE_ENTRIES = 1_500_000;
/** The entries in all of a function's weighted choices, beyond one for each door in each. */
const MAX_TOTAL_ENTRIES = 10_000_000;
/** The runs of neighbouring doors, over all the different moves of the host. */
const MAX_RUNS = 5_000_000;

/** The advice for a function that a simulation cannot replace. */
export const SMALLER_GAME = 'try fewer doors, prizes, rounds or hosts, or simpler weights';

/** The errors that still lack their advice, which depends on the function that was called. */
const unadvised = new WeakSet<GameError>();

function pastLimit(limit: string): GameError {
  const error = new GameError('TOO_LARGE', `an exact answer takes ${limit}`);
  unadvised.add(error);
  return error;
}

/** Runs `work`. If it goes past a limit, the error's message ends with `advice`. */
export function withinLimits<Answer>(advice: string, work: () => Answer): Answer {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GameError && unadvised.has(error))) throw error;
    throw new GameError(error.code, `${error.message}; ${advice}`);
  }
}

export function requireFewGames(count: number): void {
  if (count > MAX_GAMES) throw pastLimit(`more than ${MAX_GAMES} games`);
}

/** Throws for a denominator past the limit, before work on it gets slow. */
export function bounded(bottom: bigint, bits = MAX_BITS): bigint {
  if (bottom >> bits > 0n) throw pastLimit(`fractions of more than ${MAX_DIGITS} digits`);
  return bottom;
}

/** About how many digits a number has; 0 if it fits a machine word, and so costs next to nothing. */
export function digitsOf(value: bigint): number {
  return value >> 64n === 0n ? 0 : 0.3 * bitLength(value);
}

/** Counts what a walk of the game tree costs, and stops it at the limits. */
export class Budget {
  /** About how many numbers it takes to write one game down. */
  readonly gameSize: number;
  private games = 0;
  private work = 0;
  private entries = 0;
  private runs = 0;

  constructor({ doors, rounds }: ResolvedRules) {
    this.gameSize = doors + 10 * rounds.length;
  }

  /** Charges for branching. A game that can go on in n ways adds n − 1. */
  addGames(count: number): void {
    requireFewGames((this.games += count));
  }

  /** Charges for one move, whose probability has this denominator. */
  addMove(bottom: bigint): void {
    this.work += this.gameSize + digitsOf(bottom);
    this.expectMoves(0);
  }

  /** Throws now, rather than after the work, if `count` more moves cannot fit. */
  expectMoves(count: number): void {
    if (this.work + count * this.gameSize <= MAX_WORK) return;
    throw pastLimit(`more than ${MAX_WORK} for moves × (doors + 10 × rounds + digits)`);
  }

  /**
   * Charges for a function's answer, before it is read. Entries that never become a move cost time
   * too. The first `paid` are free, because the move that follows is charged for every door.
   */
  addChoice(entries: number, paid: number): void {
    if (entries > MAX_CHOICE_ENTRIES)
      throw pastLimit(`a weighted choice of more than ${MAX_CHOICE_ENTRIES} entries`);
    this.addEntries(Math.max(entries - paid, 0));
  }

  addEntries(count: number): void {
    this.entries += count;
    if (this.entries > MAX_TOTAL_ENTRIES) {
      throw pastLimit(`weighted choices of more than ${MAX_TOTAL_ENTRIES} entries in all`);
    }
  }

  /** Charges for storing a host's move. Memory grows with its runs of neighbouring doors. */
  addRuns(count: number): void {
    this.runs += count;
    if (this.runs > MAX_RUNS) throw pastLimit(`more than ${MAX_RUNS} separate runs of open doors`);
  }
}
