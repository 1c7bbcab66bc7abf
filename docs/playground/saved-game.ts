// Keeps each game in the tab's `sessionStorage`, so that it goes on after a reload.

import type { Machine } from 'door-or-deal/monty-hall';

/** The game that was saved under this key, if it has the machine's rules; or else a new one. */
export function resume<State>(key: string, game: Machine<State>): State {
  const fresh = game.start();
  const rulesOf = (state: State): string => JSON.stringify(game.rules(state));
  try {
    const saved = game.restore(sessionStorage.getItem(key));
    // A save that lacks its last moves is still legal, but may have stopped on the house's turn.
    return rulesOf(saved) === rulesOf(fresh) ? game.reply(saved) : fresh;
  } catch {
    // There is no save, it is damaged, or storage is turned off.
    return fresh;
  }
}

export function save(key: string, state: unknown): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(state));
  } catch {
    // Storage is turned off or full, so this game lasts only as long as the page.
  }
}
