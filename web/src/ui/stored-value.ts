import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** Values the browser refused to store. They last until the page closes. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

function readText(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function parse(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

type Guard<T> = (value: unknown) => value is T;

function accept<T>(stored: unknown, fallback: T, isValid?: Guard<T>): T {
  if (isValid) return isValid(stored) ? stored : fallback;
  if (stored === undefined || stored === null) return fallback;
  if (fallback === null || fallback === undefined) return stored as T;
  const isSameKind =
    typeof stored === typeof fallback && Array.isArray(stored) === Array.isArray(fallback);
  return isSameKind ? (stored as T) : fallback;
}

/** Reads JSON from localStorage; gives `fallback` when it is blocked, missing or of another kind. */
export function readStoredValue<T>(key: string, fallback: T, isValid?: Guard<T>): T {
  return accept(parse(readText(key)), fallback, isValid);
}

/** Writes JSON to localStorage (null removes it), or to memory when storage is blocked or full. */
export function writeStoredValue(key: string, value: unknown): void {
  const text = JSON.stringify(value ?? null);
  try {
    if (text === 'null') localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  for (const listener of listeners) listener();
}

/** Calls `listener` when this tab or another one writes any stored value. */
export function subscribeToStoredValues(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

/** Like `useState`, but kept in localStorage and shared by every component and tab using `key`. */
export function useStoredValue<T>(
  key: string,
  fallback: T,
  isValid?: Guard<T>,
): [T, (value: T) => void] {
  const text = useSyncExternalStore(subscribeToStoredValues, () => readText(key));
  const stored = useMemo(() => parse(text), [text]);
  const write = useCallback((value: T) => writeStoredValue(key, value), [key]);
  return [accept(stored, fallback, isValid), write];
}
