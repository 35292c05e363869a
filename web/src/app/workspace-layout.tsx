import { REFERENCE_SET, Workspace } from '@slipway/shared-types';
import { Outlet, useLocation, useParams } from '@tanstack/react-router';
import { CloudOff } from 'lucide-react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { loadFailureAt } from '../data/failures';
import { SessionContext, useOpenSession } from '../data/session-context';
import { useRows } from '../data/use-rows';
import { useLink, useSetState } from '../data/use-sync-status';
import { AssistantCommands } from '../features/assistant/entry-points';
import { useSignedIn } from '../features/auth/use-signed-in';
import { CreateIssueHost } from '../features/issues/create-issue';
import { useRefusalToasts } from '../features/sync/use-refusal-toasts';
import { rememberWorkspace } from '../features/workspaces/last-workspace';
import { NoAccessScreen } from '../features/workspaces/no-access-screen';
import { showOverlay } from '../features/workspaces/shell-overlay';
import { CurrentWorkspaceContext } from '../features/workspaces/use-current-workspace';
import { deferred } from '../ui/deferred';
import { EmptyState } from '../ui/empty-state';
import { ErrorState } from '../ui/error-state';
import { SkeletonRows } from '../ui/skeleton';
import { queryClient } from './query-client';
import { Sidebar, SidebarSkeleton } from './sidebar';
import { ShellCommands } from './shell-commands';

const Overlays = deferred(async () => (await import('./overlays')).Overlays);

/** Opens the workspace in the address, and frames its screens. */
export function WorkspaceLayout(): ReactElement {
  const { slug = '' } = useParams({ strict: false });
  const session = useOpenSession(useSignedIn().account.id, slug);
  if (!session) {
    return (
      <Frame sidebar={<SidebarSkeleton />}>
        <SkeletonRows />
      </Frame>
    );
  }
  return (
    <SessionContext key={`${session.userId}:${slug}`} value={session}>
      <OpenWorkspace />
    </SessionContext>
  );
}

function OpenWorkspace(): ReactElement {
  const [workspace] = useRows(Workspace);
  const link = useLink();
  const { id, slug } = workspace ?? {};
  useEffect(() => {
    if (id && slug) rememberWorkspace({ id, slug });
    return () => showOverlay(null);
  }, [id, slug]);

  useEffect(() => {
    if (link !== 'online') return;
    void queryClient.refetchQueries({
      type: 'active',
      predicate: ({ state }) => state.status === 'error',
    });
  }, [link]);

  if (link === 'no_access') return <NoAccessScreen />;
  if (!workspace) {
    return (
      <Frame sidebar={<SidebarSkeleton />}>
        <FirstLoad />
      </Frame>
    );
  }
  return (
    <CurrentWorkspaceContext value={workspace}>
      <AssistantCommands />
      <ShellCommands />
      <CreateIssueHost />
      <RefusalToasts />
      <Overlays />
      <Frame sidebar={<Sidebar />}>
        <Outlet />
      </Frame>
    </CurrentWorkspaceContext>
  );
}

function RefusalToasts(): null {
  useRefusalToasts();
  return null;
}

function FirstLoad(): ReactElement {
  const link = useLink();
  const { error, retry } = useSetState(REFERENCE_SET);
  const title = loadFailureAt(useLocation().pathname);
  if (link === 'offline') {
    return (
      <EmptyState
        icon={<CloudOff />}
        title="The server cannot be reached"
        text="This browser has no copy of this workspace. It opens as soon as the connection is back."
      />
    );
  }
  return error ? <ErrorState title={title} message={error} onRetry={retry} /> : <SkeletonRows />;
}

function Frame({ sidebar, children }: { sidebar: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div data-shell className="flex h-dvh">
      <div data-sidebar className="flex w-sidebar shrink-0 max-md:hidden">
        {sidebar}
      </div>
      <main className="relative flex min-w-0 flex-1 flex-col overflow-hidden bg-surface md:my-2 md:me-2 md:rounded-xl md:border">
        {children}
      </main>
    </div>
  );
}
