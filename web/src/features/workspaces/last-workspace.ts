import type { WorkspaceSummary } from '@slipway/shared-types';
import { storageName } from '../../data/address';
import { readStoredValue, writeStoredValue } from '../../ui/stored-value';

const KEY = storageName('last-workspace');

export function rememberWorkspace(slug: string): void {
  writeStoredValue(KEY, slug);
}

/** The workspace that was open last, or else the first. */
export function lastWorkspace(workspaces: WorkspaceSummary[]): WorkspaceSummary | undefined {
  const slug = readStoredValue(KEY, '');
  return workspaces.find((workspace) => workspace.slug === slug) ?? workspaces[0];
}
