import { useSyncExternalStore } from 'react';

/** Tailwind's `lg`. */
const WIDE = matchMedia('(min-width: 64rem)');

function subscribe(wake: () => void): () => void {
  WIDE.addEventListener('change', wake);
  return () => WIDE.removeEventListener('change', wake);
}

/** Whether the window is wide enough for a panel beside the main content. */
export function useHasRoom(): boolean {
  return useSyncExternalStore(subscribe, () => WIDE.matches);
}
