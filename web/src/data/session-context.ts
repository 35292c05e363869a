import { createContext, use, useEffect, useState } from 'react';
import { WorkspaceSession } from './workspace-session';

export const SessionContext = createContext<WorkspaceSession | null>(null);

/** The open workspace. Only for components under the workspace's layout. */
export function useSession(): WorkspaceSession {
  const session = use(SessionContext);
  if (!session) throw new Error('No workspace is open.');
  return session;
}

/** Opens a workspace for as long as the caller is mounted. Null until its stored copy is read. */
export function useOpenSession(userId: string, slug: string): WorkspaceSession | null {
  const [open, setOpen] = useState<WorkspaceSession | null>(null);
  useEffect(() => {
    const session = new WorkspaceSession(userId, slug);
    let isWanted = true;
    void session.restored.then(() => isWanted && setOpen(session));
    return () => {
      isWanted = false;
      session.close();
    };
  }, [userId, slug]);
  return open?.userId === userId && open.slug === slug ? open : null;
}
