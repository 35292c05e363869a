import { can, Issue, issueSet, Project, Refusal, Trash, trashSet } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Link, Navigate, useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { request, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRights, useRows } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { ErrorState } from '../../ui/error-state';
import { SkeletonRows } from '../../ui/skeleton';
import { ScreenHeader } from '../workspaces/screen-header';
import { IssueNotFound, IssuesPending } from './detail/missing-issue';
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
      return <FindIssue projectId={project.id} number={Number(number)} issueKey={key} />;
    }
    if (isCatchingUp) return <SkeletonRows />;
    const home = (
      <Button asChild>
        <Link to="/$slug" params={{ slug }}>
          Back to the workspace
        </Link>
      </Button>
    );
    if (!number) return <IssueNotFound action={home} />;
    // The project's own screen offers to join it.
    const otherwise = project ? (
      <Navigate to={ISSUES_ROUTE} params={{ slug, projectId: project.id }} replace />
    ) : (
      <IssueNotFound action={home} />
    );
    return <FindMovedIssue issueKey={key} otherwise={otherwise} />;
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[key]} />
      {content()}
    </div>
  );
}

function GoToIssue({ issue }: { issue: Pick<Issue, 'id' | 'project_id'> }): ReactElement {
  const params = { slug: useSession().slug, projectId: issue.project_id, issueId: issue.id };
  return <Navigate to={ISSUE_ROUTE} params={params} replace />;
}

interface FindIssueProps {
  projectId: string;
  number: number;
  issueKey: string;
}

function FindIssue({ projectId, number, issueKey }: FindIssueProps): ReactElement {
  const [issue] = useRows(Issue, { project_id: projectId, sequence_id: number });
  const { status } = useSet(issueSet(projectId));
  if (issue) return <GoToIssue issue={issue} />;
  if (status !== 'ready') return <IssuesPending projectId={projectId} />;
  const otherwise = <FindDeletedIssue projectId={projectId} number={number} />;
  return <FindMovedIssue issueKey={issueKey} otherwise={otherwise} />;
}

/** Only the server remembers the keys that an issue had in other projects. */
function FindMovedIssue(props: { issueKey: string; otherwise: ReactElement }): ReactElement {
  const path = `${workspacePath(useSession().slug)}/issue-keys/${encodeURIComponent(props.issueKey)}/`;
  const { data, error, refetch } = useQuery({
    queryKey: [path],
    queryFn: () => request<Issue>('GET', path),
    networkMode: 'always',
    retry: false,
    gcTime: 0,
  });
  if (data) return <GoToIssue issue={data} />;
  if (!error) return <SkeletonRows />;
  if (error instanceof Refusal && error.code === 'not_found') return props.otherwise;
  const title = `${props.issueKey} is not on this device`;
  return <ErrorState title={title} message={error.message} onRetry={() => void refetch()} />;
}

function FindDeletedIssue({ projectId, number }: Omit<FindIssueProps, 'issueKey'>): ReactElement {
  const params = { slug: useSession().slug, projectId };
  const { status, error } = useSet(trashSet(projectId));
  const deleted = useRows(Trash, { project_id: projectId, entity: Issue.name }).find(
    (trash) => (trash.row as Issue).sequence_id === number,
  );
  if (deleted) return <GoToIssue issue={deleted.row as Issue} />;
  if (status !== 'ready' && !error) return <SkeletonRows />;
  const back = (
    <Button asChild>
      <Link to={ISSUES_ROUTE} params={params}>
        Back to issues
      </Link>
    </Button>
  );
  return <IssueNotFound action={back} />;
}
