import { z } from 'zod';
import { instant, someIds } from '../../fields';
import { callOf, defineMutation, type MutationCall } from '../../sync/mutation';
import { Notification } from './notification';

/**
 * `seen_up_to` is the latest `notified_at` that the user had before them. News that has come since,
 * perhaps while they were offline, is not marked or put away unseen.
 */
export const updateNotifications = defineMutation({
  name: 'notification.update',
  args: z.strictObject({
    ids: someIds,
    is_read: z.boolean().optional(),
    is_archived: z.boolean().optional(),
    snoozed_till: instant.nullable().optional(),
    seen_up_to: instant.optional(),
  }),
  // Whoever can read one is its receiver. The others are passed over, as if they had gone.
  policy: () => undefined,
  run(tx, { ids, is_read, is_archived, snoozed_till, seen_up_to }) {
    const stamp = (isOn: boolean | undefined, since: string | null): string | null =>
      (isOn ?? since !== null) ? (since ?? tx.context.now) : null;
    for (const row of ids.flatMap((id) => tx.get(Notification, id) ?? [])) {
      if (!tx.mayRead(Notification, row) || (seen_up_to && row.notified_at > seen_up_to)) continue;
      tx.update(Notification, row, {
        read_at: stamp(is_read, row.read_at),
        archived_at: stamp(is_archived, row.archived_at),
        snoozed_till: snoozed_till && new Date(snoozed_till).toISOString(),
      });
    }
  },
  undo(done): MutationCall[] {
    const idsByState = new Map<string, { ids: string[]; state: object }>();
    let seen_up_to = '';
    for (const { id } of done.changes()) {
      const before = done.changeOf(Notification, id)?.before;
      if (!before) continue;
      const { read_at, archived_at, snoozed_till, notified_at } = before;
      const state = { is_read: !!read_at, is_archived: !!archived_at, snoozed_till };
      const key = JSON.stringify(state);
      if (!idsByState.get(key)?.ids.push(id)) idsByState.set(key, { ids: [id], state });
      if (notified_at > seen_up_to) seen_up_to = notified_at;
    }
    return [...idsByState.values()].map(({ ids, state }) =>
      callOf(updateNotifications, { ids, ...state, seen_up_to }),
    );
  },
});
