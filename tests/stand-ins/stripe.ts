import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { listenOnLoopback } from './loopback-server';

const KEY = 'sk_test_loopback';
const WEBHOOK_SECRET = 'whsec_loopback';
const MONTH = 30 * 86_400;
const AMOUNTS = { one_month: 400, pro_month: 800, pro_year: 7200, business_month: 1500 };

const list = (data) => ({ object: 'list', data, has_more: false });
const seconds = () => Math.floor(Date.now() / 1000);

class Rejection extends Error {
  status = 400;
  type = 'invalid_request_error';
}

/**
 * Stripe's API as the types of its SDK describe it, with a checkout page and a portal. Events wait
 * in `events` until `deliver` sends them.
 */
export class StripeStandIn {
  prices = Object.entries(AMOUNTS).map(([name, unit_amount]) => ({
    id: `price_${name}`,
    object: 'price',
    active: true,
    currency: 'usd',
    lookup_key: `slipway_${name}`,
    recurring: { interval: name.split('_')[1] },
    unit_amount,
  }));
  objects = new Map();
  events = [];
  isDown = false;

  async start() {
    const serve = (request, response) => void this.serve(request, response);
    Object.assign(this, await listenOnLoopback(serve));
    return {
      BILLING: 'stripe',
      STRIPE_URL: this.url,
      STRIPE_SECRET_KEY: KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    };
  }

  all(kind) {
    return [...this.objects.values()].filter(({ object }) => object === kind).toReversed();
  }

  make(object, fields) {
    const made = { id: `${object.slice(0, 3)}_${this.objects.size}`, object, ...fields };
    this.objects.set(made.id, made);
    return made;
  }

  find(id) {
    const found = this.objects.get(id) ?? this.prices.find((price) => price.id === id);
    if (!found) throw new Rejection(`No such object: '${id}'`);
    return found;
  }

  tell(type, object) {
    const event = { id: `evt_${Math.random()}`, object: 'event', type, data: { object } };
    this.events.push(JSON.stringify(event));
  }

  /** Resolves to the statuses of the answers. */
  async deliver(server, events = this.events.splice(0), secret = WEBHOOK_SECRET) {
    const statuses = [];
    for (const payload of events) {
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret });
      const { status } = await fetch(`${server.url}/api/payments/stripe/webhook`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', 'Stripe-Signature': signature },
        body: payload,
      });
      statuses.push(status);
    }
    return statuses;
  }

  /** Changes a subscription as a customer, a bank or the calendar would. */
  change(subscription, fields) {
    Object.assign(subscription, fields);
    const what = subscription.status === 'canceled' ? 'deleted' : 'updated';
    this.tell(`customer.subscription.${what}`, subscription);
  }

  /** What the button on a session's page does. Gives the address to go on to. */
  confirm(url) {
    const session = this.find(url.split('/').at(-1));
    const { customer, wanted } = session;
    if (session.object === 'billing_portal.session') {
      const subscription = this.all('subscription').find((one) => one.customer === customer);
      if (wanted) Object.assign(subscription.items.data[0], wanted);
      this.change(subscription, { cancel_at_period_end: !wanted });
      return session.success_url;
    }
    if (session.status !== 'open') throw new Rejection('This checkout is over.');
    session.status = 'complete';
    const period = { current_period_start: seconds(), current_period_end: seconds() + MONTH };
    const subscription = this.make('subscription', {
      customer,
      status: 'active',
      cancel_at: null,
      cancel_at_period_end: false,
      default_payment_method: 'pm_card',
      items: list([this.make('subscription_item', { ...wanted, ...period })]),
    });
    this.tell('customer.subscription.created', subscription);
    this.tell('checkout.session.completed', session);
    return session.success_url;
  }

  session(object, form, item, fields) {
    const wanted = form.has(`${item}[price]`) && {
      price: this.find(form.get(`${item}[price]`)),
      quantity: Number(form.get(`${item}[quantity]`)),
    };
    const customer = this.find(form.get('customer')).id;
    const session = this.make(object, { customer, wanted, ...fields });
    return Object.assign(session, { url: `${this.url}/page/${session.id}` });
  }

  answer(route, id, form) {
    switch (route) {
      case 'GET /v1/prices': {
        const keys = [...form].filter(([name]) => name.startsWith('lookup_keys'));
        if (keys.length > 10) throw new Rejection('At most 10 lookup keys.');
        return list(this.prices.filter((one) => keys.some(([, key]) => key === one.lookup_key)));
      }
      case 'POST /v1/customers':
        return this.make('customer', { name: form.get('name'), email: form.get('email') });
      case 'GET /v1/subscriptions':
        return list(
          this.all('subscription').filter(
            (one) => one.customer === form.get('customer') && one.status !== 'canceled',
          ),
        );
      case 'POST /v1/subscription_items/:id':
        return Object.assign(this.find(id), { quantity: Number(form.get('quantity')) });
      case 'POST /v1/checkout/sessions':
        if (form.get('mode') !== 'subscription') throw new Rejection('The price is recurring.');
        return this.session('checkout.session', form, 'line_items[0]', {
          status: 'open',
          success_url: form.get('success_url'),
        });
      case 'GET /v1/checkout/sessions/:id':
        return this.find(id);
      case 'POST /v1/checkout/sessions/:id/expire':
        if (this.find(id).status !== 'open') throw new Rejection('Only open sessions expire.');
        return Object.assign(this.find(id), { status: 'expired' });
      case 'POST /v1/billing_portal/sessions':
        return this.session(
          'billing_portal.session',
          form,
          'flow_data[subscription_update_confirm][items][0]',
          {
            success_url:
              form.get('flow_data[after_completion][redirect][return_url]') ??
              form.get('return_url'),
          },
        );
      default:
        throw new Rejection(`Unrecognized request URL (${route}).`);
    }
  }

  async serve(request, response) {
    const { pathname, search } = new URL(request.url, this.url);
    const form = new URLSearchParams((await text(request)) || search);
    if (pathname.startsWith('/page/')) {
      if (request.method === 'POST') response.writeHead(303, { Location: this.confirm(pathname) });
      else response.writeHead(200, { 'Content-Type': 'text/html' });
      return response.end('<form method="post"><button>Confirm</button></form>');
    }
    const [id] = /[a-z]{3}_\d+/.exec(pathname) ?? [];
    const send = (status, body) =>
      response.writeHead(status, { 'Stripe-Should-Retry': 'false' }).end(JSON.stringify(body));
    if (this.isDown) return send(500, { error: { type: 'api_error', message: 'Away' } });
    if (request.headers.authorization !== `Bearer ${KEY}`) return send(401, { error: {} });
    try {
      return send(200, this.answer(`${request.method} ${pathname.replace(id, ':id')}`, id, form));
    } catch ({ status, type, message }) {
      return send(status ?? 500, { error: { type, message } });
    }
  }
}
