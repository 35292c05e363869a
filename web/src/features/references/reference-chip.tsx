import { Issue, issueKey, issueSet, Page, Project, State } from '@slipway/shared-types';
import type { ReferenceTarget } from '@slipway/shared-types/editor/schema';
import { Link } from '@tanstack/react-router';
import { CircleDashed, CircleSlash } from 'lucide-react';
import { useEffect, useSyncExternalStore, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights, useRow } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { ISSUE_ROUTE } from '../issues/use-issue-actions';
import { PageIcon } from '../pages/page-icon';
import { pageLink } from '../pages/page-link';
import { pageTitle } from '../pages/page-title';
import { StateIcon } from '../states/state-icon';
import './references.css';

/** An issue or a page as it is now. All that it shows comes from rows that the reader holds. */
export function ReferenceChip({ entity, id }: ReferenceTarget): ReactElement {
  return entity === 'page' ? <PageChip id={id} /> : <IssueChip id={id} />;
}

function NotAvailable({ noun }: { noun: string }): ReactElement {
  return (
    <span className="reference" title="It has been deleted, or you do not have access to it">
      <CircleSlash />
      {noun} not available
    </span>
  );
}

function PageChip({ id }: { id: string }): ReactElement {
  const { slug } = useSession();
  const page = useRow(Page, id);
  if (!page) return <NotAvailable noun={Page.noun} />;
  return (
    <Link {...pageLink(slug, page)} className="reference" draggable={false}>
      <PageIcon page={page} />
      <bdi>{pageTitle(page)}</bdi>
    </Link>
  );
}

function IssueChip({ id }: { id: string }): ReactElement {
  const { slug } = useSession();
  const issue = useRow(Issue, id);
  const project = useRow(Project, issue?.project_id);
  const state = useRow(State, issue?.state_id);
  if (!issue || !project) return <MissingIssue />;
  const params = { slug, projectId: project.id, issueId: id };
  return (
    <Link
      to={ISSUE_ROUTE}
      params={params}
      title={state?.name}
      className="reference"
      draggable={false}
    >
      {state && <StateIcon state={state} />}
      <span className="reference-key">{issueKey(project, issue)}</span> <bdi>{issue.name}</bdi>
    </Link>
  );
}

/** A reference names no project, so the issue is known to be out of reach once all have loaded. */
function MissingIssue(): ReactElement {
  const { client } = useSession();
  const { projects } = useRights();
  const isOffline = useLink() === 'offline';
  useEffect(() => {
    for (const projectId of projects.keys()) client.sets.wantEventually(issueSet(projectId));
  }, [client, projects]);
  const isLoading = useSyncExternalStore(client.statusChanged.listen, () =>
    [...projects.keys()].some((projectId) => client.statusOf(issueSet(projectId)) === 'loading'),
  );
  if (!isLoading) return <NotAvailable noun={Issue.noun} />;
  return (
    <span className="reference">
      <CircleDashed />
      {isOffline ? 'Issue not on this device' : 'Loading issue…'}
    </span>
  );
}
