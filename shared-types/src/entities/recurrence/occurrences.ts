import { TZDate } from '@date-fns/tz';
import { addMonths } from 'date-fns/addMonths';
import { addDays, daysBetween, instantIn, todayIn } from '../../calendar';
import type { Schedule } from './recurrence';

export interface Occurrence {
  day: string;
  at: string;
}

const LONGEST_DAYS = { day: 1, week: 7, month: 31, year: 366 };

/** Always counted from the start, so that a short month does not pull the later ones forward. */
function daysOfPeriod(
  { unit, interval, weekdays, start_date }: Schedule,
  period: number,
): string[] {
  const steps = period * interval;
  if (unit === 'day') return [addDays(start_date, steps)];
  const start = new TZDate(Date.parse(start_date), 'UTC');
  if (unit !== 'week') {
    return [
      addMonths(start, steps * (unit === 'year' ? 12 : 1))
        .toISOString()
        .slice(0, 10),
    ];
  }
  const sinceMonday = (weekday: number): number => (weekday + 6) % 7;
  const monday = addDays(start_date, steps * 7 - sinceMonday(start.getDay()));
  return [...new Set(weekdays.length > 0 ? weekdays : [start.getDay()])]
    .map((weekday) => addDays(monday, sinceMonday(weekday)))
    .filter((day) => day >= start_date)
    .sort();
}

/** The first occurrence after an instant. Undefined once the schedule has ended. */
export function nextOccurrence(
  schedule: Schedule,
  timeZone: string,
  after: string,
): Occurrence | undefined {
  const { unit, interval, start_date, end_date, time } = schedule;
  const elapsed = daysBetween(start_date, todayIn(timeZone, after));
  const surelyPast = Math.floor(elapsed / (LONGEST_DAYS[unit] * interval)) - 1;
  for (let period = Math.max(0, surelyPast); ; period += 1) {
    for (const day of daysOfPeriod(schedule, period)) {
      if (!/^\d{4}-/.test(day) || (end_date && day > end_date)) return undefined;
      const at = instantIn(timeZone, day, time);
      if (at > after) return { day, at };
    }
  }
}
