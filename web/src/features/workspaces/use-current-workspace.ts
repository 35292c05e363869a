import type { Workspace } from '@slipway/shared-types';
import { createContext, use } from 'react';

export const CurrentWorkspaceContext = createContext<Workspace | null>(null);

/** The workspace in the address. Only for screens under its route. */
export function useCurrentWorkspace(): Workspace {
  const workspace = use(CurrentWorkspaceContext);
  if (!workspace) throw new Error('No workspace is open.');
  return workspace;
}
