import { dayInChosenZone } from './locale';

const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];
const HALF_A_YEAR_MS = 180 * 24 * 60 * 60 * 1000;
const RELATIVE_DAYS = new Map([
  ['yesterday', -1],
  ['today', 0],
  ['tomorrow', 1],
]);
const TYPED_FORMS = [
  /^(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})$/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2})(?:,? (?<year>\d{4}))?$/,
  /^(?<day>\d{1,2}) (?<month>[a-z]{3,})\.?(?:,? (?<year>\d{4}))?$/,
];

function pad(value: number | string, length = 2): string {
  return String(value).padStart(length, '0');
}

/** The 'yyyy-MM-dd' day on which a Date falls in the local time zone. */
export function toCalendarDate(date: Date): string {
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

/** The local start of a 'yyyy-MM-dd' day, or null when there is no such day. */
export function parseCalendarDate(text: string): Date | null {
  // A time without an offset is read as local; a bare date would be read as UTC.
  const date = new Date(`${text}T00:00:00`);
  return !Number.isNaN(date.getTime()) && toCalendarDate(date) === text ? date : null;
}

/** The 'yyyy-MM-dd' day on which an instant falls in the user's time zone. */
export function dayOf(instant: string | Date): string {
  const date = new Date(instant);
  return dayInChosenZone(date) ?? toCalendarDate(date);
}

/** The user's current day as 'yyyy-MM-dd'. */
export function today(): string {
  return dayOf(new Date());
}

/** The day `count` days later, or earlier when negative. */
export function addCalendarDays(day: string, count: number): string {
  const date = parseCalendarDate(day);
  if (!date) throw new RangeError(`"${day}" is not a yyyy-MM-dd date.`);
  date.setDate(date.getDate() + count);
  return toCalendarDate(date);
}

/** 'Jan 09', for chips. Text that is not a date comes back unchanged. */
export function formatShortDate(day: string): string {
  const date = parseCalendarDate(day);
  return date ? `${MONTHS[date.getMonth()]?.slice(0, 3)} ${pad(date.getDate())}` : day;
}

/** 'Dec 23, 2026'. Text that is not a date comes back unchanged. */
export function formatLongDate(day: string): string {
  return parseCalendarDate(day) ? `${formatShortDate(day)}, ${day.slice(0, 4)}` : day;
}

/** The short form within half a year of today, where the year goes without saying. */
export function formatDate(day: string, currentDay: string = today()): string {
  const isNear = Math.abs(Date.parse(day) - Date.parse(currentDay)) < HALF_A_YEAR_MS;
  return isNear ? formatShortDate(day) : formatLongDate(day);
}

/**
 * Reads '2026-12-23', 'Dec 23, 2026', '23 December' (in the current year) or 'tomorrow'.
 * Forms like '01/02' mean different days in different countries, so they give null.
 */
export function parseTypedDate(text: string, currentDay: string = today()): string | null {
  const typed = text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  const offset = RELATIVE_DAYS.get(typed);
  if (offset !== undefined) return addCalendarDays(currentDay, offset);

  const parts = TYPED_FORMS.map((form) => form.exec(typed)?.groups).find(Boolean);
  const { year = currentDay.slice(0, 4), month, day } = parts ?? {};
  if (!month || !day) return null;
  const monthNumber =
    Number(month) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(month)) + 1;
  const result = `${year}-${pad(monthNumber)}-${pad(day)}`;
  return parseCalendarDate(result) ? result : null;
}
