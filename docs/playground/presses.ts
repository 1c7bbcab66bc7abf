// A move hides or disables its own button, and the page may then put another in its place. These
// guards stop a second press from making a move that the player did not aim at.

/** For this long after a click, whatever has taken the place of the clicked button ignores clicks. */
const SETTLING_MS = 2000;

interface Click {
  button: Element;
  /** Where the button was on the screen. */
  box: DOMRect;
  time: number;
  /** Where the page stood once the click was handled. A player who scrolls from there is aiming anew. */
  scrollY?: number;
}

export function ignoreRepeatedPresses(): void {
  let last: Click | null = null;

  /** A quick tap on a neighbouring button also counts as a double click, so the place decides. */
  function isRepeat({ target, detail, clientX: x, clientY: y }: MouseEvent): boolean {
    if (!last || detail === 0) return false; // A click from the keyboard has no detail.
    if (last.scrollY !== scrollY) return false;
    const { button, box, time } = last;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) return false;
    return button.contains(target as Node) ? detail > 1 : Date.now() - time < SETTLING_MS;
  }

  // A second click would otherwise select text, open a menu or move the focus.
  addEventListener('mousedown', (event) => {
    if (isRepeat(event)) event.preventDefault();
  });
  addEventListener(
    'click',
    (event) => {
      if (isRepeat(event)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const button = event.detail > 0 && (event.target as Element).closest('button');
      last = button ? { button, box: button.getBoundingClientRect(), time: Date.now() } : null;
    },
    { capture: true },
  );
  addEventListener('click', () => {
    if (last) last.scrollY = scrollY;
  });
  addEventListener('keydown', (event) => {
    const isHeldEnter = event.key === 'Enter' && event.repeat;
    // Space would scroll the page from the places where a move leaves the focus.
    const isIdleSpace = event.key === ' ' && (event.target as Element).matches('[tabindex="-1"]');
    if (isHeldEnter || isIdleSpace) event.preventDefault();
  });
}
