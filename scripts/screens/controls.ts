// These run in the browser, so they can use nothing from outside themselves.

export interface Control {
  /** Controls with the same key run the same code, such as one in every row. */
  key: string;
  name: string;
}

/** Lists what can be clicked in the topmost layer, and leaves the one with this key in `window.control`. */
export function findControls(wanted?: string): Control[] {
  const ROLES = 'button tab switch checkbox radio menuitem menuitemcheckbox menuitemradio option';
  const CONTROLS = ['button', 'summary', ...ROLES.split(' ').map((role) => `[role=${role}]`)];
  // Choosing what is chosen rightly does nothing.
  const IDLE =
    ':disabled, [aria-disabled=true], [aria-current]:not([aria-current=false]), [role=tab][aria-selected=true], [role$=radio][aria-checked=true], :is([role=group], [role=toolbar]) [aria-pressed=true]';
  const layers = document.querySelectorAll('[role$=dialog], [role=menu]');
  const layer = [...layers].findLast((one) => one.checkVisibility()) ?? document.body;

  function codeOf(element: Element): string {
    const props = Object.entries(element).find(([key]) => key.startsWith('__reactProps'))?.[1];
    return String(props?.onClick ?? props?.onPointerDown ?? '');
  }

  const controls = new Map<string, Control>();
  for (const element of layer.querySelectorAll<HTMLElement>(CONTROLS.join())) {
    if (element.matches(IDLE) || !element.checkVisibility()) continue;
    const name = (element.ariaLabel ?? element.innerText).trim().split('\n')[0] ?? '';
    const role = element.role ?? element.localName;
    const isRow = role === 'option' || (!element.ariaLabel && element.closest('[data-issue-id]'));
    const key = [
      role,
      isRow ? '' : name.split(/[\s:]/)[0],
      element.className,
      codeOf(element),
    ].join();
    if (controls.has(key)) continue;
    controls.set(key, { key, name });
    if (key === wanted) Object.assign(window, { control: element });
  }
  return [...controls.values()];
}

/** All that a click could be seen to change, apart from what pointing at it does. */
export function describePage(control: Element): string {
  const STATES = ['pressed', 'checked', 'expanded', 'selected', 'sort', 'current'];
  const parts: unknown[] = [location.href, document.documentElement.dataset.theme];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest('[data-radix-popper-content-wrapper]:has([role=tooltip])')) continue;
    const { localName, scrollLeft, scrollTop, firstChild } = element;
    parts.push(localName, scrollLeft, scrollTop, firstChild?.nodeValue);
    parts.push(...STATES.map((state) => element.getAttribute(`aria-${state}`)));
    if (element instanceof HTMLInputElement) parts.push(element.type, element.value);
    if (element instanceof HTMLDetailsElement) parts.push(element.open);
    if (
      element === document.activeElement &&
      element !== control &&
      element.matches('input, textarea, [contenteditable]')
    )
      parts.push('focus');
  }
  return parts.join();
}
