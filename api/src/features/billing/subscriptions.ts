import { invalidField, Refusal, TIERS, Workspace, type Purchase } from '@slipway/shared-types';
import { readAccount } from '../auth/accounts';
import type { WorkspaceScope } from '../../core/http/scopes';
import type { Services } from '../../core/services';
import {
  askStripe,
  findSubscription,
  listPrices,
  type Running,
} from '../../integrations/billing/stripe';
import type { AccountFields, Grant } from './billing-account';
import { accountOf, demandBilling } from './current-plan';
import { settlePlan, systemActor } from './plan-mutations';
import { readSeatUse } from './seats';

function instantOf(seconds: number): string {
  return new Date(seconds * 1000).toISOString();
}

function grantOf({ subscription, item, product, interval }: Running): Grant {
  const { id, status, cancel_at, cancel_at_period_end, default_payment_method } = subscription;
  return {
    source: 'stripe',
    id,
    product,
    interval,
    seats: item.quantity ?? 1,
    starts_at: instantOf(item.current_period_start),
    ends_at: instantOf(Math.min(item.current_period_end, cancel_at ?? Infinity)),
    is_cancelled: cancel_at_period_end || cancel_at !== null,
    is_past_due: status === 'past_due',
    has_payment_method: default_payment_method !== null,
  };
}

async function store(
  services: Services,
  workspaceId: string,
  changes: Partial<AccountFields>,
): Promise<void> {
  const args = { billing: 'stripe', changes } as const;
  await services.pipeline.mutate(systemActor(workspaceId), settlePlan, args);
}

/** Takes what Stripe holds now, so no event's content or order matters. */
export async function followStripe(
  services: Services,
  workspaceId: string,
): Promise<Running | undefined> {
  const { customer_id, grant } = await accountOf(services, workspaceId);
  const read_at = services.now().toISOString();
  const running = customer_id ? await findSubscription(services, customer_id, grant) : undefined;
  await store(services, workspaceId, { read_at, grant: running ? grantOf(running) : null });
  return running;
}

async function customerOf({
  services,
  workspaceId,
  reader,
  caller,
}: WorkspaceScope): Promise<string> {
  const known = (await accountOf(services, workspaceId)).customer_id;
  if (known) return known;
  const { name } = await reader.read(Workspace, workspaceId);
  const { email } = await readAccount(services, caller.user_id);
  const { id } = await askStripe(services, (stripe) =>
    stripe.customers.create({ name, email, metadata: { workspace_id: workspaceId } }),
  );
  await store(services, workspaceId, { customer_id: id });
  return (await accountOf(services, workspaceId)).customer_id ?? id;
}

async function billingUrl({ services, ctx, reader, workspaceId }: WorkspaceScope): Promise<string> {
  const { slug } = await reader.read(Workspace, workspaceId);
  return services.address.url(`/${slug}/settings/billing`, ctx.req);
}

async function demandRoom(
  { services, workspaceId }: WorkspaceScope,
  wanted: number | undefined,
): Promise<number> {
  const { taken } = await readSeatUse(services, workspaceId);
  if (wanted === undefined || wanted >= taken) return wanted ?? Math.max(taken, 1);
  throw invalidField(
    'quantity',
    `Members and invitations take ${taken} seats. Remove some of them, or make them guests, first.`,
  );
}

/** Two open checkouts could both be paid. One that is over already cannot be expired. */
async function closeLastCheckout({ services, workspaceId }: WorkspaceScope): Promise<void> {
  const { checkout_id } = await accountOf(services, workspaceId);
  if (!checkout_id) return;
  await askStripe(services, async ({ checkout: { sessions } }) => {
    const { status } = await sessions.retrieve(checkout_id);
    if (status === 'open') await sessions.expire(checkout_id);
  });
}

/** A checkout; or, for a subscriber, the page of Stripe's that confirms the change of plan. */
export async function paymentLink(
  scope: WorkspaceScope,
  { product, interval, quantity: wanted }: Purchase,
): Promise<{ url: string }> {
  const { services, workspaceId } = scope;
  demandBilling(services, 'stripe');
  const quantity = await demandRoom(scope, wanted);
  const offers = await listPrices(services);
  const price = offers.find((one) => one.product === product && one.interval === interval)?.price
    .id;
  if (!price) {
    throw invalidField(
      'product',
      `The ${TIERS[product].name} plan is not sold by the ${interval}.`,
    );
  }
  const customer = await customerOf(scope);
  await closeLastCheckout(scope);
  const running = await followStripe(services, workspaceId);
  const back = await billingUrl(scope);
  const paid = `${back}?bought=${product}`;

  if (running) {
    const items = [{ id: running.item.id, price, quantity }];
    const { url } = await askStripe(services, (stripe) =>
      stripe.billingPortal.sessions.create({
        customer,
        return_url: back,
        flow_data: {
          type: 'subscription_update_confirm',
          subscription_update_confirm: { subscription: running.subscription.id, items },
          after_completion: { type: 'redirect', redirect: { return_url: paid } },
        },
      }),
    );
    return { url };
  }
  const { id, url } = await askStripe(services, (stripe) =>
    stripe.checkout.sessions.create({
      mode: 'subscription',
      customer,
      line_items: [{ price, quantity }],
      success_url: paid,
      cancel_url: back,
    }),
  );
  await store(services, workspaceId, { checkout_id: id });
  return { url: url ?? back };
}

export async function portalLink(scope: WorkspaceScope): Promise<{ url: string }> {
  const { services, workspaceId } = scope;
  demandBilling(services, 'stripe');
  const { customer_id: customer } = await accountOf(services, workspaceId);
  if (!customer) throw new Refusal('conflict', 'This workspace has bought nothing yet.');
  const return_url = await billingUrl(scope);
  const { url } = await askStripe(services, (stripe) =>
    stripe.billingPortal.sessions.create({ customer, return_url }),
  );
  return { url };
}

/** Without a number, as many as are taken. The difference goes on the next invoice. */
export async function changeSeats(scope: WorkspaceScope, wanted?: number): Promise<void> {
  const { services, workspaceId } = scope;
  demandBilling(services, 'stripe');
  const quantity = await demandRoom(scope, wanted);
  const running = await followStripe(services, workspaceId);
  if (!running) throw new Refusal('conflict', 'Seats come with a paid plan. Choose one first.');
  if (running.item.quantity === quantity) return;
  await askStripe(services, (stripe) =>
    stripe.subscriptionItems.update(running.item.id, {
      quantity,
      proration_behavior: 'create_prorations',
    }),
  );
  await followStripe(services, workspaceId);
}
