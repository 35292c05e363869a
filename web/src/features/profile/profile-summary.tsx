import {
  Issue,
  PRIORITIES,
  State,
  STATE_GROUPS,
  userStats,
  type Member,
} from '@slipway/shared-types';
import { Link, type LinkOptions } from '@tanstack/react-router';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { pictureUrl } from '../../data/pictures';
import { useSession } from '../../data/session-context';
import { useIssueSets } from '../../data/use-issue-sets';
import { useRows } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { SettingsSection } from '../../ui/settings-section';
import { OPEN_GROUPS } from '../home/widget-kinds';
import { Bars } from '../home/widget-lists';
import type { IssueSearch } from '../issues/issue-search';
import { PriorityIcon } from '../issues/properties/priority-icon';
import { MemberAvatar } from '../members/member-avatar';
import { useActiveProjects } from '../projects/use-projects';
import { StateMark } from '../states/state-mark';
import { standingOf } from './profile-details';
import { PROFILE_ROUTE } from './profile-tabs';

function Card({ member }: { member: Member }): ReactElement {
  const { userId } = useSession();
  const cover = pictureUrl(member.cover_image_url);
  return (
    <section className="overflow-hidden rounded-lg border">
      {cover && <img src={cover} alt="" className="h-32 w-full object-cover" />}
      <div className="flex flex-wrap items-center gap-4 p-4">
        <MemberAvatar userId={member.id} size="xl" decorative />
        <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
          <h2 className="text-title font-semibold">
            <bdi>{member.display_name}</bdi>
          </h2>
          <p className="text-second">{standingOf(member)}</p>
        </div>
        {member.id === userId && (
          <Button asChild>
            <Link to="/profile/$section" params={{ section: 'general' }}>
              Edit profile
            </Link>
          </Button>
        )}
      </div>
    </section>
  );
}

/** Counted over the projects that the viewer has joined. */
export function ProfileSummary({ member }: { member: Member }): ReactElement {
  const { slug } = useSession();
  const projects = useActiveProjects();
  const sets = useIssueSets(projects.map(({ id }) => id));
  const [issues, states] = [useDeferredValue(useRows(Issue)), useRows(State)];
  const stats = useMemo(() => {
    const ids = new Set(projects.map(({ id }) => id));
    return userStats(
      member.id,
      issues.filter((issue) => ids.has(issue.project_id)),
      states,
    );
  }, [member.id, projects, issues, states]);
  const linkTo = (tab: string, search: IssueSearch = {}): LinkOptions => ({
    to: PROFILE_ROUTE,
    params: { slug, userId: member.id, tab },
    search,
  });
  const totals = [
    ['Open', stats.pending_issues, linkTo('assigned', { state_group: OPEN_GROUPS })],
    ['Completed', stats.completed_issues, linkTo('assigned', { state_group: 'completed' })],
    ['Created', stats.created_issues, linkTo('created')],
    ['Subscribed', stats.subscribed_issues, linkTo('subscribed')],
  ] as const;
  const byState = stats.state_distribution.map(({ state_group: group, state_count: count }) => ({
    id: group,
    count,
    name: STATE_GROUPS[group].name,
    icon: <StateMark state={{ group, ...STATE_GROUPS[group] }} startedBefore={0} />,
    link: linkTo('assigned', { state_group: group }),
  }));
  const byPriority = stats.priority_distribution.map(({ priority, priority_count: count }) => ({
    id: priority,
    count,
    name: PRIORITIES[priority].name,
    icon: <PriorityIcon priority={priority} />,
    link: linkTo('assigned', { priority }),
  }));

  return (
    <>
      <Card member={member} />
      {(sets.status === 'loading' || sets.status === 'error') && (
        <Banner>Not every project has loaded yet, so these counts may be too low.</Banner>
      )}
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {totals.map(([label, count, link]) => (
          <Link
            key={label}
            {...link}
            className="flex flex-col rounded-lg border px-4 py-3 hover:bg-hover"
          >
            <span className="text-title font-semibold">{count.toLocaleString('en')}</span>{' '}
            <span className="text-second">{label}</span>
          </Link>
        ))}
      </div>
      <div className="grid gap-6 @2xl:grid-cols-2">
        <SettingsSection title="Assigned, by state">
          <ul className="py-1">
            <Bars bars={byState} />
          </ul>
        </SettingsSection>
        <SettingsSection title="Assigned, by priority">
          <ul className="py-1">
            <Bars bars={byPriority} />
          </ul>
        </SettingsSection>
      </div>
    </>
  );
}
