import { startOfDayIn } from '@slipway/shared-types';
import { formatShortDate } from '../../ui/calendar-date';
import {
  dateOf,
  dayNumber,
  monthName,
  monthOf,
  monthStart,
  startOfWeek,
  yearOf,
} from '../../ui/day-number';

export const RANGES = {
  month: { label: '30 days', days: 30 },
  quarter: { label: '3 months', days: 91 },
  year: { label: '12 months', days: 365 },
  all: { label: 'All time', days: undefined },
};
export type RangeName = keyof typeof RANGES;

interface Step {
  name: string;
  /** It serves a stretch of up to this many days. */
  upTo: number;
  startOf(day: number): number;
  next(start: number): number;
  labelOf(start: number): string;
}

const shortDate = (day: number): string => formatShortDate(dateOf(day));
const YEARS: Step = {
  name: 'Year',
  upTo: Infinity,
  startOf: (day) => monthStart(day, -monthOf(day)),
  next: (start) => monthStart(start, 12),
  labelOf: (start) => String(yearOf(start)),
};
const STEPS: Step[] = [
  { name: 'Day', upTo: 45, startOf: (day) => day, next: (day) => day + 1, labelOf: shortDate },
  {
    name: 'Week',
    upTo: 200,
    startOf: startOfWeek,
    next: (start) => start + 7,
    labelOf: shortDate,
  },
  {
    name: 'Month',
    upTo: 920,
    startOf: (day) => monthStart(day),
    next: (start) => monthStart(start, 1),
    labelOf: (start) => `${monthName(start).slice(0, 3)} ${yearOf(start)}`,
  },
  {
    name: 'Quarter',
    upTo: 3660,
    startOf: (day) => monthStart(day, -(monthOf(day) % 3)),
    next: (start) => monthStart(start, 3),
    labelOf: (start) => `Q${monthOf(start) / 3 + 1} ${yearOf(start)}`,
  },
];

export interface Period {
  /** Its first day. */
  key: string;
  label: string;
  /** The instant at which the next one begins. */
  until: string;
}

export interface Periods {
  /** What one is: 'Week'. */
  name: string;
  /** The instant at which the first begins. */
  since: string;
  list: Period[];
  /** Of the period that an instant is in: -1 before the first, and the last for what is later. */
  indexOf(instant: string): number;
}

/** Whole days, weeks, months, quarters or years that cover a stretch of days in a time zone. */
export function periodsBetween(firstDay: string, lastDay: string, timeZone: string): Periods {
  const [first, last] = [dayNumber(firstDay), dayNumber(lastDay)];
  const step = STEPS.find(({ upTo }) => last - first < upTo) ?? YEARS;
  const instantOf = (day: number): string => startOfDayIn(timeZone, dateOf(day));
  const list: Period[] = [];
  for (let start = step.startOf(first); start <= last; start = step.next(start)) {
    list.push({
      key: dateOf(start),
      label: step.labelOf(start),
      until: instantOf(step.next(start)),
    });
  }
  const since = instantOf(step.startOf(first));
  return {
    name: step.name,
    since,
    list,
    indexOf(instant) {
      if (instant < since) return -1;
      let [low, high] = [0, list.length - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (instant < (list[middle]?.until ?? '')) high = middle;
        else low = middle + 1;
      }
      return low;
    },
  };
}
