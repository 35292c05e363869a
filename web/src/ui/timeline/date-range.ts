import { formatLongDate } from '../calendar-date';
import { countOf } from '../count-of';
import { dateOf, dayNumber } from '../day-number';

/** Two 'yyyy-MM-dd' days, both included. Either may be missing. */
export interface DateRange {
  start: string | null;
  end: string | null;
}

/** Where a bar is held: in the middle, or by one end. */
export type Grip = 'move' | 'start' | 'end';

export interface Adjustment {
  grip: Grip;
  days: number;
}

/** An end stops at the other one. A missing end counts from the other one. */
export function adjust({ start, end }: DateRange, { grip, days }: Adjustment): DateRange {
  const shift = (date: string | null): string | null => date && dateOf(dayNumber(date) + days);
  if (grip === 'move') return { start: shift(start), end: shift(end) };
  if (grip === 'start') {
    const moved = shift(start ?? end);
    return { start: moved && end && moved > end ? end : moved, end };
  }
  const moved = shift(end ?? start);
  return { start, end: moved && start && moved < start ? start : moved };
}

/** '3 days'; empty unless there are both dates. */
export function lengthText({ start, end }: DateRange): string {
  return start && end ? countOf(dayNumber(end) - dayNumber(start) + 1, 'day') : '';
}

export function rangeText({ start, end }: DateRange): string {
  if (!start) return end ? `Until ${formatLongDate(end)}` : '';
  if (!end) return `From ${formatLongDate(start)}`;
  return start === end ? formatLongDate(end) : `${formatLongDate(start)} – ${formatLongDate(end)}`;
}
