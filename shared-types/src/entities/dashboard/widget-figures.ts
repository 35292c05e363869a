import { addDays } from '../../calendar';
import { compareText } from '../../sync/row-source';
import { PRIORITIES, priority, type Issue } from '../issue/issue';
import { STATE_GROUPS, type State, type StateGroup } from '../state/state';
import type { WidgetFilters, WidgetKey } from './dashboard';

export interface WidgetContext {
  user_id: string;
  today: string;
  /** 0 is Sunday, 1 Monday. */
  weekStart: number;
  states: readonly State[];
}

/** A list of issues with their number, or a count for each of some values. */
export interface WidgetFigures {
  count: number;
  /** The first few. */
  issues: Issue[];
  /** By state group, priority, project or assignee. */
  tallies: { id: string; count: number }[];
}

const MOST_LISTED = 6;

/** The first and last due date that a duration takes in. */
export function dueSpanOf(
  duration: WidgetFilters['duration'],
  today: string,
  weekStart: number,
): [string, string] | undefined {
  if (duration === 'none') return undefined;
  if (duration === 'today') return [today, today];
  if (duration === 'this_year') return [`${today.slice(0, 4)}-01-01`, `${today.slice(0, 4)}-12-31`];
  if (duration === 'this_week') {
    const start = addDays(today, -((new Date(today).getUTCDay() + 7 - weekStart) % 7));
    return [start, addDays(start, 6)];
  }
  const first = `${today.slice(0, 8)}01`;
  return [first, addDays(`${addDays(first, 31).slice(0, 8)}01`, -1)];
}

/** Without sorting them all. */
function firstFew(
  issues: readonly Issue[],
  compare: (a: Issue, b: Issue) => number,
): WidgetFigures {
  const few: Issue[] = [];
  for (const issue of issues) {
    const last = few[MOST_LISTED - 1];
    if (last && compare(issue, last) >= 0) continue;
    few.splice(few.findLastIndex((other) => compare(other, issue) <= 0) + 1, 0, issue);
    few.length = Math.min(few.length, MOST_LISTED);
  }
  return { count: issues.length, issues: few, tallies: [] };
}

/** In the order of `ids`, or else the most first. */
function tally(
  issues: readonly Issue[],
  idsOf: (issue: Issue) => string[],
  ids?: readonly string[],
): WidgetFigures {
  const counts = new Map(ids?.map((id) => [id, 0]));
  for (const issue of issues)
    for (const id of idsOf(issue)) counts.set(id, (counts.get(id) ?? 0) + 1);
  const tallies = [...counts].map(([id, count]) => ({ id, count }));
  if (!ids) tallies.sort((a, b) => b.count - a.count || compareText(a.id, b.id));
  return { count: issues.length, issues: [], tallies };
}

const byLatest = (a: Issue, b: Issue): number =>
  compareText(b.updated_at, a.updated_at) || b.seq - a.seq;

const byUrgency = (a: Issue, b: Issue): number =>
  compareText(a.target_date ?? '~', b.target_date ?? '~') ||
  PRIORITIES[b.priority].rank - PRIORITIES[a.priority].rank ||
  byLatest(a, b);

/** `all` are the issues that the user may read. The app and the API both work by this. */
export function widgetFigures(
  key: WidgetKey,
  { duration, tab, whose, project_ids }: WidgetFilters,
  all: readonly Issue[],
  { user_id, today, weekStart, states }: WidgetContext,
): WidgetFigures {
  const groups = new Map(states.map((state) => [state.id, state.group]));
  const groupOf = (issue: Issue): StateGroup => groups.get(issue.state_id) ?? 'backlog';
  const isOpen = (issue: Issue): boolean =>
    groupOf(issue) !== 'completed' && groupOf(issue) !== 'cancelled';
  const isMine = (issue: Issue): boolean => issue.assignee_ids.includes(user_id);
  const TABS: Record<typeof tab, (issue: Issue) => boolean> = {
    pending: isOpen,
    upcoming: (issue) => isOpen(issue) && (issue.target_date ?? '') >= today,
    overdue: (issue) => isOpen(issue) && (issue.target_date ?? '~') < today,
    completed: (issue) => groupOf(issue) === 'completed',
  };
  const span = dueSpanOf(duration, today, weekStart);
  const where = (holds: (issue: Issue) => boolean): Issue[] =>
    all.filter(
      (issue) =>
        holds(issue) &&
        !issue.archived_at &&
        (project_ids.length === 0 || project_ids.includes(issue.project_id)) &&
        (!span ||
          (issue.target_date !== null &&
            issue.target_date >= span[0] &&
            issue.target_date <= span[1])),
    );
  const inTab = (holds: (issue: Issue) => boolean): WidgetFigures =>
    firstFew(
      where((issue) => holds(issue) && TABS[tab](issue)),
      tab === 'completed' ? byLatest : byUrgency,
    );
  const WHOSE: Record<typeof whose, (issue: Issue) => boolean> = {
    mine: (issue) => issue.updated_by === user_id,
    subscribed: (issue) => issue.subscriber_ids.includes(user_id),
    all: () => true,
  };

  const FIGURES: Record<WidgetKey, () => WidgetFigures> = {
    assigned_issues: () => inTab(isMine),
    created_issues: () => inTab((issue) => issue.created_by === user_id),
    overdue_issues: () =>
      firstFew(
        where((issue) => isMine(issue) && TABS.overdue(issue)),
        byUrgency,
      ),
    recent_activity: () => firstFew(where(WHOSE[whose]), byLatest),
    issues_by_state_groups: () =>
      tally(where(isMine), (issue) => [groupOf(issue)], Object.keys(STATE_GROUPS)),
    issues_by_priority: () =>
      tally(
        where((issue) => isMine(issue) && isOpen(issue)),
        (issue) => [issue.priority],
        priority.options,
      ),
    recent_projects: () => tally(where(isOpen), (issue) => [issue.project_id]),
    recent_collaborators: () =>
      tally(where(isOpen), (issue) => issue.assignee_ids.filter((id) => id !== user_id)),
  };
  return FIGURES[key]();
}
