import { isClosedGroup, Issue, planHas, shiftsAfter, type IssueDates } from '@slipway/shared-types';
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
import type { ItemContext, Listing } from '../listing';
import { listMoves } from '../move-commands';

export function rangeOf(issue: IssueDates): DateRange {
  return { start: issue.start_date, end: issue.target_date };
}

export function isOpen(issue: Issue, { states }: ItemContext): boolean {
  const state = states.get(issue.state_id);
  return !state || !isClosedGroup(state.group);
}

type NewDates = Map<string, IssueDates>;

/** The new dates of the issues that change, and of the open issues that depend on them. */
export function planDates(
  { context }: Listing,
  issues: readonly Issue[],
  datesOf: (range: DateRange) => DateRange,
): { moved: NewDates; shifted: NewDates } {
  const moved: NewDates = new Map();
  for (const issue of issues.filter(context.canEdit)) {
    const { start, end } = datesOf(rangeOf(issue));
    if (start === issue.start_date && end === issue.target_date) continue;
    moved.set(issue.id, { start_date: start, target_date: end });
  }
  const mayShift = (issue: Issue): boolean =>
    planHas(context.rows, issue.workspace_id, 'TIMELINE_DEPENDENCY') &&
    context.canEdit(issue) &&
    isOpen(issue, context);
  return { moved, shifted: shiftsAfter(context.rows, moved, mayShift) };
}

/** One step to undo. It passes over issues that the user may not edit, or that would not change. */
export function setDates(
  listing: Listing,
  issues: readonly Issue[],
  datesOf: (range: DateRange) => DateRange,
): void {
  const { actions, rows } = listing.context;
  const { moved, shifted } = planDates(listing, issues, datesOf);
  function patchOf(issue: Issue): Partial<IssueDates> {
    const { start_date, target_date } = moved.get(issue.id) ?? shifted.get(issue.id) ?? issue;
    return {
      ...(start_date !== issue.start_date && { start_date }),
      ...(target_date !== issue.target_date && { target_date }),
    };
  }
  const changing = [
    ...issues.filter(({ id }) => moved.has(id)),
    ...[...shifted.keys()].flatMap((id) => rows.get(Issue, id) ?? []),
  ];
  const [first, second] = changing;
  if (!first) return;
  const following = shifted.size > 0 ? `, ${shifted.size} of them to follow a dependency` : '';
  const detail = second
    ? following
    : `: ${rangeText(datesOf(rangeOf(first))).replace('Until', 'Due') || 'No dates'}`;
  actions.editAll(changing, (issue) => ({ patch: patchOf(issue) }), `rescheduled${detail}`);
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
