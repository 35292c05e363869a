import { can, Issue, issueSet, Project } from '@slipway/shared-types';
import { Link, Navigate, useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights, useRows } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { SkeletonRows } from '../../ui/skeleton';
import { ScreenHeader } from '../workspaces/screen-header';
import { IssueNotFound, MissingIssue } from './detail/missing-issue';
import { ISSUE_ROUTE, ISSUES_ROUTE } from './use-issue-actions';

const KEY_FORM = /^(?<identifier>.+)-(?<number>[1-9]\d*)$/;

/** Leads from a key such as CHK-12 to the issue's page. */
export function BrowseIssueScreen(): ReactElement {
  const { slug } = useSession();
  const key: string = useParams({ strict: false }).key?.toUpperCase() ?? '';
  const { identifier = '', number } = KEY_FORM.exec(key)?.groups ?? {};
  const [project] = useRows(Project, { identifier });
  const rights = useRights();
  const isCatchingUp = useLink() === 'connecting';

  function content(): ReactElement {
    if (project && can.readProject(rights, project.id)) {
      return <FindIssue projectId={project.id} number={Number(number)} />;
    }
    if (isCatchingUp) return <SkeletonRows />;
    // The project's own screen offers to join it.
    if (project)
      return <Navigate to={ISSUES_ROUTE} params={{ slug, projectId: project.id }} replace />;
    const home = (
      <Button asChild>
        <Link to="/$slug" params={{ slug }}>
          Back to the workspace
        </Link>
      </Button>
    );
    return <IssueNotFound action={home} />;
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[key]} />
      {content()}
    </div>
  );
}

function FindIssue({ projectId, number }: { projectId: string; number: number }): ReactElement {
  const params = { slug: useSession().slug, projectId };
  const [issue] = useRows(Issue, { project_id: projectId, sequence_id: number });
  useSet(issueSet(projectId));
  if (issue) return <Navigate to={ISSUE_ROUTE} params={{ ...params, issueId: issue.id }} replace />;
  const back = (
    <Button asChild>
      <Link to={ISSUES_ROUTE} params={params}>
        Back to issues
      </Link>
    </Button>
  );
  return <MissingIssue projectId={projectId} action={back} />;
}
