import { Activity, Issue, newId, type ActivityEntry } from '@slipway/shared-types';
import type { ServerTransaction } from '../../core/pipeline/server-transaction';

/** What an import brings has no history here. Only what a later run changes in an issue has. */
function isImported(tx: ServerTransaction, issueId: string): boolean {
  if (!tx.mutationName.startsWith('import.')) return false;
  return tx.mutationName !== 'import.issues' || !tx.changeOf(Issue, issueId)?.before;
}

/** Adds an entry to an issue's history, by default as the actor's, without reading anything. */
export function recordActivity(
  tx: ServerTransaction,
  issue: { id: string; project_id: string },
  entry: ActivityEntry,
  { id = newId(), actor_id = tx.context.actor_id }: { id?: string; actor_id?: string } = {},
): void {
  if (isImported(tx, issue.id)) return;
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
    ...(entry.property && { property: entry.property, comment: entry.comment }),
  };
  tx.adopt({ entity: Activity, id, before: undefined, after });
}
