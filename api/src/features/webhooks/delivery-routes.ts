import { can, deliveryDetailSchema, deliverySchema, notFound } from '@slipway/shared-types';
import { z } from 'zod';
import { pageOf, pageParameters, pageSchemaOf, readCursor } from '../../core/http/paging';
import { workspaceRoute, type Route } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { loadUsers } from '../plane-api/expand';
import { attemptDelivery } from './attempt-delivery';
import { deliveryOf } from './queue-deliveries';
import { NO_CHANGE } from './webhook-events';
import { webhookOf } from './webhook-routes';
import { deliveryStore, type StoredDelivery } from './webhook-stores';

const PAGE_SIZE = 25;
const permission = can.manageWorkspace;
const path = '/webhooks/{id}/deliveries';

async function storedDelivery({
  services,
  workspaceId,
  param,
}: WorkspaceScope): Promise<StoredDelivery> {
  const filter = { _id: param('delivery_id'), webhook_id: param('id'), workspace_id: workspaceId };
  const delivery = await services.database.collection(deliveryStore).findOne(filter);
  if (!delivery) throw notFound('Delivery');
  return delivery;
}

export const deliveryRoutes: Route[] = [
  workspaceRoute({
    method: 'POST',
    path: '/webhooks/{id}/test',
    summary: 'Send a “ping” event, once, and say how it went',
    permission,
    answer: deliveryDetailSchema,
    async handle(request) {
      const { services, reader, caller, attempt } = request;
      const hook = await webhookOf(request);
      const [actor = {}] = await loadUsers(reader, [caller.user_id]);
      const now = services.now();
      const ping = {
        event: 'ping',
        action: 'test',
        subject: '',
        data: { id: hook.id },
        change: NO_CHANGE,
      } as const;
      const delivery: StoredDelivery = {
        ...deliveryOf(hook, attempt.newId(), { ...ping, seq: 0, at: now.toISOString(), actor }),
        // Never owed, so that it is not tried again.
        status: 'failed',
        next_attempt_at: null,
        ended_at: now,
      };
      const sent = await attemptDelivery(services, hook, delivery);
      await services.database
        .collection(deliveryStore)
        .replaceOne({ _id: sent._id }, sent, { upsert: true });
      return deliveryDetailSchema.parse(sent);
    },
  }),
  workspaceRoute({
    method: 'GET',
    path,
    summary: 'List a webhook’s deliveries of the last 14 days, newest first',
    permission,
    query: z.strictObject({ ...pageParameters, status: deliverySchema.shape.status.optional() }),
    answer: pageSchemaOf(z.array(deliverySchema)),
    async handle(request) {
      const { status } = request.query;
      const filter = { webhook_id: (await webhookOf(request)).id, ...(status && { status }) };
      const cursor = readCursor(request.query, PAGE_SIZE);
      const skip = cursor.page * cursor.perPage;
      const deliveries = request.services.database.collection(deliveryStore);
      const [total, found] = await Promise.all([
        deliveries.countDocuments(filter),
        deliveries
          .find(filter, {
            sort: { created_at: -1, seq: -1 },
            skip,
            limit: cursor.perPage,
            projection: { request_body: 0 },
          })
          .toArray(),
      ]);
      const end = {
        total,
        longest: total,
        hasMore: skip + found.length < total,
        positions: undefined,
      };
      return pageOf(
        found.map((delivery) => deliverySchema.parse(delivery)),
        cursor,
        end,
      );
    },
  }),
  workspaceRoute({
    method: 'GET',
    path: `${path}/{delivery_id}`,
    summary: 'Read a delivery with its request and answer',
    permission,
    answer: deliveryDetailSchema,
    handle: async (request) => deliveryDetailSchema.parse(await storedDelivery(request)),
  }),
  workspaceRoute({
    method: 'POST',
    path: `${path}/{delivery_id}/redeliver`,
    summary: 'Send a delivery again now, and say how it went',
    permission,
    answer: deliveryDetailSchema,
    async handle(request) {
      const hook = await webhookOf(request);
      return deliveryDetailSchema.parse(
        await attemptDelivery(request.services, hook, await storedDelivery(request)),
      );
    },
  }),
];
