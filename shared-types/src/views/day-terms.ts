import { z } from 'zod';
import { addDays } from '../calendar';
import { calendarDate } from '../fields';

const UNIT_DAYS = { days: 1, weeks: 7, months: 30 };

export type DayUnit = keyof typeof UNIT_DAYS;

/** `after` and `before` take in the day itself; `gt` and `lt` do not. */
export type DayOperator = 'on' | 'after' | 'before' | 'gt' | 'lt';

/** A day on the calendar, or one so far from today. */
export type DayPoint = string | { count: number; unit: DayUnit };

export interface DayTerm {
  point: DayPoint;
  operator: DayOperator;
}

const NAMED_DAYS: Record<string, number> = { today: 0, yesterday: -1, tomorrow: 1 };

function readPoint(text: string, isPast: boolean): DayPoint | undefined {
  if (Object.hasOwn(NAMED_DAYS, text)) return { count: NAMED_DAYS[text] ?? 0, unit: 'days' };
  const [, count, unit] = /^(\d{1,4})_(days|weeks|months)$/.exec(text) ?? [];
  if (unit) return { count: Number(count) * (isPast ? -1 : 1), unit: unit as DayUnit };
  return calendarDate.safeParse(text).success && text < '9999' && text > '1' ? text : undefined;
}

/** Reads `2027-03-12`, `today`, `2027-03-12;after`, `2_weeks;before;fromnow` or `7_days;after;ago`. */
export function readDayTerm(text: string): DayTerm | undefined {
  const form = /^([^;]+)(?:;(on|after|before|gt|lt)(?:;(fromnow|ago))?)?$/.exec(text);
  const point = form && readPoint(form[1] ?? '', form[3] === 'ago');
  return point ? { point, operator: (form[2] ?? 'on') as DayOperator } : undefined;
}

export function writeDayTerm({ point, operator }: DayTerm): string {
  if (typeof point === 'string') return operator === 'on' ? point : `${point};${operator}`;
  const name = namedDay(point);
  if (name) return writeDayTerm({ point: name, operator });
  const direction = point.count < 0 ? 'ago' : 'fromnow';
  return `${Math.abs(point.count)}_${point.unit};${operator};${direction}`;
}

export function namedDay({ count, unit }: Exclude<DayPoint, string>): string | undefined {
  return Object.keys(NAMED_DAYS).find((name) => NAMED_DAYS[name] === count * UNIT_DAYS[unit]);
}

export const dayTerm = z
  .string()
  .refine(
    readDayTerm,
    'must be a day such as 2027-03-12, 2027-03-12;after or 2_weeks;before;fromnow',
  );

/** From a day, and until another that is left out. Either end may be open. */
export interface DaySpan {
  from?: string;
  until?: string;
}

/** The spans that terms stand for: each single day, and one span within all of the bounds. */
export function spansOf(terms: readonly DayTerm[], today: string): DaySpan[] {
  const days: DaySpan[] = [];
  const starts: string[] = [];
  const ends: string[] = [];
  for (const { point, operator } of terms) {
    const day =
      typeof point === 'string' ? point : addDays(today, point.count * UNIT_DAYS[point.unit]);
    const next = addDays(day, 1);
    if (operator === 'on') days.push({ from: day, until: next });
    else if (operator === 'after' || operator === 'gt') starts.push(operator === 'gt' ? next : day);
    else ends.push(operator === 'lt' ? day : next);
  }
  if (starts.length + ends.length === 0) return days;
  return [...days, { from: starts.toSorted().at(-1), until: ends.toSorted()[0] }];
}

/** The quick choices that screens offer for a date. */
export const QUICK_DAYS: { label: string; terms: string[] }[] = [
  { label: 'Before today', terms: ['today;lt'] },
  { label: 'Today', terms: ['today'] },
  { label: 'Yesterday', terms: ['yesterday'] },
  { label: 'Last 7 days', terms: ['7_days;after;ago', 'today;before'] },
  { label: 'Last 30 days', terms: ['30_days;after;ago', 'today;before'] },
  { label: 'Next week', terms: ['today;after', '1_weeks;before;fromnow'] },
  { label: 'Next 2 weeks', terms: ['today;after', '2_weeks;before;fromnow'] },
  { label: 'Next month', terms: ['today;after', '1_months;before;fromnow'] },
  { label: 'Next 2 months', terms: ['today;after', '2_months;before;fromnow'] },
];
