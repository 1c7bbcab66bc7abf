// A move hides or disables its own button, and another may take its place. This file sees to it that a
// second press does not land on that one, and that the keyboard has somewhere to go.

import { element } from './page';

/** Makes a double click, or an Enter that is held down, count as one press. */
export function ignoreRepeatedPresses(): void {
  let onButton = false;
  const isSecondClick = ({ detail }: MouseEvent): boolean => detail > 1 && onButton;

  addEventListener('mousedown', (event) => {
    if (event.detail === 1) onButton = (event.target as Element).closest('button') !== null;
    // Where the button has gone, the second click would select the text behind it.
    if (isSecondClick(event)) event.preventDefault();
  });
  addEventListener(
    'click',
    (event) => {
      if (!isSecondClick(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  });
}

/** A result is never less tall than the question before it, or "Play again" would rise to its buttons. */
export function say(id: string, text: string, isResult: boolean): void {
  const message = element(id);
  message.style.minHeight = isResult ? `${message.offsetHeight}px` : '';
  message.textContent = text;
}

/** Focuses the first of these doors or cases that can be chosen. */
export function focusFirst(buttons: HTMLButtonElement[]): void {
  const button = buttons.find(({ disabled }) => !disabled)!;
  button.focus({ preventScroll: true });
  if (cameByKeyboard(button)) button.scrollIntoView({ block: 'nearest' });
}

/**
 * Focuses a question or a result, where a second Enter does nothing, and brings it into view. Its
 * buttons come into view only for the keyboard: they must not scroll in under a finger.
 */
export function focusMessage(message: HTMLElement): void {
  message.focus({ preventScroll: true });
  const shown = cameByKeyboard(message) ? message.parentElement! : message;
  shown.scrollIntoView({ block: 'nearest' });
}

function cameByKeyboard(focused: HTMLElement): boolean {
  return focused.matches(':focus-visible');
}
