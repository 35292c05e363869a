import { useSyncExternalStore } from 'react';
import { today } from '../ui/calendar-date';

/** A timer set for midnight would be late after the computer has slept, so the clock is polled. */
const GLANCE_EVERY = 30_000;

function watchClock(wake: () => void): () => void {
  const timer = setInterval(wake, GLANCE_EVERY);
  document.addEventListener('visibilitychange', wake);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', wake);
  };
}

/** The user's current day as 'yyyy-MM-dd', live. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, today);
}
