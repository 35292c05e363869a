/** Runs in the browser, so it can use nothing from outside itself. */
export function findPageFaults(): string[] {
  const FIXED_TEXT = /^([A-Z\d]+-\d+( ›)?|\d+%?|[A-Z][a-z]{2} \d\d(, \d{4})?)$/;
  const SLACK = 1.5;
  const faults = new Set<string>();

  /** How the nearest box that cuts a text off deals with it. Scrolling cuts nothing off. */
  function cutOf(text: DOMRect, element: Element): 'none' | 'ellipsis' | 'hard' {
    for (let box: Element | null = element; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (/auto|scroll/.test(style.overflowX + style.overflowY)) return 'none';
      if (style.overflowX !== 'visible') {
        const { left, right, top, bottom, width } = box.getBoundingClientRect();
        const isOutOfSight = width <= 1 || text.top >= bottom - SLACK || text.bottom <= top;
        if (isOutOfSight) return 'none';
        if (text.right > right + SLACK || text.left < left - SLACK)
          return style.textOverflow === 'ellipsis' ? 'ellipsis' : 'hard';
      }
      if (style.position === 'fixed') break;
    }
    return text.right > innerWidth + SLACK ? 'hard' : 'none';
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode;
    const text = textContent?.trim();
    if (!text || !element?.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    const cut = cutOf(box, element);
    const isFixed = FIXED_TEXT.test(element.textContent?.trim() ?? '');
    if (cut === 'hard' || (cut === 'ellipsis' && isFixed))
      faults.add(`clipped: “${text.slice(0, 40)}”`);
  }

  for (const box of document.querySelectorAll('html, main, [role=dialog]')) {
    if (box.scrollWidth > box.clientWidth + SLACK)
      faults.add(`sideways overflow: ${box.localName}`);
  }

  // React keeps an element's handlers on it, under a key that begins with this.
  function handlersOf(element: Element): string[] {
    const props = Object.entries(element).find(([key]) => key.startsWith('__reactProps'))?.[1];
    return Object.keys(props ?? {}).filter((name) => /^on[A-Z]/.test(name) && props[name]);
  }
  // The pointer is handled for all of a layout's issues at once.
  for (const button of document.querySelectorAll('button')) {
    const isLive = button.disabled || (button.type === 'submit' && button.form);
    if (isLive || handlersOf(button).length > 0 || button.closest('[data-issue-id]')) continue;
    faults.add(`dead control: “${button.ariaLabel ?? button.textContent}”`);
  }
  return [...faults];
}
