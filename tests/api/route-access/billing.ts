import { admins, anyone, guests, sending, signedIn, team } from './rows';

const PAY = '/api/payments/workspaces/{slug}';

/** This server has no plans, so an admin who changes one is told 409. */
export const BILLING = {
  [`GET ${PAY}/products/`]: [admins(200)],
  [`GET ${PAY}/current-plan/`]: [admins(200)],
  [`GET ${PAY}/flags/`]: [guests(200)],
  [`GET ${PAY}/licenses/`]: [admins(200)],
  [`POST ${PAY}/licenses/`]: [admins(409), sending(() => ({ license_key: 'key' }))],
  [`POST ${PAY}/licenses/deactivate/`]: [admins(409)],
  [`POST ${PAY}/license-refresh/`]: [admins(200)],
  [`POST ${PAY}/trial-subscriptions/`]: [admins(409)],
  [`POST ${PAY}/payment-link/`]: [admins(409), sending(() => ({ product: 'PRO' }))],
  [`POST ${PAY}/subscriptions/`]: [admins(409)],
  [`POST ${PAY}/subscriptions/seats/`]: [admins(409), sending(() => ({ quantity: 5 }))],
  [`POST ${PAY}/subscriptions/seats/remove-unused/`]: [admins(409)],
  'POST /api/payments/website/payment-link/': [
    admins(409),
    sending(() => ({ slug: team.slug, product: 'PRO' })),
  ],
  'GET /api/payments/website/workspaces/': [signedIn(200)],
  'POST /api/payments/stripe/webhook/': [anyone(409)],
};
