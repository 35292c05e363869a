import type { Issue } from '@slipway/shared-types';
import {
  ArrowLeft,
  ArrowLeftFromLine,
  ArrowLeftToLine,
  ArrowRight,
  ArrowRightFromLine,
  ArrowRightToLine,
  type LucideIcon,
} from 'lucide-react';
import type { Command } from '../../../../ui/commands';
import { adjust, rangeText, type DateRange, type Grip } from '../../../../ui/timeline/date-range';
import type { Listing } from '../listing';
import { listMoves } from '../move-commands';

export function rangeOf(issue: Issue): DateRange {
  return { start: issue.start_date, end: issue.target_date };
}

/** One step to undo. It passes over issues that the user may not edit, or that would not change. */
export function setDates(
  { context }: Listing,
  issues: readonly Issue[],
  datesOf: (range: DateRange) => DateRange,
): void {
  function patchOf(issue: Issue): Partial<Pick<Issue, 'start_date' | 'target_date'>> {
    const { start, end } = datesOf(rangeOf(issue));
    return {
      ...(start !== issue.start_date && { start_date: start }),
      ...(end !== issue.target_date && { target_date: end }),
    };
  }
  const changing = issues.filter(
    (issue) => context.canEditIn(issue.project_id) && Object.keys(patchOf(issue)).length > 0,
  );
  const [first, second] = changing;
  if (!first) return;
  const outcome = second ? 'rescheduled' : `rescheduled: ${rangeText(datesOf(rangeOf(first)))}`;
  context.actions.editAll(changing, (issue) => ({ patch: patchOf(issue) }), outcome);
}

const NUDGES: [label: string, icon: LucideIcon, shortcut: string, grip: Grip, days: number][] = [
  ['Move a day earlier', ArrowLeft, 'Shift ArrowLeft', 'move', -1],
  ['Move a day later', ArrowRight, 'Shift ArrowRight', 'move', 1],
  ['Start a day earlier', ArrowLeftFromLine, 'Mod Shift ArrowLeft', 'start', -1],
  ['Start a day later', ArrowRightToLine, 'Mod Shift ArrowRight', 'start', 1],
  ['End a day earlier', ArrowLeftToLine, 'Alt Shift ArrowLeft', 'end', -1],
  ['End a day later', ArrowRightFromLine, 'Alt Shift ArrowRight', 'end', 1],
];

/** They act on the selection, or else at the cursor. A lone issue without dates goes to today. */
export function nudgeCommands(listing: Listing): Command[] {
  const { cursor, selection, context } = listing;
  const issues = selection.issues.length > 0 ? selection.issues : [cursor.issue ?? []].flat();
  return NUDGES.map(([label, icon, shortcut, grip, days]) => ({
    label,
    icon,
    shortcuts: [shortcut],
    run() {
      setDates(listing, issues, (range) =>
        range.start || range.end || issues.length > 1
          ? adjust(range, { grip, days })
          : { start: context.today, end: context.today },
      );
      if (cursor.issue) cursor.reveal(cursor.issue.id);
    },
  }));
}

export function timelineMoves(listing: Listing): Command[] {
  return [...nudgeCommands(listing), ...listMoves(listing)];
}
