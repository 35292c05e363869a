import { isIP } from 'node:net';
import {
  can,
  invalidField,
  notFound,
  Refusal,
  webhookFields,
  webhookSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import type { Attempt } from '../../core/http/idempotency';
import { workspaceRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly } from '../../core/http/row-routes';
import type { WorkspaceScope } from '../../core/http/scopes';
import { startConsuming } from '../../core/log/log-consumer';
import { mayDial } from '../../core/outbound/allow-list';
import { webhookConsumer } from './queue-deliveries';
import { giveUpPending } from './switch-off';
import { deliveryStore, webhookStore, type StoredWebhook } from './webhook-stores';

const MOST_WEBHOOKS = 50;
const NO_EVENTS = {
  project: false,
  issue: false,
  issue_comment: false,
  cycle: false,
  module: false,
};
const HEALTHY = {
  failing_since: null,
  last_error: null,
  switched_off_at: null,
  is_notice_owed: false,
};

const permission = can.manageWorkspace;
const patch = z.strictObject(webhookFields.shape).partial();
const withSecret = webhookSchema.extend({ secret_key: z.string() });

export async function webhookOf({
  services,
  workspaceId,
  param,
}: WorkspaceScope): Promise<StoredWebhook> {
  const hook = await services.database
    .collection(webhookStore)
    .findOne({ _id: param('id'), workspace_id: workspaceId });
  if (!hook) throw notFound('Webhook');
  return hook;
}

/** Says at once what is plain from the address. A name is checked each time that it is dialled. */
function demandReachable({ services }: WorkspaceScope, url: string): void {
  const host = new URL(url).hostname.replaceAll(/[[\]]/g, '');
  const addresses = host === 'localhost' ? ['127.0.0.1', '::1'] : isIP(host) ? [host] : [];
  if (
    addresses.length === 0 ||
    addresses.some((ip) => mayDial(host, ip, services.settings.OUTBOUND_ALLOW))
  )
    return;
  throw invalidField(
    'url',
    `${host} is a private address. The server’s operator can list it in OUTBOUND_ALLOW.`,
  );
}

function newSecret({ services, attempt }: WorkspaceScope & { attempt: Attempt }): {
  secret_key: string;
  secret: string;
} {
  const secret_key = `slipway_wh_${services.secret.derive('webhook', attempt.newId()).slice(0, 32)}`;
  return { secret_key, secret: services.secret.seal(secret_key).toString('base64') };
}

/** The rest of an address may be a secret. */
function note(request: WorkspaceScope, event: string, url: string): Promise<void> {
  return audit(request, { kind: 'webhook', event, detail: new URL(url).host });
}

async function change(
  { services }: WorkspaceScope,
  hook: StoredWebhook,
  changes: Partial<StoredWebhook>,
): Promise<StoredWebhook> {
  const $set = { ...changes, updated_at: services.now().toISOString() };
  await services.database.collection(webhookStore).updateOne({ _id: hook._id }, { $set });
  return { ...hook, ...$set };
}

export const webhookRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path: '/webhooks',
    summary: 'List webhooks',
    permission,
    answer: z.array(webhookSchema),
    async handle({ services, workspaceId: workspace_id }) {
      const hooks = await services.database
        .collection(webhookStore)
        .find({ workspace_id }, { sort: { created_at: 1 } })
        .toArray();
      return hooks.map((hook) => webhookSchema.parse(hook));
    },
  }),
  workspaceRoute({
    method: 'POST',
    path: '/webhooks',
    summary: 'Create a webhook. Its secret is shown only this once',
    permission,
    body: ignoringReadOnly(patch.required({ url: true }), withSecret),
    answer: withSecret,
    status: 201,
    async handle(request) {
      const { services, workspaceId: workspace_id, caller, body } = request;
      const hooks = services.database.collection(webhookStore);
      demandReachable(request, body.url);
      if ((await hooks.countDocuments({ workspace_id })) >= MOST_WEBHOOKS)
        throw new Refusal('invalid', `A workspace can have at most ${MOST_WEBHOOKS} webhooks.`);
      const id = request.attempt.newId();
      const { secret, secret_key } = newSecret(request);
      const now = services.now().toISOString();
      const hook: StoredWebhook = {
        _id: id,
        id,
        workspace_id,
        is_active: true,
        ...NO_EVENTS,
        ...body,
        ...HEALTHY,
        secret,
        since_seq: await startConsuming(services, webhookConsumer, workspace_id),
        holder: '',
        held_until: 0,
        created_by: caller.user_id,
        created_at: now,
        updated_at: now,
      };
      await hooks.updateOne({ _id: id }, { $setOnInsert: hook }, { upsert: true });
      await note(request, 'Webhook created', hook.url);
      return { ...webhookSchema.parse(hook), secret_key };
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: '/webhooks/{id}',
    summary: 'Read a webhook',
    permission,
    answer: webhookSchema,
    handle: async (request) => webhookSchema.parse(await webhookOf(request)),
  }),
  workspaceRoute({
    method: 'PATCH',
    path: '/webhooks/{id}',
    summary: 'Change a webhook, or switch it on or off',
    permission,
    body: ignoringReadOnly(patch, withSecret),
    answer: webhookSchema,
    async handle(request) {
      const { services, workspaceId, body } = request;
      const hook = await webhookOf(request);
      const { url = hook.url } = body;
      const isMoved = url !== hook.url;
      if (isMoved) demandReachable(request, url);
      const isSwitchedOn = body.is_active && !hook.is_active;
      const changed = await change(request, hook, {
        ...body,
        ...((isMoved || isSwitchedOn) && HEALTHY),
        ...(isSwitchedOn && {
          since_seq: await startConsuming(services, webhookConsumer, workspaceId),
        }),
      });
      if (!changed.is_active) await giveUpPending(services, hook.id);
      await note(request, 'Webhook changed', url);
      return webhookSchema.parse(changed);
    },
  }),
  workspaceRoute({
    method: 'DELETE',
    path: '/webhooks/{id}',
    summary: 'Delete a webhook and its log',
    permission,
    async handle(request) {
      const { database } = request.services;
      const { id, url } = await webhookOf(request);
      await database.collection(webhookStore).deleteOne({ _id: id });
      await database.collection(deliveryStore).deleteMany({ webhook_id: id });
      await note(request, 'Webhook deleted', url);
    },
  }),
  workspaceRoute({
    method: 'POST',
    path: '/webhooks/{id}/regenerate',
    summary: 'Give a webhook a new secret, which signs everything from now on',
    permission,
    answer: withSecret,
    async handle(request) {
      const { secret, secret_key } = newSecret(request);
      const hook = await change(request, await webhookOf(request), { secret });
      await note(request, 'Webhook secret regenerated', hook.url);
      return { ...webhookSchema.parse(hook), secret_key };
    },
  }),
];
