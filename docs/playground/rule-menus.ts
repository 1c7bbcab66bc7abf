import { element } from './page';

export interface RunningGame {
  /** Whether the player has made a move, and the game is not over yet. */
  isUnderWay(): boolean;
}

/**
 * Starts a game now, and a new one whenever one of its rule menus changes. While a game is under way,
 * a change is undone before any other listener sees it, and made again if the player confirms it.
 */
export function restartOnChange(menuIds: string[], start: () => RunningGame): void {
  let game = start();
  for (const id of menuIds) {
    const menu = element<HTMLSelectElement>(id);
    let accepted = menu.value;
    const restart = (): void => {
      accepted = menu.value;
      game = start();
    };
    const onChange = (event: Event): void => {
      if (menu.value === accepted) return;
      if (!game.isUnderWay()) return restart();
      event.stopImmediatePropagation();
      const wanted = menu.value;
      menu.value = accepted;
      confirmRestart(() => {
        menu.value = wanted;
        restart();
        menu.dispatchEvent(new Event('change'));
      });
    };
    menu.addEventListener('change', onChange, { capture: true });
  }
}

function confirmRestart(onConfirm: () => void): void {
  element('restart').onclick = onConfirm;
  element<HTMLDialogElement>('restart-warning').showModal();
}
