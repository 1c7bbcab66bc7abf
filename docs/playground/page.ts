// Every text goes in as `textContent`, so none can become markup.

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** Shows a button with what it does now, or hides it. */
export function offer(id: string, action: (() => void) | false): void {
  element(id).hidden = !action;
  // The second click of a double click would land on whatever button has taken this one's place.
  element(id).onclick = ({ detail }) => detail < 2 && action && action();
}

/** A move disables or hides its own button, so the keyboard needs the first of these that is live. */
export function focusFirst(buttons: HTMLElement[]): void {
  buttons
    .find((button) => button.matches(':enabled:not([hidden])'))
    ?.focus({ preventScroll: true });
}

export function showFigures(id: string, figures: [name: string, value: string][]): void {
  element(id).replaceChildren(
    ...figures.map(([name, value]) =>
      create('div', {}, create('dt', { textContent: name }), create('dd', { textContent: value })),
    ),
  );
}
