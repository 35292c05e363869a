import { z } from 'zod';
import { compareText } from '../../sync/row-source';
import type { Issue } from '../issue/issue';
import type { Notification } from './notification';

export const inboxType = z.enum(['assigned', 'created', 'subscribed']);
export type InboxType = z.infer<typeof inboxType>;

export interface InboxFilter {
  /** Any of them will do. */
  type?: readonly InboxType[];
  mentioned?: boolean;
  snoozed?: boolean;
  archived?: boolean;
  read?: boolean;
}

export function isSnoozed({ snoozed_till }: Notification, now: string): boolean {
  return snoozed_till !== null && snoozed_till > now;
}

export function issueIdsOf({ entity_name, entity_identifier, issue_ids }: Notification): string[] {
  return entity_name === 'issue' ? [entity_identifier] : issue_ids;
}

/** The comment that an entry tells of last, for its link to lead to. */
export function latestCommentId({ events }: Notification): string | undefined {
  return events.findLast((event) => event.comment_id)?.comment_id;
}

function isOfType(issue: Issue | undefined, type: InboxType, userId: string): boolean {
  if (type === 'created') return issue?.created_by === userId;
  return Boolean(issue?.[type === 'assigned' ? 'assignee_ids' : 'subscriber_ids'].includes(userId));
}

/** The entries that a filter shows, latest first. The app and the API both list by this. */
export function listInbox(
  rows: readonly Notification[],
  { type = [], mentioned, snoozed = false, archived = false, read }: InboxFilter,
  now: string,
  issueOf: (id: string) => Issue | undefined,
): Notification[] {
  const hasType = (row: Notification): boolean =>
    issueIdsOf(row).some((id) => type.some((one) => isOfType(issueOf(id), one, row.receiver)));
  const isShown = (row: Notification): boolean =>
    archived === (row.archived_at !== null) &&
    (archived || snoozed === isSnoozed(row, now)) &&
    (!mentioned || row.is_mentioned_notification) &&
    (read === undefined || read === (row.read_at !== null)) &&
    (type.length === 0 || hasType(row));
  return rows
    .filter(isShown)
    .sort((a, b) => compareText(b.notified_at, a.notified_at) || b.seq - a.seq);
}

export function unreadCounts(
  rows: readonly Notification[],
  now: string,
): { total: number; mentions: number } {
  const unread = listInbox(rows, { read: false }, now, () => undefined);
  // An entry stays under Mentions for good, but other news on it is no new mention.
  const mentions = unread.filter(({ events }) => events.some(({ kind }) => kind === 'mentioned'));
  return { total: unread.length, mentions: mentions.length };
}
