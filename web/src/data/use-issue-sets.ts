import { issueSet, type SetStatus } from '@slipway/shared-types';
import { useEffect, useSyncExternalStore } from 'react';
import { errorMessage } from '../ui/error-message';
import { useSession } from './session-context';
import type { SetState } from './use-sync-status';

const WORST_FIRST: SetStatus[] = ['error', 'loading', 'syncing'];

/** Loads the issues of some projects, and gives the state of them all together. */
export function useIssueSets(projectIds: readonly string[]): SetState {
  const { client } = useSession();
  const { sets, statusChanged } = client;
  const names = projectIds.map(issueSet);
  const wanted = JSON.stringify(names);
  useEffect(() => {
    for (const name of JSON.parse(wanted) as string[]) sets.want(name);
  }, [sets, wanted]);

  const status = useSyncExternalStore(statusChanged.listen, () => {
    const statuses = new Set(names.map((name) => client.statusOf(name)));
    return WORST_FIRST.find((one) => statuses.has(one)) ?? 'ready';
  });
  const progress = useSyncExternalStore(statusChanged.listen, () => {
    const shareOf = (name: string): number =>
      client.replica.loadedSets.has(name) ? 1 : (sets.progress.get(name) ?? 0);
    return names.reduce((sum, name) => sum + shareOf(name) / names.length, 0);
  });
  const error = useSyncExternalStore(statusChanged.listen, () => {
    const fault = names.map((name) => sets.faults.get(name)).find(Boolean);
    return fault ? errorMessage(fault) : undefined;
  });
  return { status, progress, error, retry: () => names.forEach((name) => sets.want(name)) };
}
