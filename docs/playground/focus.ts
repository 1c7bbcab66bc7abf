// Where the focus and the screen go after a move. The focus never lands on a button, so that a second
// Enter or Space does nothing; it lands just before the buttons that are needed next.

/** Focuses the doors or the cases, and brings them into view with as much of their card as fits. */
export function focusBoard(board: HTMLElement): void {
  board.focus({ preventScroll: true });
  if (isInView(board)) return;
  board.closest('.card')!.scrollIntoView({ block: 'nearest' });
  board.scrollIntoView({ block: 'nearest' });
}

/** Focuses the cases in mid-game. Scrolling could bring one under the finger, so it is a last resort. */
export function returnToBoard(board: HTMLElement): void {
  const { top, bottom } = board.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  if (middle < 0 || middle > innerHeight) focusBoard(board);
  else board.focus({ preventScroll: true });
}

/** Focuses a question. It sticks to the bottom of the screen with its buttons, so it is in view. */
export function focusQuestion(message: HTMLElement): void {
  message.focus({ preventScroll: true });
  message.parentElement!.scrollIntoView({ block: 'nearest' });
}

/** Focuses a result, and brings it into view with "Play again", and with its whole card if that fits. */
export function focusResult(message: HTMLElement, playAgain: HTMLElement): void {
  if (!isInView(playAgain)) {
    // At the bottom of the screen, "Play again" would be under the finger that has just ended the game.
    playAgain.scrollIntoView({ block: 'center' });
    const card = playAgain.closest('.card')!;
    if (card.clientHeight < innerHeight) card.scrollIntoView({ block: 'nearest' });
  }
  focusQuestion(message);
}

function isInView(shown: HTMLElement): boolean {
  const { top, bottom } = shown.getBoundingClientRect();
  return top >= 0 && bottom + parseFloat(getComputedStyle(shown).scrollMarginBottom) <= innerHeight;
}
