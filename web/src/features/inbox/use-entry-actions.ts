import { callOf, LIMITS, updateNotifications, type Notification } from '@slipway/shared-types';
import type { MutationCall } from '@slipway/shared-types';
import { useMemo } from 'react';
import type { z } from 'zod';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { countOf } from '../../ui/count-of';

type Change = Omit<z.input<typeof updateNotifications.args>, 'ids'>;

export interface EntryActions {
  /** Opening an entry is no step to undo. */
  noteSeen(entry: Notification): void;
  toggleRead(entry: Notification): void;
  readAll(entries: readonly Notification[]): void;
  toggleArchived(entry: Notification): void;
  snooze(entry: Notification, till: Date | null): void;
}

function callsFor(entries: readonly Notification[], change: Change): MutationCall[] {
  const ids = entries.map((entry) => entry.id);
  const seen_up_to = entries
    .map((entry) => entry.notified_at)
    .toSorted()
    .at(-1);
  return Array.from({ length: Math.ceil(ids.length / LIMITS.bulk) }, (_, index) => {
    const some = ids.slice(index * LIMITS.bulk, (index + 1) * LIMITS.bulk);
    return callOf(updateNotifications, { ...change, ids: some, seen_up_to });
  });
}

export function formatMoment(moment: Date | string): string {
  return new Date(moment).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
}

export function useEntryActions(): EntryActions {
  const { client } = useSession();
  const { perform } = usePerform();
  return useMemo(
    () => ({
      noteSeen(entry) {
        if (entry.read_at) return;
        for (const call of callsFor([entry], { is_read: true })) client.mutate(call);
      },
      toggleRead(entry) {
        const label = `Marked as ${entry.read_at ? 'unread' : 'read'}`;
        perform(callsFor([entry], { is_read: !entry.read_at }), { label });
      },
      readAll(entries) {
        const unread = entries.filter((entry) => !entry.read_at);
        const label = `${countOf(unread.length, 'notification')} marked as read`;
        perform(callsFor(unread, { is_read: true }), { label, announce: true });
      },
      toggleArchived(entry) {
        const is_archived = !entry.archived_at;
        const label = is_archived ? 'Notification archived' : 'Moved back to the inbox';
        perform(callsFor([entry], { is_archived, snoozed_till: null }), { label, announce: true });
      },
      snooze(entry, till) {
        const label = till ? `Snoozed until ${formatMoment(till)}` : 'Moved back to the inbox';
        const change = { snoozed_till: till?.toISOString() ?? null, is_archived: false };
        perform(callsFor([entry], change), { label, announce: true });
      },
    }),
    [client, perform],
  );
}
