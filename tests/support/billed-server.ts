import { afterAll, beforeAll } from 'vitest';
import { reviewPlans } from '../../api/src/features/billing/review-plans';
import { StripeStandIn } from '../stand-ins/stripe';
import { useServer } from './test-server';

/** A server with `BILLING=stripe`, and the stand-in that it calls. */
export function useBilledServer() {
  const stripe = new StripeStandIn();
  beforeAll(async () => void Object.assign(server.settings, await stripe.start()));
  const server = useServer();
  afterAll(() => stripe.stop());
  return { server, stripe };
}

/** Runs the job that ends trials and licences, as if that many days had passed. */
export async function reviewAfter(server, days) {
  server.time = Date.now() + days * 86_400_000;
  await reviewPlans(server.services, new AbortController().signal).finally(() => {
    server.time = undefined;
  });
}
