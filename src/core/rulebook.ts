import type { Chance } from './chance';
import type { Laws, Side } from './judge';
import type { Fields } from './options';
import type { Rng } from './rng';

/** The types of one game, gathered so that the core can name them with one parameter. */
export interface Types {
  state: object;
  setup: object;
  /** The rules with every default filled in. They are themselves valid options. */
  rules: object;
  /** What the player cannot see at the start. */
  layout: unknown;
  position: { readonly phase: string; readonly rules: object };
  playerAction: object;
  houseAction: object;
  /** Either side's action, with its target filled in. */
  move: { readonly type: string };
  view: object;
  houseView: object;
}

/** What a game provides, so that the core can build its machine. */
export interface Rulebook<T extends Types> extends Laws<
  T['position'],
  T['playerAction'] | T['houseAction'],
  T['move']
> {
  readonly name: string;
  /** The rules that a saved game may lack, with the values that it then has. */
  readonly omissibleRules?: Partial<T['rules']>;
  /** Reads a saved game's rules. Its functions come from `own`, the machine's rules. */
  readSavedRules(saved: Fields, own: T['rules']): T['rules'];
  readSavedLayout(saved: unknown, rules: T['rules']): T['layout'];
  /** Takes what `setup` fixes, and draws the rest. */
  layoutFor(rules: T['rules'], setup: unknown, chance: Chance): T['layout'];
  begin(rules: T['rules'], layout: T['layout']): T['position'];
  /** A position that `apply` can change without changing this one. */
  copy(position: T['position']): T['position'];
  /** Makes a judged move, in place, so that a replay takes time in proportion to its length. */
  apply(position: T['position'], move: T['move']): void;
  turn(position: T['position']): Side | null;
  legalActions(position: T['position']): T['playerAction'][];
  view(position: T['position']): T['view'];
  houseView(position: T['position']): T['houseView'];
  /**
   * How many moves so far only reported a real-world event, such as a reveal. The house's random
   * stream is chosen by the number of moves, and these must not count, or they would change its draws.
   */
  reportCount?(position: T['position']): number;
  /** What the house does on its turn; `null` if only a person can say. */
  houseMove(position: T['position'], rng: Rng): (T['move'] & T['houseAction']) | null;
}
