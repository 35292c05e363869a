import type { Issue } from '@slipway/shared-types';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-react';
import type { Command } from '../../../../ui/commands';
import { dateOf, dayNumber } from '../../../../ui/day-number';
import { adjust, type DateRange } from '../../../../ui/timeline/date-range';
import type { Listing } from '../listing';
import { setDates } from '../timeline/issue-dates';
import { stepFrom } from './period';
import { bringIntoView } from './shown-period';

/** The start stays, unless the new due date is before it: then it comes along, keeping the length. */
export function dueOn({ start, end }: DateRange, due: string | null): DateRange {
  if (!due || !start || start <= due) return { start, end: due };
  if (!end) return { start: due, end: due };
  return adjust({ start, end }, { grip: 'move', days: dayNumber(due) - dayNumber(end) });
}

const STEPS: [label: string, icon: LucideIcon, shortcut: string, days: number][] = [
  ['Move a day earlier', ArrowLeft, 'Shift ArrowLeft', -1],
  ['Move a day later', ArrowRight, 'Shift ArrowRight', 1],
  ['Move a week earlier', ArrowUp, 'Alt ArrowUp', -7],
  ['Move a week later', ArrowDown, 'Alt ArrowDown', 7],
];

/** They act on the selection, or else at the cursor. An issue without a due date goes to today. */
export function calendarMoves(listing: Listing): Command[] {
  const { cursor, selection, context, options } = listing;
  const issues: readonly Issue[] =
    selection.issues.length > 0 ? selection.issues : [cursor.issue ?? []].flat();
  return STEPS.map(([label, icon, shortcut, days]) => ({
    label,
    icon,
    shortcuts: [shortcut],
    run() {
      const dayAfter = (due: string | null): number =>
        stepFrom(dayNumber(due ?? context.today), due ? days : 0, options.display.calendar);
      setDates(listing, issues, (range) => dueOn(range, dateOf(dayAfter(range.end))));
      const { issue } = cursor;
      if (!issue || !issues.includes(issue) || !context.canEdit(issue)) return;
      bringIntoView(listing, dayAfter(issue.target_date));
      cursor.reveal(issue.id);
    },
  }));
}
