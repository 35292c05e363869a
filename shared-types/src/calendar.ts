import { TZDate, tzOffset } from '@date-fns/tz';

const DAY_MS = 86_400_000;

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** The calendar day in a time zone at an instant. */
export function todayIn(timeZone: string, now: Date | string = new Date()): string {
  const instant = new Date(now);
  return new Date(instant.getTime() + tzOffset(timeZone, instant) * 60_000)
    .toISOString()
    .slice(0, 10);
}

/** The instant at which the clocks of a time zone show a time, such as 09:00, on a calendar day. */
export function instantIn(timeZone: string, day: string, time: string): string {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  const [hours = 0, minutes = 0] = time.split(':').map(Number);
  const there = new TZDate(year, month - 1, date, hours, minutes, timeZone);
  return new Date(there.getTime()).toISOString();
}

export function startOfDayIn(timeZone: string, day: string): string {
  return instantIn(timeZone, day, '00:00');
}
