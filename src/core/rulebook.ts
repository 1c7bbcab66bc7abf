import type { Chance } from './chance';
import { GameError, mustBe, refusal } from './errors';
import { type Fields, oneOf, readRecord } from './options';

export type Side = 'player' | 'house';

/** The types of one game, gathered so that the core can name them with one parameter. */
export interface Types {
  state: object;
  setup: object;
  /** Resolved: every default filled in, and itself valid as options. */
  rules: object;
  /** What the deal hides. */
  layout: object;
  position: { readonly phase: string; readonly rules: object };
  /** Either side's action, with its target filled in. */
  action: { readonly type: string };
  playerAction: object;
  houseAction: object;
  view: object;
  houseView: object;
}

/** What makes an action legal. */
export interface Judged<T extends Types> {
  readonly actions: Readonly<
    Record<T['action']['type'], { by: Side; phase: T['position']['phase'] }>
  >;
  /** Checks an action's shape, and drops extra keys. */
  readAction(type: T['action']['type'], given: Fields): T['playerAction'] | T['houseAction'];
  /** Checks an action's target, and fills it in if it was left out. */
  aim(position: T['position'], action: T['playerAction'] | T['houseAction']): T['action'];
}

/** All that a game tells the core, to get every method of a machine. */
export interface Rulebook<T extends Types> extends Judged<T> {
  readonly name: string;
  /** Reads a saved game's rules. Its functions come from `own`, the machine's rules. */
  readSavedRules(saved: unknown, own: T['rules']): T['rules'];
  readSavedLayout(saved: unknown, rules: T['rules']): T['layout'];
  /** Draws whatever `setup` leaves open. */
  deal(rules: T['rules'], setup: unknown, chance: Chance): T['layout'];
  begin(rules: T['rules'], layout: T['layout']): T['position'];
  /** A position that `apply` can change without changing this one. */
  copy(position: T['position']): T['position'];
  /** Makes a judged move, in place, so that a replay takes time in proportion to its length. */
  apply(position: T['position'], action: T['action']): void;
  turn(position: T['position']): Side | null;
  legalActions(position: T['position']): T['playerAction'][];
  view(position: T['position']): T['view'];
  houseView(position: T['position']): T['houseView'];
  houseMove(position: T['position'], rng: () => number): T['action'] & T['houseAction'];
}

/**
 * Judges an action by its shape, then its time, then its target. It is the one judge of moves,
 * saved games, hosts' and strategies' answers, and histories. Without `by`, either side may move.
 */
export function judge<T extends Types>(
  book: Judged<T>,
  position: T['position'],
  given: unknown,
  by?: Side,
): T['action'] {
  const fields = readRecord('an action', given, 'INVALID_ACTION');
  const type = fields.type as T['action']['type'];
  if (typeof type !== 'string' || !Object.hasOwn(book.actions, type)) {
    const types = typesWhere(book, (rule) => !by || rule.by === by);
    throw mustBe("an action's type", types, type, 'INVALID_ACTION');
  }
  const rule = book.actions[type];
  if (by && rule.by !== by) {
    throw new GameError('INVALID_ACTION', `"${type}" is the ${rule.by}'s action, not the ${by}'s`);
  }
  const action = book.readAction(type, fields);
  if (rule.phase !== position.phase) {
    const expected = typesWhere(book, ({ phase }) => phase === position.phase);
    const why = expected ? `in phase "${position.phase}"; expected ${expected}` : 'after the end';
    throw refusal('WRONG_PHASE', `"${type}" cannot be played ${why}`, 'a move is out of turn');
  }
  return book.aim(position, action);
}

function typesWhere<T extends Types>(
  { actions }: Judged<T>,
  test: (rule: { by: Side; phase: string }) => boolean,
): string {
  const types = Object.keys(actions) as T['action']['type'][];
  return oneOf(types.filter((type) => test(actions[type])));
}
