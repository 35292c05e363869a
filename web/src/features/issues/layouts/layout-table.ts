import { LAYOUTS, type Layout } from '@slipway/shared-types';
import {
  CalendarDays,
  ChartNoAxesGantt,
  List,
  SquareKanban,
  Table2,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Command } from '../../../ui/commands';
import { deferred } from '../../../ui/deferred';
import { calendarMoves } from './calendar/reschedule';
import { IssueBoard } from './issue-board';
import { IssueList } from './issue-list';
import type { Listing } from './listing';
import { boardMoves, listMoves } from './move-commands';
import { timelineMoves } from './timeline/issue-dates';

const IssueTimeline = deferred(
  async () => (await import('./timeline/issue-timeline')).IssueTimeline,
);
const IssueTable = deferred(async () => (await import('./table/issue-table')).IssueTable);
const IssueCalendar = deferred(
  async () => (await import('./calendar/issue-calendar')).IssueCalendar,
);

export interface LayoutDefinition {
  icon: LucideIcon;
  /** It binds the keys that walk through it, with `useSteps` or with commands of its own. */
  component: ComponentType<{ listing: Listing }>;
  /** The keyboard's way to do what a drag does to the cursor's issue. They join its menu. */
  moves?(listing: Listing): Command[];
  /** Whether it is worth showing without any issues. */
  showsWhenEmpty?: boolean;
}

const LIST: LayoutDefinition = { icon: List, component: IssueList, moves: listMoves };

const DEFINITIONS: Partial<Record<Layout, LayoutDefinition>> = {
  list: LIST,
  kanban: { icon: SquareKanban, component: IssueBoard, moves: boardMoves },
  calendar: {
    icon: CalendarDays,
    component: IssueCalendar,
    moves: calendarMoves,
    showsWhenEmpty: true,
  },
  spreadsheet: { icon: Table2, component: IssueTable, moves: listMoves },
  gantt_chart: { icon: ChartNoAxesGantt, component: IssueTimeline, moves: timelineMoves },
};

export const OFFERED_LAYOUTS = LAYOUTS.filter((layout) => layout in DEFINITIONS);

export function layoutOf(layout: Layout): LayoutDefinition {
  return DEFINITIONS[layout] ?? LIST;
}
