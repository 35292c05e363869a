import { nextOccurrence, type Schedule } from '@slipway/shared-types';
import { formatLongDate } from '../../ui/calendar-date';
import { countOf } from '../../ui/count-of';
import { WEEKDAYS } from '../../ui/day-number';

export const WEEKDAY_OPTIONS = WEEKDAYS.map((label, index) => ({ value: (index + 1) % 7, label }));

/** Such as "Every 2 weeks on Monday, Thursday at 09:00". */
export function scheduleWords({ unit, interval, weekdays, time }: Schedule): string {
  const days = WEEKDAY_OPTIONS.filter(({ value }) => unit === 'week' && weekdays.includes(value));
  const on = days.length > 0 ? ` on ${days.map(({ label }) => label).join(', ')}` : '';
  return `Every ${interval > 1 ? countOf(interval, unit) : unit}${on} at ${time}`;
}

export function nextDays(
  schedule: Schedule,
  timeZone: string,
  after: string,
  count: number,
): string[] {
  const next = count > 0 && nextOccurrence(schedule, timeZone, after);
  return next
    ? [formatLongDate(next.day), ...nextDays(schedule, timeZone, next.at, count - 1)]
    : [];
}
