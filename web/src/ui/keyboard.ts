import type { KeyboardEvent as ReactKeyboardEvent } from 'react';

type AnyKeyEvent = KeyboardEvent | ReactKeyboardEvent;

/** Safari ends the composition before the confirming keydown, which leaves only this key code. */
const IME_KEY_CODE = 229;
const NON_TEXT_INPUTS = new Set([
  'button',
  'checkbox',
  'color',
  'file',
  'radio',
  'range',
  'reset',
  'submit',
]);

/** Whether the key belongs to an input method, so it must not submit or fire a shortcut. */
export function isComposing(event: AnyKeyEvent): boolean {
  const native = 'nativeEvent' in event ? event.nativeEvent : event;
  return native.isComposing || native.keyCode === IME_KEY_CODE;
}

/** Whether the event comes from somewhere that takes text, where plain keys are not shortcuts. */
export function isTypingTarget({ target }: { target: EventTarget | null }): boolean {
  if (target instanceof HTMLInputElement) return !NON_TEXT_INPUTS.has(target.type);
  if (target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLElement && target.isContentEditable;
}

const KEY_CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** Spells a shortcut for this platform: 'Mod Z' is 'Ctrl Z', or '⌘ Z' on Apple devices. */
export function formatShortcut(shortcut: string): string {
  const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
  return shortcut
    .replace(/\bmod\b/gi, isApple ? '⌘' : 'Ctrl')
    .replace(/\+(?=.)/g, ' ')
    .replace(/\w+/g, (key) => KEY_CAPS[key] ?? key);
}
