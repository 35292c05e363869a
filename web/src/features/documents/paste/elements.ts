export function all(root: ParentNode, selector: string): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

/** As written: a browser's own reading drops the properties that it does not know. */
export function styleOf(element: Element): string {
  return element.getAttribute('style') ?? '';
}

export function unwrap(element: Element): void {
  element.replaceWith(...element.childNodes);
}

/** Moves what the element holds into a new one inside it. */
export function wrapContent(element: Element, tag: string): HTMLElement {
  const wrapper = element.ownerDocument.createElement(tag);
  wrapper.append(...element.childNodes);
  return element.appendChild(wrapper);
}

export function rename(element: Element, tag: string): HTMLElement {
  const renamed = wrapContent(element, tag);
  unwrap(element);
  return renamed;
}
