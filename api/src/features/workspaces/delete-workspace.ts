import {
  can,
  defineServerEntity,
  IntakeSettings,
  Invitation,
  Member,
  Publication,
  rowSchema,
  SWEEP_STEP,
  Workspace,
  type Entity,
} from '@slipway/shared-types';
import { z } from 'zod';
import { auditStore, type StoredEvent } from '../../core/audit/audit-store';
import {
  recordStore,
  stateStore,
  updateStore,
  versionStore,
} from '../../core/documents/document-stores';
import { filesOf } from '../../core/files/disk-file-store';
import type { RowJob } from '../../core/jobs/job';
import { counterStore, cursorStore, logStore } from '../../core/log/change-log';
import {
  AS_SYSTEM,
  defineServerMutation,
  type ServerTransaction,
} from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { ASSISTANT_STORES } from '../assistant/chat-stores';
import { CODE_HOST_STORES } from '../code-hosts/connections';
import { IMPORT_STORES } from '../imports/import-stores';
import { transitionStore } from '../issues/state-transitions';
import { credentialStore } from '../../integrations/importers/live/credentials';
import { pendingStore } from '../import-services/pending-store';
import { pictureStore } from '../pictures/pictures';
import { searchCursorStore, searchEntryStore } from '../search/search-stores';
import { WEBHOOK_STORES } from '../webhooks/webhook-stores';
import { SLACK_STORES } from '../slack/slack-stores';

/** Time for other servers to read of the deletion in the log, and for work under way to end. */
export const GRACE_MS = 60_000;

const remainsSchema = rowSchema({});
type Remains = z.infer<typeof remainsSchema>;

/** Stands for a deleted workspace until the last of its data is gone. */
export const Remains = defineServerEntity<Remains>({
  name: 'workspace_remains',
  noun: 'Workspace',
  schema: remainsSchema,
});

/** Closes every way in at once: memberships, tokens, invitations and public links. */
function close(tx: ServerTransaction): void {
  const { workspace_id: id, actor_id, now: at } = tx.context;
  const workspace = tx.get(Workspace, id);
  if (!workspace) return;
  const doors: Entity[] = [Invitation, Publication, IntakeSettings, Member, Workspace];
  for (const entity of doors)
    for (const row of tx.list(entity, { where: {} })) tx.remove(entity, row.id);
  tx.create(Remains, { id });
  const deed = { kind: 'deletion', event: 'Workspace deleted', detail: workspace.slug } as const;
  const document: StoredEvent = { ...deed, at, actor_id, shown_in: [] };
  tx.alsoWrite(auditStore, { name: 'insertOne', document });
}

export const deleteWorkspace = defineServerMutation({
  name: 'workspace.delete',
  args: z.object({}),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run: close,
});

/** Its route has checked that the actor is an admin of the instance. */
export const deleteAnyWorkspace = defineServerMutation({ ...deleteWorkspace, ...AS_SYSTEM });

async function dropDocuments(
  { database }: Services,
  workspace_id: string,
  stopping: AbortSignal,
): Promise<void> {
  const records = database.collection(recordStore);
  while (!stopping.aborted) {
    const found = await records
      .find({ workspace_id }, { projection: { _id: 1 }, limit: SWEEP_STEP })
      .toArray();
    if (found.length === 0) return;
    const $in = found.map((record) => record._id);
    await database.collection(stateStore).deleteMany({ _id: { $in } });
    await database.collection(updateStore).deleteMany({ name: { $in } });
    await database.collection(versionStore).deleteMany({ name: { $in } });
    await records.deleteMany({ _id: { $in } });
  }
}

/** Nobody can read these any more, so they go without log entries. Every step can be repeated. */
export async function clearWorkspace(
  services: Services,
  { workspace_id, created_at }: Remains,
  stopping: AbortSignal,
): Promise<void> {
  const { database, tables } = services;
  // The next scan for due rows finds it again.
  if (services.now().getTime() < Date.parse(created_at) + GRACE_MS) return;
  await dropDocuments(services, workspace_id, stopping);
  // Ids start with the workspace's, and a semicolon follows the colon in their order.
  const ownIds = { _id: { $gt: `${workspace_id}:`, $lt: `${workspace_id};` } };
  for (const { entity } of tables.all()) {
    if (stopping.aborted) return;
    if (entity !== Remains) await tables.collection(entity).deleteMany(ownIds);
  }
  await database.collection(counterStore).deleteOne({ _id: workspace_id });
  await database.collection(logStore).deleteMany(ownIds);
  await database.collection(cursorStore).deleteMany(ownIds);
  await database.collection(transitionStore).deleteMany({ workspace_id });
  for (const { name } of IMPORT_STORES)
    await database.db.collection(name).deleteMany({ workspace_id });
  for (const { name } of [...SLACK_STORES, ...CODE_HOST_STORES])
    await database.db.collection(name).deleteMany({ workspace_id });
  for (const { name } of [...WEBHOOK_STORES, ...ASSISTANT_STORES])
    await database.db.collection(name).deleteMany({ workspace_id });
  await database.collection(searchEntryStore).deleteMany({ workspace_id });
  await database.collection(searchCursorStore).deleteOne({ _id: workspace_id });
  await database.collection(pictureStore).deleteMany({ owner_id: workspace_id });
  await database.collection(credentialStore).deleteMany({ workspace_id });
  await database.collection(pendingStore).deleteMany({ workspace_id });
  const events = database.collection(auditStore);
  await events.deleteMany({ shown_in: workspace_id, workspace_id });
  await events.updateMany({ shown_in: workspace_id }, { $pull: { shown_in: workspace_id } });
  await filesOf(services).removeFolder(workspace_id);
  await tables.collection(Remains).deleteMany(ownIds);
}

export const clearWorkspaceJob: RowJob<Remains> = {
  name: 'clear a deleted workspace',
  entity: Remains,
  where: {},
  runFor: clearWorkspace,
};
