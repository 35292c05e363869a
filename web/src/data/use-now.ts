import { useSyncExternalStore } from 'react';

/** Every time zone's day begins on a quarter of an hour. */
const STEP_MS = 15 * 60_000;
/** A timer set for midnight would be late after the computer has slept, so the clock is polled. */
const GLANCE_MS = 20_000;

export function watchClock(wake: () => void): () => void {
  const timer = setInterval(wake, GLANCE_MS);
  document.addEventListener('visibilitychange', wake);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', wake);
  };
}

function lastQuarter(): string {
  return new Date(Math.floor(Date.now() / STEP_MS) * STEP_MS).toISOString();
}

/** An instant that is recent enough to tell the day in any time zone. */
export function useNow(): string {
  return useSyncExternalStore(watchClock, lastQuarter);
}
