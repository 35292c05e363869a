import type { Display } from '@slipway/shared-types';
import { formatLongDate, formatShortDate } from '../../../../ui/calendar-date';
import {
  dateOf,
  isWeekend,
  monthName,
  monthStart,
  startOfWeek,
  yearOf,
} from '../../../../ui/day-number';

type Settings = Display['calendar'];

/** The month or the week that a calendar shows. Days are day numbers. */
export interface Period {
  title: string;
  /** Its own first and last day. A month's grid also has some of its neighbours'. */
  first: number;
  last: number;
  /** Whole weeks. */
  days: number[];
  /** Those of `days` that have a cell. */
  shown: number[];
  previous: number;
  next: number;
}

export function isShown(day: number, { show_weekends }: Settings): boolean {
  return show_weekends || !isWeekend(day);
}

export function periodAround(day: number, settings: Settings): Period {
  const isMonth = settings.layout === 'month';
  const first = isMonth ? monthStart(day) : startOfWeek(day);
  const next = isMonth ? monthStart(day, 1) : first + 7;
  const last = next - 1;
  const start = startOfWeek(first);
  const length = startOfWeek(last) + 7 - start;
  const days = Array.from({ length }, (_, offset) => start + offset);
  return {
    title: isMonth
      ? `${monthName(day)} ${yearOf(day)}`
      : `${formatShortDate(dateOf(first))} – ${formatLongDate(dateOf(last))}`,
    first,
    last,
    days,
    shown: days.filter((one) => isShown(one, settings)),
    previous: isMonth ? monthStart(day, -1) : first - 7,
    next,
  };
}

/** So many days on, and further in that direction if that is a hidden weekend. */
export function stepFrom(day: number, days: number, settings: Settings): number {
  let reached = day + days;
  while (!isShown(reached, settings)) reached += days < 0 ? -1 : 1;
  return reached;
}
