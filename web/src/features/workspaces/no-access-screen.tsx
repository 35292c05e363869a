import { Link } from '@tanstack/react-router';
import { useEffect, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRefusedCalls } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { EntryPage } from '../auth/entry-page';
import { SignedInAs } from '../auth/signed-in-as';
import { useSignedIn, useUserCheck } from '../auth/use-signed-in';
import { typedText } from '../sync/refused-call';
import { RefusedChanges } from '../sync/refused-changes';
import { leftWorkspaces } from './left-workspaces';
import { WorkspaceMark } from './workspace-mark';

/** For a workspace that the user was removed from, never was in, or that does not exist. */
export function NoAccessScreen(): ReactElement {
  const { slug } = useSession();
  const { account, workspaces } = useSignedIn();
  const { refetch } = useUserCheck();
  const withText = useRefusedCalls().filter((call) => typedText(call));
  // The fresh list of workspaces also decides which local copies are deleted.
  useEffect(() => void refetch(), [refetch]);
  const left = leftWorkspaces.get(slug);
  const guess = left
    ? ''
    : `You may have left or been removed, or there is no workspace at “${slug}”. `;

  return (
    <EntryPage
      title={left ? `You left ${left}` : 'Workspace not found'}
      text={`${guess}Its admins can send you an invitation.`}
      footer={<SignedInAs account={account} />}
    >
      {withText.length > 0 && <RefusedChanges calls={withText} />}
      {workspaces
        .filter((workspace) => workspace.slug !== slug)
        .map((workspace) => (
          <Button key={workspace.id} asChild size="lg" icon={<WorkspaceMark {...workspace} />}>
            <Link to="/$slug" params={{ slug: workspace.slug }}>
              <bdi className="truncate">{workspace.name}</bdi>
            </Link>
          </Button>
        ))}
      <Button asChild size="lg">
        <Link to="/create-workspace">Create a workspace</Link>
      </Button>
    </EntryPage>
  );
}
