import {
  Issue,
  MemberContact,
  ProjectMember,
  ROLE_NAMES,
  State,
  type Member,
} from '@slipway/shared-types';
import { useDeferredValue, useMemo, useSyncExternalStore, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useIssueSets } from '../../data/use-issue-sets';
import { watchClock } from '../../data/use-now';
import { useRow, useRows } from '../../data/use-rows';
import { dayOf, formatLongDate } from '../../ui/calendar-date';
import { FactList } from '../../ui/fact-list';
import { BROWSER_TIME_ZONE } from '../../ui/locale';
import { useRowsById } from '../issues/properties/use-property-facts';
import { ISSUES_ROUTE } from '../issues/use-issue-actions';
import { ProjectProgress, tallyByProject } from '../projects/project-progress';
import { useActiveProjects } from '../projects/use-projects';

export function standingOf(member: Member): string {
  if (!member.is_active) return member.is_placeholder ? 'Named by an import' : 'No longer a member';
  return ROLE_NAMES[member.role] + (member.is_deactivated ? ' · Deactivated' : '');
}

function SharedProjects({ userId }: { userId: string }): ReactElement {
  const { slug } = useSession();
  const memberships = useRows(ProjectMember).filter(({ member_id }) => member_id === userId);
  const projects = useActiveProjects().filter(({ id }) =>
    memberships.some(({ project_id }) => project_id === id),
  );
  const { status } = useIssueSets(projects.map(({ id }) => id));
  const issues = useDeferredValue(useRows(Issue));
  const states = useRowsById(State);
  const tallies = useMemo(() => {
    const assigned = issues.filter((one) => !one.archived_at && one.assignee_ids.includes(userId));
    return tallyByProject(assigned, ({ state_id }) => states.get(state_id)?.group);
  }, [issues, states, userId]);

  return (
    <section className="flex flex-col gap-1">
      <h3 className="font-medium">Assigned, by project</h3>
      {projects.length === 0 && (
        <p className="text-second">None of your projects has this person.</p>
      )}
      {(status === 'loading' || status === 'error') && (
        <p className="text-second">Not every project has loaded yet.</p>
      )}
      <ul>
        {projects.map((project) => (
          <ProjectProgress
            key={project.id}
            project={project}
            tally={tallies.get(project.id)}
            link={{
              to: ISSUES_ROUTE,
              params: { slug, projectId: project.id },
              search: { assignees: userId },
            }}
          />
        ))}
      </ul>
    </section>
  );
}

/** What the sidebar holds on every tab of a profile. */
export function ProfileDetails({ member }: { member: Member }): ReactElement {
  const isOwn = member.id === useSession().userId;
  const timeZone = member.user_timezone ?? (isOwn ? BROWSER_TIME_ZONE : undefined);
  const localTime = useSyncExternalStore(
    watchClock,
    () => timeZone && new Date().toLocaleTimeString(undefined, { timeZone, timeStyle: 'short' }),
  );
  const facts = {
    Role: standingOf(member),
    'E-mail': useRow(MemberContact, member.id)?.email,
    Joined: formatLongDate(dayOf(member.created_at)),
    'Time zone': timeZone?.replaceAll('_', ' '),
    'Local time': localTime,
  };
  return (
    <>
      <FactList facts={facts} />
      <SharedProjects userId={member.id} />
    </>
  );
}
