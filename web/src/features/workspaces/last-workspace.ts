import type { Workspace, WorkspaceSummary } from '@slipway/shared-types';
import { currentUser, type SignedIn } from '../../data/account';
import { storageName } from '../../data/address';
import { savePreferences } from '../../data/preferences';
import { readStoredValue, writeStoredValue } from '../../ui/stored-value';

const KEY = storageName('last-workspace');

export function rememberWorkspace({ id, slug }: Pick<Workspace, 'id' | 'slug'>): void {
  const isKnown = readStoredValue(KEY, '') === slug;
  writeStoredValue(KEY, slug);
  if (isKnown || currentUser()?.workspaces.length === 1) return;
  savePreferences({ last_workspace_id: id }).catch((error: unknown) =>
    console.info('Other devices will not know of the last workspace.', error),
  );
}

/** The workspace that was open last in this browser, or on any device, or else the first. */
export function lastWorkspace({ workspaces, preferences }: SignedIn): WorkspaceSummary | undefined {
  const slug = readStoredValue(KEY, '');
  return (
    workspaces.find((workspace) => workspace.slug === slug) ??
    workspaces.find(({ id }) => id === preferences?.last_workspace_id) ??
    workspaces[0]
  );
}
