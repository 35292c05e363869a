import { Activity, newId, type ActivityEntry } from '@slipway/shared-types';
import type { ServerTransaction } from '../../core/pipeline/server-transaction';

/** Adds an entry to an issue's history, by default as the actor's, without reading anything. */
export function recordActivity(
  tx: ServerTransaction,
  issue: { id: string; project_id: string },
  entry: ActivityEntry,
  { id = newId(), actor_id = tx.context.actor_id }: { id?: string; actor_id?: string } = {},
): void {
  const { workspace_id, now } = tx.context;
  const after: Activity = {
    id,
    workspace_id,
    seq: 0,
    created_at: now,
    updated_at: now,
    created_by: actor_id,
    updated_by: actor_id,
    project_id: issue.project_id,
    issue_id: issue.id,
    actor: actor_id,
    field: entry.field,
    verb: entry.verb,
    old_value: entry.old_value ?? null,
    new_value: entry.new_value ?? null,
    old_identifier: entry.old_identifier ?? null,
    new_identifier: entry.new_identifier ?? null,
  };
  tx.adopt({ entity: Activity, id, before: undefined, after });
}
