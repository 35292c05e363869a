import { weekStart } from './locale';

const DAY_MS = 86_400_000;

/** Counts days from 1970-01-01. It goes by UTC, where no day is shorter or longer than another. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

const FIRST_DAY = dayNumber('0001-01-01');
const LAST_DAY = dayNumber('9999-12-31');

/** The 'yyyy-MM-dd' of a day number, or the nearest date that can be written so. */
export function dateOf(day: number): string {
  const written = Math.max(FIRST_DAY, Math.min(LAST_DAY, day));
  return new Date(written * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Monday, up to 6 for Sunday. */
function weekdayOf(day: number): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** The first day of the day's week, as the user counts weeks. */
export function startOfWeek(day: number): number {
  return day - ((weekdayOf(day) + 8 - weekStart()) % 7);
}

export function isWeekend(day: number): boolean {
  return weekdayOf(day) > 4;
}

export function dayOfMonth(day: number): number {
  return new Date(day * DAY_MS).getUTCDate();
}

/** 0 for January. */
export function monthOf(day: number): number {
  return new Date(day * DAY_MS).getUTCMonth();
}

/** The first day of the month that is `months` after the day's own. */
export function monthStart(day: number, months = 0): number {
  const date = new Date(day * DAY_MS);
  return date.setUTCMonth(date.getUTCMonth() + months, 1) / DAY_MS;
}

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

export function monthName(day: number): string {
  return MONTHS[monthOf(day)] ?? '';
}

export function weekdayName(day: number): string {
  return WEEKDAYS[weekdayOf(day)] ?? '';
}

export function yearOf(day: number): number {
  return new Date(day * DAY_MS).getUTCFullYear();
}
