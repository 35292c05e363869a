import { can, Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { Archive, CircleDot } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { useRights } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { deferred } from '../../../ui/deferred';
import { EmptyState } from '../../../ui/empty-state';
import { FavoriteButton } from '../../favorites/favorite-button';
import { PresenceAvatars } from '../../members/presence-avatars';
import { useCanWorkIn } from '../../projects/use-can-work';
import { useCurrentProject } from '../../projects/use-current-project';
import { openCreateIssue } from '../create-issue';
import { ListingScreen } from '../listing-screen';
import { ISSUES_ROUTE } from '../use-issue-actions';
import { NoDrafts } from './no-drafts';
import type { Scope } from './scope';

const SaveAsView = deferred(async () => (await import('../../views/save-view')).SaveAsView);
const PublishBoard = deferred(
  async () => (await import('../../publishing/published-mark')).PublishBoard,
);

/** What the lists of one project have in common. `name` tells their remembered options apart. */
export function projectScope(project: Project, name: string): Omit<Scope, 'crumbs' | 'empty'> {
  return {
    kind: 'project',
    shelf: 'issues',
    project,
    project_ids: [project.id],
    place: { project_id: project.id, scope: name },
  };
}

export function IssuesScreen(): ReactElement {
  const project = useCurrentProject();
  const scope: Scope = {
    ...projectScope(project, 'issues'),
    crumbs: [project.name, 'Issues'],
    headerExtras: () => (
      <>
        <PresenceAvatars entity={Project} row={project} />
        <PublishBoard projectId={project.id} />
        <FavoriteButton kind="project" id={project.id} />
      </>
    ),
    toolbarExtras: (options) => <SaveAsView options={options} />,
    empty: <NoIssuesYet projectId={project.id} />,
  };
  return <ListingScreen scope={scope} />;
}

export function ArchiveScreen(): ReactElement {
  const project = useCurrentProject();
  const params = { slug: useSession().slug, projectId: project.id };
  const empty = (
    <EmptyState
      icon={<Archive />}
      title="No archived issues"
      text="Archiving takes an issue out of the lists and keeps it here, ready to be restored."
      action={
        <Button asChild>
          <Link to={ISSUES_ROUTE} params={params}>
            Go to the issues
          </Link>
        </Button>
      }
    />
  );
  const crumbs = [project.name, 'Archive'];
  return (
    <ListingScreen
      scope={{ ...projectScope(project, 'archive'), shelf: 'archive', crumbs, empty }}
    />
  );
}

export function ProjectDraftsScreen(): ReactElement {
  const project = useCurrentProject();
  const scope: Scope = {
    ...projectScope(project, 'drafts'),
    kind: 'drafts',
    shelf: 'drafts',
    crumbs: [project.name, 'Drafts'],
    empty: <NoDrafts projectIds={[project.id]} />,
  };
  return <ListingScreen scope={scope} />;
}

function NoIssuesYet({ projectId }: { projectId: string }): ReactElement {
  const rights = useRights();
  const params = { slug: useSession().slug, projectId, section: 'imports' };
  const canEdit = useCanWorkIn(projectId);
  const nextSteps = (
    <>
      <Button variant="primary" shortcut="C" onClick={openCreateIssue}>
        Create the first issue
      </Button>
      {can.manageProject(rights, projectId) && (
        <Button asChild>
          <Link to="/$slug/projects/$projectId/settings/$section" params={params}>
            Import a file
          </Link>
        </Button>
      )}
    </>
  );
  return (
    <EmptyState
      icon={<CircleDot />}
      title="No issues yet"
      text={
        canEdit
          ? 'An issue is one piece of work: a task, a bug or an idea.'
          : 'Issues will show here as the project’s members add them.'
      }
      action={canEdit && nextSteps}
    />
  );
}
