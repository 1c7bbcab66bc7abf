import { GameError, mustBe, redactable } from './errors';
import { type Fields, oneOf, readRecord } from './options';

export type Side = 'player' | 'house';

interface Typed {
  readonly type: string;
}

interface Phased {
  readonly phase: string;
}

/** Who may play an action, and when. */
export interface ActionRule<Position, Phase = string> {
  readonly by: Side;
  readonly phase: Phase;
  /** The rule or setup that the action needs, if this game lacks it; otherwise `null`. */
  readonly missing?: (position: Position) => string | null;
  /** Why it cannot be played now although this is its phase; `null` if it can. */
  readonly obstacle?: (position: Position) => string | null;
}

/** What makes an action legal in one game. A move is an action with its target filled in. */
export interface Laws<Position extends Phased, Action, Move extends Typed> {
  readonly actions: Readonly<Record<Move['type'], ActionRule<Position, Position['phase']>>>;
  /** Checks an action's shape, and drops extra keys. */
  readAction(type: Move['type'], given: Fields): Action;
  /**
   * Checks an action's target, and fills it in if it was left out. `by` is undefined for a move that must
   * be kept as it is: one given to `step`, or found in a save.
   */
  resolveTarget(position: Position, action: Action, by?: Side): Move;
}

/**
 * Checks an action's shape, then its phase, then its target, and returns it as a move. Every move
 * goes through here: those of players, saved games, hosts, strategies and histories. Without `by`,
 * either side may move.
 */
export function judge<Position extends Phased, Action, Move extends Typed>(
  laws: Laws<Position, Action, Move>,
  position: Position,
  given: unknown,
  by?: Side,
): Move {
  const { actions } = laws;
  const fields = readRecord('an action', given, 'INVALID_ACTION');
  const type = fields.type as Move['type'];
  const rule = typeof type === 'string' && Object.hasOwn(actions, type) ? actions[type] : null;
  if (!rule) {
    const known = typesWhere(actions, (it) => (!by || it.by === by) && !it.missing?.(position));
    throw mustBe("an action's type", oneOf(known), type, 'INVALID_ACTION');
  }
  if (by && rule.by !== by) {
    throw new GameError('INVALID_ACTION', `"${type}" is the ${rule.by}'s action, not the ${by}'s`);
  }
  const missing = rule.missing?.(position);
  if (missing) throw new GameError('INVALID_ACTION', `"${type}" needs a game with ${missing}`);
  const action = laws.readAction(type, fields);
  if (isAllowed(rule, position)) return laws.resolveTarget(position, action, by);

  const expected = oneOf(typesWhere(actions, (it) => isAllowed(it, position)));
  const when =
    rule.phase === position.phase ? rule.obstacle?.(position) : `in phase "${position.phase}"`;
  const why = expected ? `${when}; expected ${expected}` : 'after the end';
  throw redactable('WRONG_PHASE', `"${type}" cannot be played ${why}`, 'a move is out of turn');
}

/** Every move that the player can make now, given the moves that there are of each type. */
export function playerMoves<Position extends Phased, Type extends string, Move>(
  actions: Readonly<Record<Type, ActionRule<Position>>>,
  position: Position,
  movesOf: (type: Type) => Move[],
): Move[] {
  const types = typesWhere(actions, (rule) => rule.by === 'player' && isAllowed(rule, position));
  return ([] as Move[]).concat(...types.map(movesOf));
}

function isAllowed<Position extends Phased>(
  rule: ActionRule<Position>,
  position: Position,
): boolean {
  return rule.phase === position.phase && !rule.missing?.(position) && !rule.obstacle?.(position);
}

function typesWhere<Type extends string, Rule>(
  actions: Readonly<Record<Type, Rule>>,
  test: (rule: Rule) => boolean,
): Type[] {
  return (Object.keys(actions) as Type[]).filter((type) => test(actions[type]));
}
