import { Notification } from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { notify } from './gather-news';
import { dropOldEntries, wakeSnoozed } from './inbox-upkeep';
import { notificationRoutes } from './notification-routes';
import { preferenceRoutes, preferenceStore } from './preferences';
import { sendReminders } from './reminders';
import { MAIL_JOB, sendDueMail } from './send-mail';

const MINUTE_MS = 60_000;

export const notifications: Feature = {
  name: 'Notifications',
  tables: [
    defineTable(Notification, {
      indexes: [
        [{ workspace_id: 1, receiver: 1 }],
        [{ workspace_id: 1, entity_identifier: 1 }],
        [{ snoozed_till: 1 }, { partialFilterExpression: { snoozed_till: { $gt: '' } } }],
        [{ notified_at: 1 }, { partialFilterExpression: { mailed_up_to: { $gt: '' } } }],
      ],
    }),
  ],
  stores: [preferenceStore],
  effects: [notify],
  routes: [...notificationRoutes, ...preferenceRoutes],
  jobs: [
    { name: MAIL_JOB, everyMs: 10_000, run: sendDueMail },
    { name: 'wake snoozed notifications', everyMs: 10_000, run: wakeSnoozed },
    { name: 'remind of due dates', everyMs: 30 * MINUTE_MS, run: sendReminders },
    { name: 'drop old notifications', everyMs: 24 * 60 * MINUTE_MS, run: dropOldEntries },
  ],
};
