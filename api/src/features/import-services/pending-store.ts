import { randomUUID } from 'node:crypto';
import type { Filter } from 'mongodb';
import { defineStore } from '../../core/database/database';
import type { UserScope, WorkspaceScope } from '../../core/http/scopes';

/** What one request leaves for a later one of the same user: an OAuth state, or a job's settings. */
interface Pending {
  _id: string;
  purpose: string;
  workspace_id: string;
  user_id: string;
  content: unknown;
  expires_at: Date;
}

export const pendingStore = defineStore<Pending>('import_steps', { _id: String }, [
  { expires_at: 1 },
  { expireAfterSeconds: 0 },
]);

export async function keepPending(
  { services, workspaceId: workspace_id, caller: { user_id } }: WorkspaceScope,
  purpose: string,
  content: unknown,
  minutes: number,
): Promise<string> {
  const _id = randomUUID();
  const expires_at = new Date(services.now().getTime() + minutes * 60_000);
  await services.database
    .collection(pendingStore)
    .insertOne({ _id, purpose, workspace_id, user_id, content, expires_at });
  return _id;
}

function own({ services, caller }: UserScope, purpose: string, _id: string): Filter<Pending> {
  return { _id, purpose, user_id: caller.user_id, expires_at: { $gt: services.now() } };
}

export function readPending(
  scope: UserScope,
  purpose: string,
  id: string,
): Promise<Pending | null> {
  return scope.services.database.collection(pendingStore).findOne(own(scope, purpose, id));
}

export function takePending(
  scope: UserScope,
  purpose: string,
  id: string,
): Promise<Pending | null> {
  return scope.services.database.collection(pendingStore).findOneAndDelete(own(scope, purpose, id));
}
