export interface ToastOptions {
  kind: 'success' | 'error' | 'info';
  message: string;
  detail?: string;
  /** `shortcut` is only a hint; binding the key is up to the caller. */
  action?: { label: string; shortcut?: string; run: () => unknown };
  /** A quieter button after the first. */
  otherAction?: ToastOptions['action'];
  /** Stays until dismissed. */
  sticky?: boolean;
  /** A later toast with the same key replaces this one. */
  key?: string;
}

export interface Toast extends ToastOptions {
  key: string;
  /** Differs for each call, so that a replacement starts its own countdown. */
  serial: number;
}

const MAX_PASSING_TOASTS = 4;

let toasts: readonly Toast[] = [];
let lastSerial = 0;
const listeners = new Set<() => void>();

function publish(next: readonly Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

/** Shows a toast, from inside or outside React, and returns its key. */
export function toast(options: ToastOptions): string {
  lastSerial += 1;
  const added = { ...options, key: options.key ?? `toast:${lastSerial}`, serial: lastSerial };
  const all = [...toasts.filter((shown) => shown.key !== added.key), added];
  const crowdedOut = all.filter((shown) => !shown.sticky).slice(0, -MAX_PASSING_TOASTS);
  publish(all.filter((shown) => !crowdedOut.includes(shown)));
  return added.key;
}

/** Removes the toast with this key, if it is showing. */
export function dismissToast(key: string): void {
  publish(toasts.filter((shown) => shown.key !== key));
}

/** The toasts on screen, oldest first. */
export function getToasts(): readonly Toast[] {
  return toasts;
}

/** Calls `listener` whenever the toasts change. */
export function subscribeToToasts(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
