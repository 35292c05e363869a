import { issueSet } from '@slipway/shared-types';
import { CloudOff, FileQuestion } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLink, useSet } from '../../../data/use-sync-status';
import { EmptyState } from '../../../ui/empty-state';
import { ErrorState } from '../../../ui/error-state';
import { SkeletonRows } from '../../../ui/skeleton';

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
  projectId: string;
  action: ReactNode;
}

/** An issue that is not here is "not found" only once its whole project is. */
export function MissingIssue({ projectId, action }: MissingIssueProps): ReactElement {
  const { status } = useSet(issueSet(projectId));
  if (status === 'ready') return <IssueNotFound action={action} />;
  return <IssuesPending projectId={projectId} />;
}
