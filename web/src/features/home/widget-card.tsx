import {
  callOf,
  Member,
  PRIORITIES,
  priority,
  setWidget,
  STATE_GROUPS,
  stateGroup,
  widgetFigures,
  type Issue,
  type WidgetContext,
  type WidgetFilters,
  type WidgetKey,
} from '@slipway/shared-types';
import { Link, type LinkOptions } from '@tanstack/react-router';
import { EyeOff } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { SkeletonRows } from '../../ui/skeleton';
import type { IssueSearch } from '../issues/issue-search';
import { PriorityIcon } from '../issues/properties/priority-icon';
import { MemberAvatar, UNKNOWN_MEMBER } from '../members/member-avatar';
import { ProjectIcon } from '../projects/project-icon';
import { useJoinedProjects } from '../projects/use-projects';
import { StateMark } from '../states/state-mark';
import { WidgetFilterPickers } from './widget-filters';
import { issuesLink, OPEN_GROUPS, WIDGETS } from './widget-kinds';
import { ActivityRow, Bars, IssueRow, type Bar } from './widget-lists';

const MOST_BARS = 8;

interface WidgetCardProps {
  widget: WidgetKey;
  filters: WidgetFilters;
  issues: readonly Issue[];
  context: WidgetContext;
  isLoading: boolean;
}

export function WidgetCard({
  widget: key,
  filters,
  issues,
  context,
  isLoading,
}: WidgetCardProps): ReactElement {
  const { slug } = useSession();
  const { perform } = usePerform();
  const [projects, members] = [useJoinedProjects(), useRows(Member)];
  const { title, empty } = WIDGETS[key];
  const figures = useMemo(
    () => widgetFigures(key, filters, issues, context),
    [key, filters, issues, context],
  );
  const linkTo = (further: IssueSearch, due?: 'upcoming' | 'overdue'): LinkOptions =>
    issuesLink(slug, filters, context.today, further, due);

  function barOf({ id, count }: Pick<Bar, 'id' | 'count'>): Bar {
    if (key === 'issues_by_state_groups') {
      const group = stateGroup.parse(id);
      const icon = <StateMark state={{ group, ...STATE_GROUPS[group] }} startedBefore={0} />;
      return {
        id,
        count,
        icon,
        name: STATE_GROUPS[group].name,
        link: linkTo({ assignees: 'me', state_group: id }),
      };
    }
    if (key === 'issues_by_priority') {
      const level = priority.parse(id);
      const link = linkTo({ assignees: 'me', state_group: OPEN_GROUPS, priority: id });
      return {
        id,
        count,
        icon: <PriorityIcon priority={level} />,
        name: PRIORITIES[level].name,
        link,
      };
    }
    const name = members.find((member) => member.id === id)?.display_name ?? UNKNOWN_MEMBER;
    const link = linkTo({ assignees: id, state_group: OPEN_GROUPS });
    return { id, count, icon: <MemberAvatar userId={id} decorative />, name, link };
  }

  function projectBars(): Bar[] {
    const { project_ids } = filters;
    return projects
      .filter(
        ({ id, archived_at }) =>
          !archived_at && (project_ids.length === 0 || project_ids.includes(id)),
      )
      .map((project): Bar => {
        const { id, name } = project;
        const count = figures.tallies.find((one) => one.id === id)?.count ?? 0;
        const link = {
          to: '/$slug/projects/$projectId/issues',
          params: { slug, projectId: id },
        } as const;
        return { id, name, count, icon: <ProjectIcon project={project} />, link };
      })
      .toSorted((a, b) => b.count - a.count);
  }

  function rows(): ReactNode[] {
    if (key === 'recent_activity')
      return figures.issues.map((issue) => <ActivityRow key={issue.id} issue={issue} />);
    if (key.endsWith('_issues'))
      return figures.issues.map((issue) => <IssueRow key={issue.id} issue={issue} />);
    const bars =
      key === 'recent_projects'
        ? projectBars()
        : figures.count > 0
          ? figures.tallies.map(barOf)
          : [];
    const unit = key.startsWith('recent_') ? 'open' : undefined;
    return bars.length > 0 ? [<Bars key="bars" bars={bars.slice(0, MOST_BARS)} unit={unit} />] : [];
  }

  function allLink(): LinkOptions {
    const tab = key === 'overdue_issues' ? 'overdue' : filters.tab;
    const whose = key === 'created_issues' ? { created_by: 'me' } : { assignees: 'me' };
    if (tab === 'completed') return linkTo({ ...whose, state_group: 'completed' });
    return linkTo({ ...whose, state_group: OPEN_GROUPS }, tab === 'pending' ? undefined : tab);
  }

  const shown = rows();
  const hide = (): unknown =>
    perform(callOf(setWidget, { key, is_visible: false }), {
      label: `“${title}” hidden`,
      announce: true,
    });
  return (
    <section
      aria-label={title}
      className="@container flex min-h-40 min-w-0 flex-col overflow-hidden rounded-lg border"
    >
      <div className="flex min-h-10 flex-wrap items-center border-b bg-app py-1 ps-3 pe-1.5">
        <h2 className="me-auto py-1 pe-3 font-semibold">
          {title}{' '}
          {!key.startsWith('recent_') && (
            <span className="ms-1 font-normal text-second">{figures.count}</span>
          )}
        </h2>
        <div className="-ms-1.5 flex items-center">
          <WidgetFilterPickers
            widget={key}
            filters={filters}
            onChange={(change) =>
              perform(callOf(setWidget, { key, filters: change }), { label: `“${title}” filtered` })
            }
          />
          <IconButton label={`Hide “${title}”`} onClick={hide}>
            <EyeOff />
          </IconButton>
        </div>
      </div>
      {shown.length > 0 && <ul className="py-1">{shown}</ul>}
      {shown.length === 0 &&
        (isLoading ? (
          <SkeletonRows count={3} />
        ) : (
          <p className="m-auto p-4 text-second">{empty}</p>
        ))}
      {key.endsWith('_issues') && figures.count > figures.issues.length && (
        <Link
          {...allLink()}
          className="mt-auto border-t px-3 py-2 text-sm font-medium text-accent -outline-offset-2 hover:bg-hover"
        >
          View all {figures.count.toLocaleString('en')}
        </Link>
      )}
    </section>
  );
}
