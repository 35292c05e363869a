import { fields, isSnoozed, Notification, Workspace } from '@slipway/shared-types';
import { z } from 'zod';
import { userStore } from '../../core/auth/account-stores';
import { messageOf } from '../../core/config/start-error';
import { failureOf, forgetFailure, noteFailure } from '../../core/jobs/job-failures';
import { mailerOf, type Mailer } from '../../core/mail/mailer';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { composeMail, isWanted } from './compose-mail';
import { preferencesOf } from './preferences';
import { readSubjects } from './read-subjects';

export const MAIL_JOB = 'send notification mail';

const MINUTE_MS = 60_000;
/** News older than this is no longer mailed, be it after an outage or when mail is first set up. */
const STALE_MS = 48 * 60 * MINUTE_MS;
/** An issue that never goes quiet is mailed after so many delays. */
const MOST_DELAYS = 10;
const FIRST_RETRY_MS = MINUTE_MS / 2;
const LONGEST_RETRY_MS = 60 * MINUTE_MS;

const markMailed = defineServerMutation({
  name: 'notification.mailed',
  args: z.object({ id: fields.id, up_to: fields.instant }),
  ...AS_SYSTEM,
  run(tx, { id, up_to }) {
    const row = tx.get(Notification, id);
    if (row) tx.put(Notification, { ...row, mailed_up_to: row.notified_at > up_to ? up_to : null });
  },
});

async function nextTryOf(services: Services, taskId: string): Promise<number> {
  const failure = await failureOf(services, taskId);
  if (!failure || failure.is_retry_wanted) return 0;
  const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failure.count - 1));
  return failure.failed_at.getTime() + wait;
}

async function mail(services: Services, mailer: Mailer, entry: Notification): Promise<void> {
  const { workspace_id, receiver } = entry;
  const reader = await services.access.freshReaderOf(workspace_id, receiver);
  const user = await services.database.collection(userStore).findOne({ _id: receiver });
  if (!user || user.is_fictional || user.is_deactivated || !reader.mayRead(Notification, entry))
    return;
  const [rows, wants, { slug }] = await Promise.all([
    readSubjects(reader, [entry]),
    preferencesOf(services, receiver),
    reader.read(Workspace, workspace_id),
  ]);
  const events = entry.events.filter(
    (event) => event.at > (entry.mailed_up_to ?? '') && isWanted(rows, event, wants),
  );
  if (events.length === 0) return;
  await mailer.send({ ...composeMail(services, rows, slug, { ...entry, events }), to: user.email });
}

/** One mail for each entry that is still unread once its subject has been quiet for a while. */
export async function sendDueMail(services: Services, stopping?: AbortSignal): Promise<void> {
  const { tables, pipeline, settings, log } = services;
  const mailer = await mailerOf(services);
  if (!mailer) return;
  const now = services.now().getTime();
  const delay = settings.MAIL_DELAY_SECONDS * 1000;
  const owed = await tables.find(Notification, {
    mailed_up_to: { $gt: '' },
    notified_at: { $gt: new Date(now - STALE_MS).toISOString() },
    read_at: null,
    archived_at: null,
  });

  for (const { workspace_id, id, events, mailed_up_to, notified_at } of owed) {
    const since = events.find((event) => event.at > (mailed_up_to ?? ''))?.at ?? notified_at;
    const dueAt = Math.min(
      Date.parse(notified_at) + delay,
      Date.parse(since) + MOST_DELAYS * delay,
    );
    const task = { id: `mail ${workspace_id} ${id}`, name: 'mail a notification', job: MAIL_JOB };
    if (stopping?.aborted || now < dueAt || now < (await nextTryOf(services, task.id))) continue;
    // It may have been read while the others were being sent.
    const entry = await tables.get(Notification, workspace_id, id);
    if (!entry || entry.read_at || isSnoozed(entry, new Date(now).toISOString())) continue;
    try {
      await mail(services, mailer, entry);
    } catch (error) {
      await noteFailure(services, task, error);
      log.warn({ reason: messageOf(error) }, 'A mail was not sent');
      continue;
    }
    await forgetFailure(services, task.id);
    const args = { id, up_to: entry.notified_at };
    await pipeline.mutate({ workspace_id, user_id: entry.receiver }, markMailed, args, {
      isBackground: true,
    });
  }
}
