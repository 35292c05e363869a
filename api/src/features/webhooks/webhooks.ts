import type { Feature } from '../../core/feature';
import { deliveryRoutes } from './delivery-routes';
import { webhookConsumer } from './queue-deliveries';
import { mailNotices } from './switch-off';
import { webhookRoutes } from './webhook-routes';
import { webhookSender } from './webhook-sender';
import { WEBHOOK_STORES } from './webhook-stores';

export const webhooks: Feature = {
  name: 'Webhooks',
  stores: WEBHOOK_STORES,
  consumers: [webhookConsumer],
  jobs: [
    {
      name: 'retry webhooks',
      everyMs: 5000,
      run: (services, stopping) => webhookSender(services).wakeAll(stopping),
    },
    { name: 'mail notices of webhooks', everyMs: 60_000, run: mailNotices },
  ],
  routes: [...webhookRoutes, ...deliveryRoutes],
};
