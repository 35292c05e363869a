import { useSyncExternalStore } from 'react';

/** Every time zone's day begins on a quarter of an hour. */
const STEP_MS = 15 * 60_000;
const CHECK_MS = 20_000;

function subscribe(wake: () => void): () => void {
  const timer = setInterval(wake, CHECK_MS);
  return () => clearInterval(timer);
}

function lastQuarter(): string {
  return new Date(Math.floor(Date.now() / STEP_MS) * STEP_MS).toISOString();
}

/** An instant that is recent enough to tell the day in any time zone. */
export function useNow(): string {
  return useSyncExternalStore(subscribe, lastQuarter);
}
