import { addDays, startOfDayIn, todayIn } from '../../calendar';
import { compareText } from '../../sync/row-source';
import { comparePlansByName } from '../plan/plan-rules';
import { statusOfCycle, type Cycle, type CycleStatus } from './cycle';

export interface CycleSpan {
  start_date: string;
  end_date: string;
}

/** A cycle that ended early gives up its remaining days. */
export function lastDayOf({ end_date, ended_at }: Cycle, timeZone: string): string | null {
  const endedOn = ended_at && todayIn(timeZone, ended_at);
  return endedOn && end_date && endedOn < end_date ? endedOn : end_date;
}

export function lastInstantOf(day: string, timeZone: string): string {
  return new Date(Date.parse(startOfDayIn(timeZone, addDays(day, 1))) - 1).toISOString();
}

/** The earliest of `others` that shares a day with the span. Archived cycles keep their days. */
export function clashingCycle(
  others: readonly Cycle[],
  span: CycleSpan,
  timeZone: string,
): Cycle | undefined {
  return others
    .filter((other) => {
      const last = lastDayOf(other, timeZone);
      return (
        other.start_date && last && other.start_date <= span.end_date && span.start_date <= last
      );
    })
    .sort(byStart)[0];
}

export function clashSentence(other: Cycle, timeZone: string): string {
  const days = `${other.start_date} to ${lastDayOf(other, timeZone)}`;
  return `These dates overlap the ${other.archived_at ? 'archived ' : ''}cycle “${other.name}” (${days}).`;
}

function byStart(a: Cycle, b: Cycle): number {
  return compareText(a.start_date ?? '', b.start_date ?? '');
}

export const CYCLE_STATUSES: readonly CycleStatus[] = ['current', 'upcoming', 'draft', 'completed'];

/** By status; upcoming cycles by their start, and the others by name. */
export function comparingCycles(today: string): (a: Cycle, b: Cycle) => number {
  return (a, b) => {
    const status = statusOfCycle(a, today);
    return (
      CYCLE_STATUSES.indexOf(status) - CYCLE_STATUSES.indexOf(statusOfCycle(b, today)) ||
      (status === 'upcoming' ? byStart(a, b) : 0) ||
      comparePlansByName(a, b)
    );
  };
}
