/**
 * The kind of a {@link GameError}. Later releases may add codes.
 *
 * | code | when |
 * | --- | --- |
 * | `INVALID_OPTIONS` | invalid rules, options, setup or shards |
 * | `INVALID_ACTION` | not an action of this game, or one of the other side's |
 * | `WRONG_PHASE` | a well-formed action at the wrong time |
 * | `INVALID_TARGET` | a well-timed action with an illegal door, case, prize or price; see {@link ErrorReason} |
 * | `INVALID_STATE` | not a state of this game |
 * | `INVALID_RNG` | a draw outside [0, 1), or no Web Crypto for the default generator |
 * | `INVALID_CALLBACK` | a host, banker, strategy or utility returned a value that cannot be used |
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

/**
 * Why a move's target is illegal, so that an app can say it in its own language. Later releases may
 * add reasons.
 *
 * | reason | when |
 * | --- | --- |
 * | `noSuchTarget` | the door or case does not exist |
 * | `alreadyOpen` | the door or case is open |
 * | `held` | the player holds the door or case |
 * | `targetRequired` | no door or case was named, and there are several |
 * | `wrongCount` | the host opens the wrong number of doors |
 * | `repeated` | the host names a door twice |
 * | `priceTooLow` | a counter-offer is not above the offer |
 * | `notInPlay` | a reveal's amount or label matches no prize in play |
 * | `labelRequired` | a reveal has no label, and the prizes of that amount differ |
 */
export type ErrorReason =
  | 'noSuchTarget'
  | 'alreadyOpen'
  | 'held'
  | 'targetRequired'
  | 'wrongCount'
  | 'repeated'
  | 'priceTooLow'
  | 'notInPlay'
  | 'labelRequired';

// An app can load both the ESM and the CJS build, and so hold two copies of the class.
const BRAND = Symbol.for('door-or-deal.GameError');

/**
 * The only error that the library throws. Branch on its `code`, `field` and `reason`; the message is
 * for people. An exception from one of your own functions passes through untouched.
 *
 * @see docs/servers.md#errors
 * @example
 * ```ts
 * import { createGame, GameError } from 'door-or-deal/monty-hall';
 *
 * try {
 *   createGame({ doors: 2 });
 * } catch (error) {
 *   if (error instanceof GameError) console.log(error.code, error.field); // INVALID_OPTIONS doors
 * }
 * ```
 */
export class GameError extends Error {
  /** Always `'GameError'`, even in minified code. */
  override readonly name = 'GameError';
  /** The kind of error. */
  readonly code: ErrorCode;
  /**
   * The option at fault, as a path such as `trials`, `banker.noise` or `rounds[2]`. It is set for
   * `INVALID_OPTIONS` and `TOO_LARGE` where a single option is at fault, and is otherwise `null`.
   */
  readonly field: string | null;
  /**
   * Why a move's target is illegal. It is set for `INVALID_TARGET`, and for such a move in a
   * `history` option. In any other error it is `null`.
   */
  readonly reason: ErrorReason | null;

  /** Creates an error, for an app that reports its own errors in the library's form. */
  constructor(
    code: ErrorCode,
    message: string,
    details?: {
      /** The option at fault. @defaultValue null */
      field?: string | null | undefined;
      /** Why a move's target is illegal. @defaultValue null */
      reason?: ErrorReason | null | undefined;
    },
  ) {
    super(message);
    this.code = code;
    this.field = details?.field ?? null;
    this.reason = details?.reason ?? null;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** What `JSON.stringify` writes. It has no stack trace, so it is safe to send to a client. */
  toJSON(): Pick<GameError, 'name' | 'code' | 'message' | 'field' | 'reason'> {
    const { name, code, message, field, reason } = this;
    return { name, code, message, field, reason };
  }

  /** Makes `instanceof` work across the ESM and CJS builds. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // The prototype check comes first: a class compiled to ES5 runs `instanceof` before the brand is set.
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    return this === GameError && typeof value === 'object' && value !== null && BRAND in value;
  }
}

const redactedMessages = new WeakMap<GameError, string>();

/** An error whose message quotes values. `redacted` says the same without them, for `recode`. */
export function redactable(
  code: ErrorCode,
  message: string,
  redacted: string,
  details?: ConstructorParameters<typeof GameError>[2],
): GameError {
  const error = new GameError(code, message, details);
  redactedMessages.set(error, redacted);
  return error;
}

export function invalidOption(
  field: string | null,
  message: string,
  redacted = message,
): GameError {
  return redactable('INVALID_OPTIONS', message, redacted, { field });
}

export function invalidTarget(reason: ErrorReason, message: string, redacted: string): GameError {
  return redactable('INVALID_TARGET', message, redacted, { reason });
}

/** "`subject` must be `allowed`, not `value`". Pass `field` where the subject is not an option's path. */
export function mustBe(
  subject: string,
  allowed: string,
  value: unknown,
  code: ErrorCode = 'INVALID_OPTIONS',
  field = code === 'INVALID_OPTIONS' ? pathOf(subject) : null,
): GameError {
  const redacted = `${subject} must be ${allowed}`;
  return redactable(code, `${redacted}, not ${describe(value)}`, redacted, { field });
}

/** A function's whole argument is named in messages, but is no part of a path. */
export function pathOf(subject: string): string | null {
  return subject === 'options' || subject === 'setup' ? null : subject;
}

/** Async callbacks are a common mistake, so they get their own error. */
export function rejectPromise(answer: unknown): void {
  if (typeof (answer as { then?: unknown } | null)?.then !== 'function') return;
  const fix = 'a function must answer synchronously; to wait for the house, use autoReply: false';
  throw redactable(
    'INVALID_CALLBACK',
    `it must be the answer itself, not a promise: ${fix}`,
    `it is a promise, but ${fix}`,
  );
}

/**
 * Runs `check`, and rethrows its error under another code, with `subject` before the message. Where
 * the checked value is `secret`, the message quotes none of it. No user's function may run in `check`.
 */
export function recode<T>(code: ErrorCode, subject: string, check: () => T, secret = false): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    const cause = secret ? (redactedMessages.get(error) ?? error.message) : error.message;
    const details = code === 'INVALID_OPTIONS' ? { field: subject, reason: error.reason } : {};
    throw new GameError(code, `${subject}: ${cause}`, details);
  }
}

/** Ends a `switch` that returns nothing, so that the compiler finds a case that is left out. */
export function unhandled(value: never): never {
  throw new TypeError(`unhandled case: ${JSON.stringify(value)}`);
}

/** A list of choices as text, such as "1, 2 or 3". It is empty if there are none. */
export function joinWithOr(choices: readonly (number | string)[]): string {
  return [choices.slice(0, -1).join(', '), choices.at(-1)].filter(Boolean).join(' or ');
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
