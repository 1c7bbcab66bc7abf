// Keeps the games in the tab's `sessionStorage`. Each set of rules has its own save, so a link or a menu
// that leads to other rules erases nothing.

import type { Machine } from 'door-or-deal/monty-hall';

/** The saves that storage would not take, because it is turned off or full. They last as long as the page. */
const unstored = new Map<string, string>();

function keyOf(name: string, rules: object): string {
  return `door-or-deal/${name}/${JSON.stringify(rules)}`;
}

/** The game that was saved under these rules, or else a new one. */
export function resume<State>(name: string, rules: object, game: Machine<State>): State {
  const key = keyOf(name, rules);
  const fresh = game.start();
  const rulesOf = (state: State): string => JSON.stringify(game.rules(state));
  try {
    // Version 0.5 kept one save for each game, under its name alone.
    const saved = game.restore(
      unstored.get(key) ??
        sessionStorage.getItem(key) ??
        sessionStorage.getItem(`door-or-deal/${name}`),
    );
    // A save that lacks its last moves is still legal, but may have stopped on the house's turn.
    return rulesOf(saved) === rulesOf(fresh) ? game.reply(saved) : fresh;
  } catch {
    // There is no save, it is damaged, or storage is turned off.
    return fresh;
  }
}

export function save(name: string, rules: object, state: unknown): void {
  const [key, text] = [keyOf(name, rules), JSON.stringify(state)];
  try {
    sessionStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}
