import {
  billingInterval,
  paidTier,
  Refusal,
  type BillingInterval,
  type PaidTier,
} from '@slipway/shared-types';
import type { Stripe } from 'stripe';
import { perServer, type Services } from '../../core/services';

const TIMEOUT_MS = 20_000;
/** A failed payment keeps the plan for as long as Stripe goes on trying. */
const RUNNING = new Set(['active', 'trialing', 'past_due']);

export interface Offer {
  product: PaidTier;
  interval: BillingInterval;
}

/** By the lookup key that the operator gives its price in Stripe. */
const OFFERS = new Map<string | null, Offer>(
  paidTier.options.flatMap((product) =>
    billingInterval.options.map((interval) => [
      `slipway_${product.toLowerCase()}_${interval}`,
      { product, interval },
    ]),
  ),
);

export const stripeOf = perServer(async ({ settings }) => {
  const { default: Client } = await import('stripe');
  const { protocol, hostname: host, port } = new URL(settings.STRIPE_URL);
  const isPlain = protocol === 'http:';
  return new Client(settings.STRIPE_SECRET_KEY ?? '', {
    host,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    timeout: TIMEOUT_MS,
    telemetry: false,
  });
});

/** Turns Stripe's failures into refusals. One of the operator's own is only logged. */
export async function askStripe<Answer>(
  services: Services,
  ask: (stripe: Stripe) => Promise<Answer>,
): Promise<Answer> {
  const stripe = await stripeOf(services);
  try {
    return await ask(stripe);
  } catch (error) {
    const { StripeError, StripeCardError, StripeInvalidRequestError } = stripe.errors;
    if (!(error instanceof StripeError)) throw error;
    if (error instanceof StripeCardError || error instanceof StripeInvalidRequestError) {
      throw new Refusal('conflict', `Stripe refused: ${error.message}`);
    }
    services.log.warn({ type: error.type, status: error.statusCode }, 'A call to Stripe failed');
    const cause = [401, 403].includes(error.statusCode ?? 0)
      ? 'Stripe does not accept this server’s key. Tell its operator.'
      : 'Stripe cannot be reached. Try again in a minute.';
    throw new Refusal('unavailable', cause);
  }
}

export async function listPrices(services: Services): Promise<(Offer & { price: Stripe.Price })[]> {
  const lookup_keys = [...OFFERS.keys()].map(String);
  const { data } = await askStripe(services, (stripe) =>
    stripe.prices.list({ lookup_keys, active: true }),
  );
  return data.flatMap((price) => {
    const offer = OFFERS.get(price.lookup_key);
    return offer ? { ...offer, price } : [];
  });
}

export interface Running extends Offer {
  subscription: Stripe.Subscription;
  item: Stripe.SubscriptionItem;
}

/**
 * The customer's newest running subscription to a plan of ours. A new price can take the lookup key
 * over from the one that a subscriber has, who then keeps the product that they `held`.
 */
export async function findSubscription(
  services: Services,
  customer: string,
  held: { id: string; product: PaidTier } | null,
): Promise<Running | undefined> {
  const { data } = await askStripe(services, (stripe) =>
    stripe.subscriptions.list({ customer, limit: 100 }),
  );
  return data
    .filter(({ status }) => RUNNING.has(status))
    .flatMap((subscription) =>
      subscription.items.data.flatMap((item) => {
        const interval = billingInterval.catch('month').parse(item.price.recurring?.interval);
        const kept = held?.id === subscription.id && { product: held.product, interval };
        const offer = OFFERS.get(item.price.lookup_key) ?? kept;
        return offer ? { ...offer, subscription, item } : [];
      }),
    )[0];
}
