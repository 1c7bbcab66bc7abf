// Every text goes in as `textContent` or as a text node, so none can become markup.

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Shows a button and sets its action, or hides it. */
export function showButton(id: string, action: (() => void) | false): void {
  element(id).hidden = !action;
  element(id).onclick = action || null;
}

/**
 * Moves the focus after a move, and brings the game into view. The target is never a button, so that a
 * second Enter or Space does nothing.
 */
export function focusInStage(id: string): void {
  const target = element(id);
  target.focus({ preventScroll: true });
  const buttons = target.closest('.card')!.querySelectorAll('.primary');
  // Where the screen is too short for all of these, the later ones stay in view.
  for (const part of [target.closest('.stage')!, ...buttons, target]) {
    part.scrollIntoView({ block: 'nearest' });
  }
}

export function showFigures(id: string, figures: [name: string, value: string][]): void {
  element(id).replaceChildren(
    ...figures.map(([name, value]) =>
      create('div', {}, create('dt', {}, name), create('dd', {}, value)),
    ),
  );
}

/** Fills the body of a table. The first cell of a row is its heading. */
export function showRows(id: string, rows: [heading: string, ...cells: (Node | string)[]][]): void {
  element(id).replaceChildren(
    ...rows.map(([heading, ...cells]) =>
      create(
        'tr',
        {},
        create('th', { scope: 'row' }, heading),
        ...cells.map((cell) => create('td', {}, cell)),
      ),
    ),
  );
}
