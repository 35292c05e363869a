import { derivedId } from '@slipway/shared-types';
import type { LogConsumer } from '../../core/log/log-consumer';
import type { Services } from '../../core/services';
import { pythonJson } from './python-json';
import { happeningsOf, type Happening } from './webhook-events';
import { webhookSender } from './webhook-sender';
import {
  deliveryStore,
  webhookStore,
  type StoredDelivery,
  type StoredWebhook,
} from './webhook-stores';

export function deliveryOf(hook: StoredWebhook, id: string, happening: Happening): StoredDelivery {
  const { id: webhook_id, workspace_id } = hook;
  const { seq, at, event, action, subject, data, change, actor } = happening;
  const activity = { ...change, actor, old_identifier: null, new_identifier: null };
  return {
    _id: id,
    id,
    workspace_id,
    webhook_id,
    seq,
    event,
    action,
    subject,
    field: change.field,
    request_body: pythonJson({ event, action, webhook_id, workspace_id, data, activity }),
    status: 'pending',
    attempts: 0,
    created_at: at,
    next_attempt_at: at,
    response_status: null,
    response_body: '',
    error: null,
    ended_at: null,
  };
}

function activeHooks({ database }: Services, workspace_id: string): Promise<StoredWebhook[]> {
  return database.collection(webhookStore).find({ workspace_id, is_active: true }).toArray();
}

/** Only stores what is owed, so that no receiver can hold the log up. */
export const webhookConsumer: LogConsumer = {
  name: 'webhooks',
  isWanted: async (services, workspaceId) => (await activeHooks(services, workspaceId)).length > 0,
  async consume(services, workspaceId, entries, stopping) {
    const hooks = await activeHooks(services, workspaceId);
    const happenings = await happeningsOf(services, workspaceId, entries, (event) =>
      hooks.some((hook) => hook[event]),
    );
    const now = services.now().toISOString();
    for (const hook of hooks) {
      const writes = happenings
        .filter(({ seq, event }) => seq > hook.since_seq && event !== 'ping' && hook[event])
        .map((happening) => {
          // The same after a crash, so nothing is queued twice.
          const id = derivedId(hook.id, happening.seq, happening.change.field ?? '');
          const $setOnInsert = { ...deliveryOf(hook, id, happening), next_attempt_at: now };
          return { updateOne: { filter: { _id: id }, update: { $setOnInsert }, upsert: true } };
        });
      if (writes.length === 0) continue;
      await services.database.collection(deliveryStore).bulkWrite(writes);
      webhookSender(services).wake(hook.id, stopping);
    }
  },
};
