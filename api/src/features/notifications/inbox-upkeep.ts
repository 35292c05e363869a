import { fields, Notification, SWEEP_STEP, type Mutation } from '@slipway/shared-types';
import type { Filter } from 'mongodb';
import { z } from 'zod';
import type { StoredRow } from '../../core/database/tables';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';

const INBOX_DAYS = 90;

const someRows = z.object({ ids: z.array(fields.id), before: fields.instant });

const wake = defineServerMutation({
  name: 'notification.wake',
  args: someRows,
  ...AS_SYSTEM,
  run(tx, { ids, before }) {
    for (const row of ids.flatMap((id) => tx.get(Notification, id) ?? [])) {
      if (!row.snoozed_till || row.snoozed_till > before) continue;
      const back = row.archived_at ? {} : { read_at: null, notified_at: tx.context.now };
      tx.update(Notification, row, { snoozed_till: null, ...back });
    }
  },
});

const drop = defineServerMutation({
  name: 'notification.drop',
  args: someRows,
  ...AS_SYSTEM,
  run(tx, { ids, before }) {
    for (const row of ids.flatMap((id) => tx.get(Notification, id) ?? [])) {
      if (row.updated_at < before) tx.remove(Notification, row.id);
    }
  },
});

/** `mutation` must leave each row no longer matching. */
async function sweep(
  { tables, pipeline }: Services,
  filter: Filter<StoredRow>,
  mutation: Mutation<typeof someRows>,
  before: string,
  stopping?: AbortSignal,
): Promise<void> {
  while (!stopping?.aborted) {
    const rows = await tables.find(Notification, filter, { limit: SWEEP_STEP });
    const [first] = rows;
    if (!first) return;
    const { workspace_id, receiver: user_id } = first;
    const ids = rows.filter((row) => row.workspace_id === workspace_id).map((row) => row.id);
    await pipeline.mutate(
      { workspace_id, user_id },
      mutation,
      { ids, before },
      { isBackground: true },
    );
  }
}

/** Brings entries whose snooze has ended back to the top, unread. */
export function wakeSnoozed(services: Services, stopping?: AbortSignal): Promise<void> {
  const now = services.now().toISOString();
  return sweep(services, { snoozed_till: { $gt: '', $lte: now } }, wake, now, stopping);
}

export function dropOldEntries(services: Services, stopping?: AbortSignal): Promise<void> {
  const before = new Date(services.now().getTime() - INBOX_DAYS * 86_400_000).toISOString();
  return sweep(
    services,
    { updated_at: { $lt: before }, snoozed_till: null },
    drop,
    before,
    stopping,
  );
}
