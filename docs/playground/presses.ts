// After a move, another button may be under the pointer, or the same door may now mean "stay". These
// guards stop a second press from making a move that the player did not aim at.

/** The slowest double click that desktop systems allow. A later click always counts. */
const DOUBLE_CLICK_MS = 900;

export function ignoreRepeatedPresses(): void {
  let last: { button: Element; box: DOMRect; time: number } | null = null;
  /** Where the page stood after that click. A player who scrolls from there is aiming anew. */
  let lastScrollY = 0;

  /** A quick tap on a neighbouring button also counts as a double click, so the position decides. */
  function isRepeat({ target, detail, clientX: x, clientY: y }: MouseEvent): boolean {
    // A click from the keyboard has no detail.
    if (!last || detail === 0 || scrollY !== lastScrollY) return false;
    const { button, box, time } = last;
    const isInBox = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const meansTheSame = button.contains(target as Node) && !button.matches('.door');
    return isInBox && Date.now() - time < DOUBLE_CLICK_MS && (detail > 1 || !meansTheSame);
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
  addEventListener('click', () => (lastScrollY = scrollY));
  addEventListener('keydown', (event) => {
    const isHeldEnter = event.key === 'Enter' && event.repeat;
    // Space would scroll the page from wherever a move leaves the focus.
    const isIdleSpace = event.key === ' ' && (event.target as Element).matches('[tabindex="-1"]');
    if (isHeldEnter || isIdleSpace) event.preventDefault();
  });
}
