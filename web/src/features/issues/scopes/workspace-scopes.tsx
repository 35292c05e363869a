import { ME, type FilterKey, type Member } from '@slipway/shared-types';
import { Link, useParams } from '@tanstack/react-router';
import { CircleDot } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { TAB_CLASS } from '../../../ui/tab-class';
import { useActiveProjects } from '../../projects/use-projects';
import { SaveAsView } from '../../views/save-view';
import { NotFoundScreen } from '../../workspaces/not-found';
import { ListingScreen } from '../listing-screen';
import { NoDrafts } from './no-drafts';
import type { Scope } from './scope';

/** The lists of one person's issues. `words` end "No issues are …" before that person's name. */
const PERSONAL: { id: string; label: string; key: FilterKey; words: string }[] = [
  { id: 'assigned', label: 'Assigned', key: 'assignees', words: 'are assigned to' },
  { id: 'created', label: 'Created', key: 'created_by', words: 'were created by' },
  { id: 'subscribed', label: 'Subscribed', key: 'subscriber', words: 'are followed by' },
];
const ALL_ISSUES = { id: 'all-issues', label: 'All issues' };

export const GLOBAL_VIEWS = [ALL_ISSUES, ...PERSONAL];

/** What the lists across all of the user's projects have in common. */
export function useWorkspaceScope(name: string): Omit<Scope, 'crumbs' | 'empty'> {
  return {
    kind: 'workspace',
    shelf: 'issues',
    project_ids: useActiveProjects().map(({ id }) => id),
    place: { project_id: null, scope: name },
  };
}

function NoneFound({ title }: { title: string }): ReactElement {
  const { slug } = useSession();
  return (
    <EmptyState
      icon={<CircleDot />}
      title={title}
      text="This list draws on the projects that you have joined."
      action={
        <Button asChild>
          <Link to="/$slug" params={{ slug }}>
            Browse the projects
          </Link>
        </Button>
      }
    />
  );
}

export function GlobalViewScreen(): ReactElement {
  const { slug } = useSession();
  const viewId = useParams({ strict: false, select: (params) => params.viewId ?? '' });
  const common = useWorkspaceScope(viewId);
  const mine = PERSONAL.find(({ id }) => id === viewId);

  const scope: Scope = {
    ...common,
    filter: mine && { [mine.key]: [ME] },
    crumbs: mine ? ['My issues', mine.label] : [ALL_ISSUES.label],
    toolbarExtras: (options) => <SaveAsView options={options} />,
    tabs: GLOBAL_VIEWS.map(({ id, label }) => (
      <Link
        key={id}
        to="/$slug/workspace-views/$viewId"
        params={{ slug, viewId: id }}
        className={TAB_CLASS}
      >
        {label}
      </Link>
    )),
    empty: <NoneFound title={mine ? `No issues ${mine.words} you` : 'No issues yet'} />,
  };
  return <ListingScreen scope={scope} />;
}

interface ProfileIssuesProps {
  member: Member;
  tab: string;
  frame: Pick<Scope, 'tabs' | 'headerExtras' | 'aside'>;
}

export function ProfileIssues({ member, tab, frame }: ProfileIssuesProps): ReactElement {
  const common = useWorkspaceScope(`profile:${tab}`);
  const list = PERSONAL.find(({ id }) => id === tab);
  if (!list) return <NotFoundScreen />;

  const scope: Scope = {
    ...common,
    kind: 'profile',
    filter: { [list.key]: [member.id] },
    crumbs: [member.display_name, list.label],
    ...frame,
    empty: <NoneFound title={`No issues ${list.words} ${member.display_name}`} />,
  };
  return <ListingScreen key={member.id} scope={scope} />;
}

export function DraftsScreen(): ReactElement {
  const common = useWorkspaceScope('drafts');
  const empty = <NoDrafts projectIds={common.project_ids} />;
  return (
    <ListingScreen
      scope={{ ...common, kind: 'drafts', shelf: 'drafts', crumbs: ['Drafts'], empty }}
    />
  );
}
