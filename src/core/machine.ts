import type { GameError } from './errors';

/**
 * A state machine: a game's rules as pure functions over immutable, plain JSON states. A machine
 * holds no game itself, so one serves any number of players. No method changes its arguments, and
 * all of them work unbound.
 *
 * Every method that takes a state validates it, and gives `INVALID_STATE` for anything else.
 *
 * @typeParam State - A whole game, secrets included. It stays on the server.
 * @typeParam View - All that the player may know.
 * @typeParam PlayerAction - The player's moves.
 * @typeParam HouseAction - The host's or banker's moves.
 * @typeParam HouseView - What the host or banker knows.
 * @typeParam Rules - The rules of a game.
 * @typeParam Setup - A fixed layout for `start`.
 * @see docs/monty-hall.md#playing
 * @see docs/deal-or-no-deal.md#playing
 * @see docs/saving.md
 * @see docs/servers.md
 * @example
 * One handler serves both games:
 * ```ts
 * import { dealOrNoDeal, type Machine, montyHall } from 'door-or-deal';
 *
 * function playFirstChoices<State, View, Action>(game: Machine<State, View, Action>): View {
 *   let state = game.start();
 *   for (;;) {
 *     const [action] = game.legalActions(state);
 *     if (!action) return game.view(state);
 *     state = game.play(state, action);
 *   }
 * }
 *
 * console.log(playFirstChoices(montyHall.createGame()).result);
 * console.log(playFirstChoices(dealOrNoDeal.createGame()).result);
 * ```
 */
export interface Machine<
  State = unknown,
  View = unknown,
  PlayerAction = unknown,
  HouseAction = unknown,
  HouseView = unknown,
  Rules = unknown,
  Setup = unknown,
> {
  /**
   * Starts a new game. It is the only method that draws from `rng`: first the layout, unless
   * `setup` fixes it, and then a secret key from which all of the house's randomness is derived.
   *
   * @throws {@link GameError} `INVALID_OPTIONS` or `TOO_LARGE` for a bad setup; `INVALID_RNG` for a
   * bad draw, or for no Web Crypto.
   */
  start(setup?: Setup): State;
  /**
   * Makes the player's move and then, unless `autoReply` is off, the house's {@link Machine.reply}.
   * Use it for untrusted input: it rejects the house's actions, and drops extra keys.
   *
   * @throws {@link GameError} `INVALID_ACTION`, `WRONG_PHASE` or `INVALID_TARGET` for an illegal
   * move; `TOO_LARGE` for a counter-offer past 10^12; `INVALID_CALLBACK` if a function host or
   * banker answers illegally; `INVALID_STATE` for a bad state.
   */
  play(state: State, action: PlayerAction): State;
  /**
   * Makes exactly one move, by either side: for a host or banker who is a person or a service. A
   * house move is checked against the rules alone, never against the house's style or what is hidden.
   *
   * @throws {@link GameError} `INVALID_ACTION`, `WRONG_PHASE` or `INVALID_TARGET` for an illegal
   * move; `TOO_LARGE` for an amount or a label past its limit; `INVALID_STATE` for a bad state.
   */
  step(state: State, action: PlayerAction | HouseAction): State;
  /**
   * Makes every house move that is due. If none is, or only a person can make it, the game stays as it is.
   *
   * @throws {@link GameError} `INVALID_CALLBACK` if a function host or banker answers illegally;
   * `INVALID_STATE` for a bad state.
   */
  reply(state: State): State;
  /**
   * Undoes moves: it returns the state after the first `to` entries of the history, with the same
   * layout and key. It calls no host or banker. The player has seen what those moves showed, so
   * never let a player rewind where stakes matter.
   *
   * @throws {@link GameError} `INVALID_OPTIONS` for an unknown option, or a `to` outside the
   * history; `INVALID_STATE` for a bad state.
   */
  rewind(
    state: State,
    options?: {
      /**
       * How many entries of the history to keep. Below 0, it counts from the end.
       * @defaultValue those before the player's last move
       */
      to?: number | undefined;
    },
  ): State;
  /**
   * The move that the house would make now, which you can pass to `step`; `null` if it is not the
   * house's turn, or if only a person can make the move.
   *
   * @throws {@link GameError} `INVALID_CALLBACK` if a function host or banker answers illegally;
   * `INVALID_STATE` for a bad state.
   */
  houseMove(state: State): HouseAction | null;
  /**
   * Checks an action without playing it. It returns the error that `action` would cause if it came
   * from the side `by`, which defaults to the player, or `null` if it is legal. It returns a
   * {@link GameError} rather than throwing it, also for a bad state.
   */
  check(state: State, action: unknown, by?: 'player' | 'house'): GameError | null;
  /** Every move that the player can make now, except counter-offers; none when it is not the player's turn. */
  legalActions(state: State): PlayerAction[];
  /** All that the player may know, as fresh JSON that is safe to send. */
  view(state: State): View;
  /** What the host or banker knows on the house's turn; `null` at any other time. */
  houseView(state: State): HouseView | null;
  /** This game's own rules in full. A restored game's may differ from the machine's. */
  rules(state: State): Rules;
  /**
   * Loads a saved state, from JSON text or the parsed object, by replaying its history. The game
   * goes on under the rules that it began with. This proves that a state is possible, not that it
   * is yours: never take one from a player.
   *
   * @throws {@link GameError} `INVALID_STATE` for a damaged save, another game's, or a newer format.
   */
  restore(saved: unknown): State;
}
