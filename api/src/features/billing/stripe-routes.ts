import {
  can,
  purchaseSchema,
  Refusal,
  seatCount,
  subscribedPlanSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { publicRoute, userRoute, workspaceRoute, type Route } from '../../core/http/route';
import { enterWorkspace, type PublicScope } from '../../core/http/scopes';
import { stripeOf } from '../../integrations/billing/stripe';
import { readSignedBody } from '../integrations/incoming';
import { BillingAccount } from './billing-account';
import { currentPlan, demandBilling, PAYMENTS_PATH } from './current-plan';
import { changeSeats, followStripe, paymentLink, portalLink } from './subscriptions';

const LARGEST_EVENT_MB = 1;

const ofAdmins = { method: 'POST', base: PAYMENTS_PATH, permission: can.manageWorkspace } as const;
const link = z.object({ url: z.string().describe('A page of Stripe’s') });
const aboutCustomer = z.object({ data: z.object({ object: z.object({ customer: z.string() }) }) });

/** An event only says whose subscription to read again. A failure makes Stripe send it again. */
async function receiveEvent({ services, ctx }: PublicScope): Promise<void> {
  demandBilling(services, 'stripe');
  const body = await readSignedBody(ctx, LARGEST_EVENT_MB);
  const { webhooks } = await stripeOf(services);
  const event = await webhooks
    .constructEventAsync(
      body,
      ctx.get('Stripe-Signature'),
      services.settings.STRIPE_WEBHOOK_SECRET ?? '',
    )
    .catch(() => {
      const sentence = 'The event is not signed with STRIPE_WEBHOOK_SECRET, or is too old.';
      throw new Refusal('invalid', sentence);
    });
  const customer_id = aboutCustomer.safeParse(event).data?.data.object.customer;
  const [account] = customer_id ? await services.tables.find(BillingAccount, { customer_id }) : [];
  if (account) await followStripe(services, account.workspace_id);
}

export const stripeRoutes: Route[] = [
  workspaceRoute({
    ...ofAdmins,
    path: '/payment-link',
    summary: 'Get the page on which to buy a plan, or to change to it',
    body: purchaseSchema,
    answer: link,
    handle: (request) => paymentLink(request, request.body),
  }),
  userRoute({
    method: 'POST',
    path: '/api/payments/website/payment-link',
    summary: 'Get the page on which to buy a plan for one of your workspaces',
    body: purchaseSchema.extend({ slug: z.string().max(100) }),
    answer: link,
    async handle(request) {
      const named = { ...request, param: () => request.body.slug };
      return paymentLink(await enterWorkspace(named, can.manageWorkspace), request.body);
    },
  }),
  workspaceRoute({
    ...ofAdmins,
    path: '/subscriptions',
    summary: 'Get the page for invoices, the payment method and cancelling',
    answer: link,
    handle: portalLink,
  }),
  workspaceRoute({
    ...ofAdmins,
    path: '/subscriptions/seats',
    summary: 'Set the number of seats',
    body: z.strictObject({ quantity: seatCount.describe('The new total') }),
    answer: subscribedPlanSchema,
    async handle(request) {
      await changeSeats(request, request.body.quantity);
      return currentPlan(request);
    },
  }),
  workspaceRoute({
    ...ofAdmins,
    path: '/subscriptions/seats/remove-unused',
    summary: 'Give up the seats that no member or invitation takes',
    answer: subscribedPlanSchema,
    async handle(request) {
      await changeSeats(request);
      return currentPlan(request);
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/api/payments/stripe/webhook',
    summary: 'Where Stripe sends its signed events',
    handle: receiveEvent,
  }),
];
