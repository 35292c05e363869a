import { Comment, fields, Issue, type LogEntry } from '@slipway/shared-types';
import { z } from 'zod';
import type { LogConsumer } from '../../../core/log/log-consumer';
import { AS_SYSTEM, defineServerMutation } from '../../../core/pipeline/server-transaction';
import { FROM_GITHUB, storeMirror } from './mirror-mutations';
import { askForTurn, Mirror, mirrorFields, mirrorIdOf, RepositorySync } from './sync-rows';
import { commit } from './turn';

const change = mirrorFields
  .pick({ kind: true, local_id: true, owed: true })
  .extend({ issue_id: fields.id, is_new: z.boolean() });

const owe = defineServerMutation({
  name: 'repository_sync.owe',
  args: z.object({ sync_id: fields.id, changes: z.array(change) }),
  ...AS_SYSTEM,
  run(tx, { sync_id, changes }) {
    const mirrorOf = (id: string): Mirror | undefined => tx.get(Mirror, mirrorIdOf(sync_id, id));
    // Asking for all of them first lets the server read them in one go.
    for (const { local_id, issue_id } of changes) [local_id, issue_id].forEach(mirrorOf);
    for (const { issue_id, is_new, ...mirror } of changes) {
      const known = mirrorOf(mirror.local_id);
      const isOwed =
        mirror.kind === 'issue'
          ? known || is_new
          : mirrorOf(issue_id) && (known ? !known.is_from_github : is_new);
      if (!isOwed) continue;
      storeMirror(tx, { ...mirror, sync_id });
      askForTurn(tx, sync_id);
    }
  },
});

/** Issues from before the sync stay here, and so do imported ones. */
function changesIn(entry: LogEntry, sync: RepositorySync): z.infer<typeof change>[] {
  const { entity, id: local_id, data, previous, mutation, seq: owed } = entry;
  const row = data ?? previous;
  if (!row || mutation.startsWith(FROM_GITHUB) || mutation.startsWith('import.')) return [];
  if (!('project_id' in row) || row.project_id !== sync.project_id) return [];
  const is_new = !previous && (row.created_at ?? '') >= sync.created_at;
  const touches = (...names: string[]): boolean =>
    !previous || names.some((name) => name in previous);
  if (entity === Issue.name && data) {
    const isShared = touches('name', 'state_id') || mutation === 'document.saved';
    return isShared ? [{ kind: 'issue', local_id, issue_id: local_id, owed, is_new }] : [];
  }
  // The trash lets go of a deleted issue's comments, which is no reason to delete their twins.
  const isChanged = data ? touches('comment_html') : mutation === 'comment.delete';
  if (entity !== Comment.name || !isChanged) return [];
  const { issue_id } = row as Comment;
  return [{ kind: 'comment', local_id, issue_id, owed, is_new }];
}

/** Marks what is to be sent, which the sync's next turn does. */
export const mirrorConsumer: LogConsumer = {
  name: 'repository sync',
  async isWanted({ tables, access }, workspaceId) {
    const syncs = await tables.list(RepositorySync, workspaceId, { where: {}, limit: 1 });
    return syncs.length > 0 && access.planHas(workspaceId, 'INTEGRATIONS');
  },
  async consume(services, workspaceId, entries) {
    for (const sync of await services.tables.list(RepositorySync, workspaceId, { where: {} })) {
      const changes = entries.flatMap((entry) => changesIn(entry, sync));
      if (changes.length > 0) await commit({ services, sync }, owe, { sync_id: sync.id, changes });
    }
  },
};
