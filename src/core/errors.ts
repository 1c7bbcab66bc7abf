/**
 * Why the library refused. Later releases may add codes.
 *
 * | code | when |
 * | --- | --- |
 * | `INVALID_OPTIONS` | rules, options, a setup or shards that make no sense |
 * | `INVALID_ACTION` | not an action of this game, or one of the other side's |
 * | `WRONG_PHASE` | a well-formed action at the wrong time |
 * | `INVALID_TARGET` | a door or case that does not exist, is open or is held; none named among several; the wrong number of doors; a prize that is not in play; a price not above the offer |
 * | `INVALID_STATE` | not a state of this game |
 * | `INVALID_RNG` | a draw outside [0, 1), or no Web Crypto for the default generator |
 * | `INVALID_CALLBACK` | a host, banker, strategy or utility gave an answer that cannot be used |
 * | `TOO_LARGE` | past a stated limit |
 */
export type ErrorCode =
  | 'INVALID_OPTIONS'
  | 'INVALID_ACTION'
  | 'WRONG_PHASE'
  | 'INVALID_TARGET'
  | 'INVALID_STATE'
  | 'INVALID_RNG'
  | 'INVALID_CALLBACK'
  | 'TOO_LARGE';

// An app can load both the ESM and the CJS build, and so hold two copies of the class.
const BRAND = Symbol.for('door-or-deal.GameError');

/**
 * Everything that the library refuses. Branch on {@link GameError.code}; the message is for people.
 * An exception from one of your own functions passes through untouched.
 *
 * @example
 * ```ts
 * import { createGame, GameError } from 'door-or-deal/monty-hall';
 *
 * try {
 *   createGame({ doors: 2 });
 * } catch (error) {
 *   if (error instanceof GameError) console.log(error.code); // INVALID_OPTIONS
 * }
 * ```
 */
export class GameError extends Error {
  /** Always `'GameError'`, even in minified code. */
  override readonly name = 'GameError';
  /** The kind of fault. */
  readonly code: ErrorCode;

  /** Makes an error, for an app that refuses in the library's own way. */
  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** What `JSON.stringify` writes: no stack, so that it can go to a client. */
  toJSON(): Pick<GameError, 'name' | 'code' | 'message'> {
    return { name: this.name, code: this.code, message: this.message };
  }

  /** Makes `instanceof` hold across the ESM and CJS builds. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // The usual test comes first: a class that was lowered to ES5 asks before its brand is set.
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    return this === GameError && typeof value === 'object' && value !== null && BRAND in value;
  }
}

const faults = new WeakMap<GameError, string>();

/** An error whose message quotes values. `fault` says the same without them, for `recode`. */
export function refusal(code: ErrorCode, message: string, fault: string): GameError {
  const error = new GameError(code, message);
  faults.set(error, fault);
  return error;
}

export function mustBe(
  field: string,
  allowed: string,
  value: unknown,
  code: ErrorCode = 'INVALID_OPTIONS',
): GameError {
  const fault = `${field} must be ${allowed}`;
  return refusal(code, `${fault}, not ${describe(value)}`, fault);
}

/** An async function is a common slip, and deserves more than to hear that its answer is no prize. */
export function refusePromise(answer: unknown): void {
  if (typeof (answer as { then?: unknown } | null)?.then !== 'function') return;
  const cure = 'a function must answer at once; to wait for the house, use autoReply: false';
  throw refusal(
    'INVALID_CALLBACK',
    `it must be the answer itself, not a promise: ${cure}`,
    `it is a promise, but ${cure}`,
  );
}

/**
 * Runs a check on behalf of `subject`, and gives its refusal another code. Where the checked value
 * is `secret`, the message quotes none of it. No user's function may run inside `check`.
 */
export function recode<T>(code: ErrorCode, subject: string, check: () => T, secret = false): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const cause = secret ? (faults.get(error) ?? error.message) : error.message;
    throw new GameError(code, `${subject}: ${cause}`);
  }
}

/** Ends a `switch` that returns nothing, so that the compiler finds a case that is left out. */
export function unhandled(value: never): never {
  throw new TypeError(`unhandled case: ${JSON.stringify(value)}`);
}

/** A value as a message shows it: short, on one line, and never the inside of an object. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    const text = JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
    return text.replace(/[\p{Cc}\p{Bidi_C}\u2028\u2029]/gu, '\ufffd');
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object' && value !== null) {
    const kind = /^\[object (\w{1,30})]$/.exec(Object.prototype.toString.call(value))?.[1];
    return kind && kind !== 'Object' ? `an instance of ${kind}` : 'an object';
  }
  return ['function', 'symbol', 'bigint'].includes(typeof value)
    ? `a ${typeof value}`
    : String(value);
}
