import type { Link, RefusedCall, SetStatus } from '@slipway/shared-types';
import { useEffect, useSyncExternalStore } from 'react';
import { errorMessage } from '../ui/error-message';
import { useSession } from './session-context';
import type { WorkspaceSession } from './workspace-session';
import type { RecoveredCopy } from './documents/document-pool';

/** `select` must give a primitive, or the same object while nothing has changed. */
function useStatus<Value>(select: (session: WorkspaceSession) => Value): Value {
  const session = useSession();
  return useSyncExternalStore(session.client.statusChanged.listen, () => select(session));
}

export function useLink(): Link {
  return useStatus(({ client }) => client.link);
}

/** Changes that the server does not have yet: mutations, and documents with unsent typing. */
export function useWaitingCount(): number {
  return useStatus(
    ({ client, documents, uploads }) =>
      client.outbox.calls.length + documents.unsentCount + uploads.unsentCount,
  );
}

/** Changes that the server refused. They stay until `client.outbox.dismiss(key)`. */
export function useRefusedCalls(): readonly RefusedCall[] {
  return useStatus(({ client }) => client.outbox.refused);
}

/** Texts whose typing a restore has overtaken. They stay until `documents.discard(copy)`. */
export function useRecoveredCopies(): readonly RecoveredCopy[] {
  return useStatus(({ documents }) => documents.recovered);
}

export interface LocalDatabaseStatus {
  status: 'initializing' | 'ready' | 'error' | 'off';
  /** Why rows come from the server, with the status `error`. */
  fault: string | undefined;
  /** Why waiting changes would not survive a reload, if they would not. */
  outboxFault: string | undefined;
}

function describeFault(fault: unknown): string | undefined {
  if (!fault) return undefined;
  const isFull = fault instanceof DOMException && fault.name === 'QuotaExceededError';
  return isFull ? 'The browser’s storage is full.' : errorMessage(fault);
}

export function useLocalDatabaseStatus(): LocalDatabaseStatus {
  const status = useStatus(({ client }) => {
    if (!client.isCaching) return client.cacheFault ? 'error' : 'off';
    return client.replica.loadedSets.size > 0 ? 'ready' : 'initializing';
  });
  const fault = useStatus(({ client }) => describeFault(client.cacheFault));
  const outboxFault = useStatus(({ client }) => describeFault(client.outbox.storageFault));
  return { status, fault, outboxFault };
}

export interface SetState {
  status: SetStatus;
  /** From 0 to 1, while it loads. */
  progress: number;
  error: string | undefined;
  retry(): void;
}

/** The state of a set, without asking for it. */
export function useSetState(set: string): SetState {
  const { sets } = useSession().client;
  const status = useStatus(({ client }) => client.statusOf(set));
  const progress = useStatus(() => sets.progress.get(set) ?? 0);
  const error = useStatus(() => describeFault(sets.faults.get(set)));
  return { status, progress, error, retry: () => sets.want(set) };
}

/** Loads a set ahead of all others, and gives its state. */
export function useSet(set: string): SetState {
  const { sets } = useSession().client;
  useEffect(() => sets.want(set), [sets, set]);
  return useSetState(set);
}
