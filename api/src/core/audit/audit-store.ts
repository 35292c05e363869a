import type { AuditKind } from '@slipway/shared-types';
import type { ObjectId } from 'mongodb';
import { defineStore } from '../database/database';
import type { PublicScope } from '../http/scopes';
import type { ServerTransaction } from '../pipeline/server-transaction';

/** A workspace's admins read it, so it holds no title of an issue, a page or a view. */
export interface Deed {
  kind: AuditKind;
  event: string;
  detail?: string;
}

export interface StoredEvent extends Deed {
  _id?: ObjectId;
  at: string;
  actor_id: string | null;
  ip?: string;
  /** Where it happened. It goes when that workspace does. */
  workspace_id?: string;
  /** The workspaces whose admins see it. A sign-in shows in all of its user's. */
  shown_in: string[];
}

export const auditStore = defineStore<StoredEvent>(
  'audit_events',
  {},
  [{ shown_in: 1, at: -1, _id: -1 }],
  [{ at: -1, _id: -1 }],
);

/** Stored in the commit of what it tells of. */
export function auditCommit(tx: ServerTransaction, deed: Deed): void {
  const { workspace_id, actor_id, now: at } = tx.context;
  const document: StoredEvent = { ...deed, at, actor_id, workspace_id, shown_in: [workspace_id] };
  tx.alsoWrite(auditStore, { name: 'insertOne', document });
}

/** For what a request does outside any mutation. */
export async function audit(
  { services, ctx, workspaceId }: PublicScope & { workspaceId?: string },
  deed: Deed & Partial<Pick<StoredEvent, 'actor_id' | 'shown_in'>>,
): Promise<void> {
  await services.database.collection(auditStore).insertOne({
    at: services.now().toISOString(),
    actor_id: ctx.state.user_id ?? null,
    ip: ctx.ip,
    shown_in: workspaceId ? [workspaceId] : [],
    ...(workspaceId && { workspace_id: workspaceId }),
    ...deed,
  });
}
