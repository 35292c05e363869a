import type { KeyboardEvent } from 'react';
import { adjust, type DateRange } from './date-range';

const DAYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * The dates that a key gives a row, if it is one of the timeline's: Shift and an arrow move it a
 * day, with Mod only its start, and with Alt only its end. A row without dates is put on today.
 */
export function nudged(
  event: KeyboardEvent,
  range: DateRange,
  today: string,
): DateRange | undefined {
  const days = DAYS[event.key];
  if (!days || !event.shiftKey) return undefined;
  if (!range.start && !range.end) return { start: today, end: today };
  if (event.metaKey || event.ctrlKey) return adjust(range, { grip: 'start', days });
  return adjust(range, { grip: event.altKey ? 'end' : 'move', days });
}
