/** The view's text is plain elements over the picture. A game's words only ever become `textContent`. */

export function add(parent: HTMLElement, kind: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement("div"), { className: `view-${kind}` }));
}

export function setText(element: Element | undefined, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

/** Gives `parent` one child for each item, reusing those that it has. A new child has an element for each of `parts`. */
export function list<T>(
  parent: HTMLElement,
  items: T[],
  parts: string[],
  show: (item: T, element: HTMLElement, parts: HTMLCollection) => void,
): void {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, place) => {
    const element = (parent.children[place] as HTMLElement | undefined) ?? add(parent, "item");
    for (const part of parts.slice(element.children.length)) add(element, part);
    show(item, element, element.children);
  });
}
