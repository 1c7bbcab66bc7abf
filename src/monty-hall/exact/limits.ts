import { GameError } from '../../core/errors';
import type { ResolvedRules } from '../rules';
import { bitLength } from './integers';

export const MAX_GAMES = 100_000;
const MAX_WORK = 40_000_000;
const MAX_DIGITS = 30_000;
const MAX_BITS = 99_658n; // 30,000 × log2(10)
/** The limit for a step on the way that is not in lowest terms, or whose factors will cancel. */
export const WORKING_BITS = 250_000n;

function pastLimit(limit: string): GameError {
  return new GameError('TOO_LARGE', `an exact answer takes ${limit}; use simulate instead`);
}

export function tooManyGames(): GameError {
  return pastLimit(`more than ${MAX_GAMES} games`);
}

/** Refuses a denominator past the limit, before work on it gets slow. */
export function bounded(bottom: bigint, bits = MAX_BITS): bigint {
  if (bottom >> bits > 0n) throw pastLimit(`fractions of more than ${MAX_DIGITS} digits`);
  return bottom;
}

/** Counts what a walk of the game tree costs, and stops it at the limits. */
export class Budget {
  private games = 1;
  private work = 0;
  /** About how many numbers it takes to write one game down. */
  private readonly gameSize: number;

  constructor({ doors, rounds }: ResolvedRules) {
    this.gameSize = doors + 10 * rounds.length;
  }

  /** One more way for a game to go. A game that can go on in n ways adds n − 1. */
  addGames(count: number): void {
    this.games += count;
    if (this.games > MAX_GAMES) throw tooManyGames();
  }

  /** One move tried, whose probability has this denominator. */
  addMove(bottom: bigint): void {
    const digits = bottom >> 64n === 0n ? 0 : 0.3 * bitLength(bottom);
    this.work += this.gameSize + digits;
    if (this.work <= MAX_WORK) return;
    throw pastLimit(`more than ${MAX_WORK} for moves × (doors + 10 × rounds + digits)`);
  }
}
