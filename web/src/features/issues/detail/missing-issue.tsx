import { Issue, issueSet, Trash, trashSet } from '@slipway/shared-types';
import { CloudOff, FileQuestion } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useRow } from '../../../data/use-rows';
import { useLink, useSet } from '../../../data/use-sync-status';
import { EmptyState } from '../../../ui/empty-state';
import { ErrorState } from '../../../ui/error-state';
import { SkeletonRows } from '../../../ui/skeleton';
import { DeletedIssue } from './deleted-issue';

export function IssueNotFound({ action }: { action: ReactNode }): ReactElement {
  return (
    <EmptyState
      icon={<FileQuestion />}
      title="Issue not found"
      text="It may have been deleted, or be in a project that you cannot open."
      action={action}
    />
  );
}

/** Stands in for issues until their project has been loaded, and says why if it cannot be. */
export function IssuesPending({ projectId }: { projectId: string }): ReactElement {
  const { error, retry } = useSet(issueSet(projectId));
  const isOffline = useLink() === 'offline';
  if (isOffline) {
    return (
      <EmptyState
        icon={<CloudOff />}
        title="Not available offline"
        text="This project’s issues are not on this device yet. They will load once you are back online."
      />
    );
  }
  if (!error) return <SkeletonRows />;
  return <ErrorState title="The issues could not be loaded" message={error} onRetry={retry} />;
}

interface MissingIssueProps {
  issueId: string;
  /** Where the issue is expected to be, if that is known. */
  projectId: string | undefined;
  action: ReactNode;
}

/** Says why an issue is not here, and offers to restore it if it is in the trash. */
export function MissingIssue({ issueId, projectId, action }: MissingIssueProps): ReactElement {
  const trash = useRow(Trash, issueId);
  if (trash?.entity === Issue.name) return <DeletedIssue trash={trash} action={action} />;
  if (!projectId) return <IssueNotFound action={action} />;
  return <MissingFromProject projectId={projectId} action={action} />;
}

/** An issue that is not here is "not found" only once its whole project is. */
function MissingFromProject(props: { projectId: string; action: ReactNode }): ReactElement {
  const trash = useSet(trashSet(props.projectId));
  const issues = useSet(issueSet(props.projectId));
  const isOnline = useLink() === 'online';
  if (issues.status !== 'ready') return <IssuesPending projectId={props.projectId} />;
  if (isOnline && trash.status !== 'ready' && !trash.error) return <SkeletonRows />;
  return <IssueNotFound action={props.action} />;
}
