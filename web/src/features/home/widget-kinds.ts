import { dueSpanOf, addDays, type WidgetFilters, type WidgetKey } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';
import type { IssueSearch } from '../issues/issue-search';
import { weekStart } from '../../ui/locale';

interface WidgetKind {
  title: string;
  /** Besides the projects. */
  filters: readonly ('tab' | 'duration' | 'whose')[];
  empty: string;
}

export const WIDGETS: Record<WidgetKey, WidgetKind> = {
  assigned_issues: {
    title: 'Assigned to you',
    filters: ['tab', 'duration'],
    empty: 'No such issue is assigned to you.',
  },
  created_issues: {
    title: 'Created by you',
    filters: ['tab', 'duration'],
    empty: 'You have created no such issue.',
  },
  overdue_issues: {
    title: 'Overdue',
    filters: ['duration'],
    empty: 'Nothing of yours is overdue.',
  },
  recent_activity: {
    title: 'Recent activity',
    filters: ['whose'],
    empty: 'Nothing has happened yet.',
  },
  issues_by_state_groups: {
    title: 'Your issues by state',
    filters: ['duration'],
    empty: 'No such issue is assigned to you.',
  },
  issues_by_priority: {
    title: 'Your open issues by priority',
    filters: ['duration'],
    empty: 'No such issue is assigned to you.',
  },
  recent_projects: {
    title: 'Projects',
    filters: ['duration'],
    empty: 'You are in no project yet.',
  },
  recent_collaborators: {
    title: 'Collaborators',
    filters: ['duration'],
    empty: 'Nobody else has open issues here.',
  },
};

export const OPEN_GROUPS = 'backlog,unstarted,started';

/** The list of all issues, narrowed as a widget is and then further. */
export function issuesLink(
  slug: string,
  { duration, project_ids }: WidgetFilters,
  today: string,
  further: IssueSearch,
  due?: 'upcoming' | 'overdue',
): LinkOptions {
  const [first, last] = dueSpanOf(duration, today, weekStart()) ?? [];
  const from = [first, due === 'upcoming' && today].filter(Boolean).toSorted().at(-1);
  const [to] = [last, due === 'overdue' && addDays(today, -1)].filter(Boolean).toSorted();
  const target_date = [from && `${from};after`, to && `${to};before`].filter(Boolean).join();
  return linkOptions({
    to: '/$slug/workspace-views/$viewId',
    params: { slug, viewId: 'all-issues' },
    search: {
      layout: 'list',
      project: project_ids.join() || undefined,
      target_date: target_date || undefined,
      ...further,
    },
  });
}
