import type { SyntheticEvent } from 'react';
import { isComposing } from './keyboard';

/** Where an overlay lies, beside what opens it. */
export interface Placement {
  align?: 'start' | 'center' | 'end';
  side?: 'top' | 'right' | 'bottom' | 'left';
}

/** The look shared by menus, popovers and toasts. */
export const OVERLAY_CLASS =
  'z-50 animate-appear rounded-lg border bg-raised text-main shadow-overlay outline-none';

/** The look of an open menu. */
export const MENU_CLASS = `${OVERLAY_CLASS} max-h-(--radix-popper-available-height) max-w-80 min-w-48 overflow-y-auto p-1`;

/** The look shared by the rows of menus and pickers. */
export const OVERLAY_ITEM_CLASS =
  'flex h-8 shrink-0 cursor-pointer items-center gap-2 rounded-md px-2 outline-none select-none ' +
  'data-highlighted:bg-hover data-[selected=true]:bg-hover aria-disabled:cursor-default aria-disabled:opacity-50';

function stop(event: SyntheticEvent): void {
  event.stopPropagation();
}

/** React bubbles events out of portals; these keep an overlay's events from the row that owns it. */
export const containedEvents = {
  onClick: stop,
  onDoubleClick: stop,
  onContextMenu: stop,
  onKeyDown: stop,
  onSubmit: stop,
};

/** Lets one Esc do one thing: cancel an edit marked `data-keeps-escape`, or close the top overlay. */
export function containEscape(event: KeyboardEvent): void {
  const isEditing = event.target instanceof Element && event.target.closest('[data-keeps-escape]');
  if (isEditing || isComposing(event)) event.preventDefault();
  else event.stopPropagation();
}

/** For a menu that has no button, what had the focus when it opened. */
export const menuOpeners = new WeakMap<Element, Element | null>();

/** Where focus should return to later: the focused element, or for a menu item what opened its menu. */
export function findOpener(focused = document.activeElement): Element | null {
  const menu = focused?.closest('[role=menu]');
  if (!menu) return focused;
  const buttonId = menu.getAttribute('aria-labelledby');
  return findOpener(buttonId ? document.getElementById(buttonId) : (menuOpeners.get(menu) ?? null));
}

/** Gives focus back after an overlay closes, unless something else has taken it meanwhile. */
export function restoreFocus(event: Event, target: Element | null): void {
  event.preventDefault();
  if (document.activeElement === document.body && target instanceof HTMLElement) {
    target.focus({ preventScroll: true });
  }
}
