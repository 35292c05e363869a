import { ADMIN, Member, MemberContact, Workspace } from '@slipway/shared-types';
import { auditStore } from '../../core/audit/audit-store';
import { mailerOf } from '../../core/mail/mailer';
import type { Services } from '../../core/services';
import { deliveryStore, webhookStore, type StoredWebhook } from './webhook-stores';

/** They stay in the log, where each can be sent by hand. */
export async function giveUpPending(
  { database, now }: Services,
  webhook_id: string,
): Promise<void> {
  const error = { $ifNull: ['$error', 'The webhook was switched off before this was sent.'] };
  await database
    .collection(deliveryStore)
    .updateMany({ webhook_id, status: 'pending' }, [
      { $set: { status: 'failed', next_attempt_at: null, ended_at: now(), error } },
    ]);
}

export async function switchOffAfterFailures(
  services: Services,
  { _id, url, workspace_id }: StoredWebhook,
): Promise<void> {
  const { database } = services;
  const at = services.now().toISOString();
  const { modifiedCount } = await database
    .collection(webhookStore)
    .updateOne(
      { _id, url, is_active: true },
      { $set: { is_active: false, switched_off_at: at, is_notice_owed: true } },
    );
  if (modifiedCount === 0) return;
  const deed = {
    kind: 'webhook',
    event: 'Webhook switched off after a day of failures',
    detail: new URL(url).host,
  } as const;
  await database
    .collection(auditStore)
    .insertOne({ ...deed, at, actor_id: null, workspace_id, shown_in: [workspace_id] });
}

async function mailAdmins(
  services: Services,
  { workspace_id, url, last_error }: StoredWebhook,
): Promise<void> {
  const { tables, address } = services;
  const mailer = await mailerOf(services);
  const workspace = await tables.get(Workspace, workspace_id, workspace_id);
  if (!mailer || !workspace) return;
  const admins = await tables.list(Member, workspace_id, {
    where: { role: ADMIN, is_active: true },
  });
  const { host } = new URL(url);
  const text = [
    `Every delivery from ${workspace.name} to ${host} has failed for a day, so Slipway has switched the webhook off.`,
    `The last error: ${last_error}`,
    'Once the receiver works again, switch it on here:',
    address.url(`/${workspace.slug}/settings/webhooks`),
  ].join('\n\n');
  const ids = admins
    .filter((admin) => !admin.is_deactivated && !admin.is_fictional)
    .map(({ id }) => id);
  const sent = await Promise.allSettled(
    (await tables.getMany(MemberContact, workspace_id, ids)).map(({ email }) =>
      mailer.send({ to: email, subject: `The webhook to ${host} is switched off`, text }),
    ),
  );
  // One address that bounces must not have the others mailed again and again.
  const [first] = sent;
  if (first?.status === 'rejected' && sent.every(({ status }) => status === 'rejected'))
    throw first.reason;
}

/** A notice stays owed until the mail server has taken it. */
export async function mailNotices(services: Services): Promise<void> {
  const hooks = services.database.collection(webhookStore);
  for (const hook of await hooks.find({ is_notice_owed: true }).toArray()) {
    await mailAdmins(services, hook);
    await hooks.updateOne({ _id: hook._id }, { $set: { is_notice_owed: false } });
  }
}
