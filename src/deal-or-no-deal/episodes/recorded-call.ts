import { mustBe } from '../../core/errors';
import { keysOf, readFields, readList } from '../../core/options';
import { readRemaining, readRound, defaultRound } from '../call-options';
import { readAmount } from '../prizes';
import type { ResolvedRules } from '../rules';

/**
 * One call of the banker, in a real episode or a game.
 *
 * @see docs/episodes.md#the-calls
 */
export interface RecordedCall {
  /** The unopened amounts, the player's own included: 2 or more, in any order. Required. */
  remaining: readonly number[];
  /** What the banker offered. Required. */
  offer: number;
  /**
   * What the player answered. Leave it out for an offer that was made after a deal.
   * @defaultValue null, for no answer or an unknown one
   */
  decision?: 'deal' | 'noDeal' | null | undefined;
  /**
   * The round, from 1.
   * @defaultValue the first round that leaves at most that many cases, or else the last
   */
  round?: number | undefined;
}

/** A {@link RecordedCall} with every field filled in. */
export interface FullCall extends RecordedCall {
  /** The unopened amounts, the player's own included, ascending. */
  remaining: number[];
  /** What the player answered, or `null`. */
  decision: 'deal' | 'noDeal' | null;
  /** The round, from 1. */
  round: number;
}

const CALL_KEYS = /* @__PURE__ */ keysOf<RecordedCall>({
  remaining: true,
  offer: true,
  decision: true,
  round: true,
});

/** Reads one game's calls. None may name a round after `lastRound`. */
export function readCalls(
  field: string,
  given: unknown,
  rules: ResolvedRules,
  lastRound = rules.rounds.length,
): FullCall[] {
  function readCall(name: string, call: unknown): FullCall {
    const fields = readFields(name, call, CALL_KEYS);
    const remaining = readRemaining(`${name}.remaining`, fields.remaining);
    return {
      remaining,
      offer: readAmount(`${name}.offer`, fields.offer),
      decision: readDecision(`${name}.decision`, fields.decision),
      round:
        readRound(`${name}.round`, fields.round, lastRound) ??
        defaultRound(rules, remaining.length),
    };
  }
  if (!Array.isArray(given)) throw mustBe(field, "a list of one game's calls", given);
  return readList(field, given, readCall, 0);
}

function readDecision(field: string, given: unknown = null): FullCall['decision'] {
  if (given === 'deal' || given === 'noDeal' || given === null) return given;
  throw mustBe(field, '"deal", "noDeal" or null', given);
}
