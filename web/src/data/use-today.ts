import { useSyncExternalStore } from 'react';
import { today } from '../ui/calendar-date';
import { watchClock } from './use-now';

/** The user's current day as 'yyyy-MM-dd', live. */
export function useToday(): string {
  return useSyncExternalStore(watchClock, today);
}
