import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, instant } from '../../fields';
import { derivedId } from '../../ids';
import { defineEntity, rowSchema, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import { activitySchema } from '../activity/activity';

/** Like activity, it names other rows by id alone. */
const eventSchema = z.object({
  kind: z.enum([
    'assigned',
    'unassigned',
    'mentioned',
    'commented',
    'changed',
    'due',
    'overdue',
    'requested',
    'decided',
  ]),
  /** Null for a reminder, and for a visitor's request. */
  actor: id.nullable(),
  at: instant,
  /** With `changed`. */
  field: activitySchema.shape.field.optional(),
  /** A state's id, a priority, a date, or a request's status. */
  value: z.string().nullish(),
  /** In a bulk entry whose issues were given different values. `value` is then the last. */
  is_mixed: z.boolean().optional(),
  comment_id: id.optional(),
});
export type NotificationEvent = z.infer<typeof eventSchema>;

export const notificationSchema = rowSchema({
  receiver: id,
  project_id: id.nullable(),
  entity_name: z
    .enum(['issue', 'page', 'issues', 'intake_request'])
    .describe('`issues` stands for bulk edits'),
  /** With `issues`, the project's id. */
  entity_identifier: id,
  issue_ids: z.array(id),
  /** Who may read its subject. Null while that is in the trash. */
  subject_audience: z.string().nullable(),
  /** The latest of what has happened since it was last read, oldest first. */
  events: z.array(eventSchema),
  notified_at: instant,
  is_mentioned_notification: z.boolean(),
  read_at: instant.nullable(),
  archived_at: instant.nullable(),
  snoozed_till: instant.nullable(),
  /** The events up to here have been mailed, or need not be. Null while that goes for all. */
  mailed_up_to: instant.nullable(),
  /** The last reminder, so that none comes twice. */
  reminded_of: z.string().nullable(),
});

/** One person's entry for one subject. News brings it back to the top, so a burst is one entry. */
export type Notification = z.infer<typeof notificationSchema>;

const INBOX: SetRule = { kind: 'inbox', by: [null, 'receiver'] };

export const Notification = defineEntity<Notification>({
  name: 'notification',
  noun: 'Notification',
  schema: notificationSchema,
  set: INBOX,
  audiences: ({ receiver, subject_audience }) =>
    subject_audience ? [audience.allOf(audience.user(receiver), subject_audience)] : [],
});

export function inboxSet(userId: string): string {
  return setName(INBOX, null, userId);
}

export function notificationId(receiver: string, entityName: string, subjectId: string): string {
  return derivedId(Notification.name, receiver, entityName, subjectId);
}
