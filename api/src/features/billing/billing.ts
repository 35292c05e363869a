import {
  can,
  fields,
  FLAGS,
  flagSchema,
  keepWithinSeats,
  productSchema,
  subscribedPlanSchema,
  TIERS,
  tierSchema,
  Workspace,
  type Product,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { userRoute, workspaceRoute } from '../../core/http/route';
import type { Services } from '../../core/services';
import { listPrices } from '../../integrations/billing/stripe';
import { ownReaders } from '../workspaces/own-workspaces';
import { BillingAccount } from './billing-account';
import { currentPlan, demandBilling, PAYMENTS_PATH as base } from './current-plan';
import { licenseRoutes } from './licenses';
import { keepPayingWorkspace, startTrial } from './plan-mutations';
import { refreshPlan, reviewPlans } from './review-plans';
import { stripeRoutes } from './stripe-routes';

async function listProducts(services: Services): Promise<Product[]> {
  const { BILLING } = services.settings;
  if (!BILLING) return [];
  const offers = BILLING === 'stripe' ? await listPrices(services) : [];
  return tierSchema.options.map((type) => ({
    type,
    name: TIERS[type].name,
    features: Object.values(FLAGS).flatMap(({ from, name }) => (from === type ? name : [])),
    prices: offers.flatMap(({ product, interval, price: { id, unit_amount, currency } }) =>
      product === type && unit_amount !== null
        ? { id, recurring: interval, unit_amount, currency }
        : [],
    ),
  }));
}

export const billing: Feature = {
  name: 'Plans and billing',
  tables: [defineTable(BillingAccount, { indexes: [[{ customer_id: 1 }]] })],
  effects: [keepWithinSeats, keepPayingWorkspace],
  jobs: [{ name: 'review plans', everyMs: 60_000, run: reviewPlans }],
  routes: [
    workspaceRoute({
      method: 'GET',
      base,
      path: '/products',
      summary: 'List the plans and their prices. There are none where every feature is on',
      permission: can.manageWorkspace,
      answer: z.array(productSchema),
      handle: ({ services }) => listProducts(services),
    }),
    workspaceRoute({
      method: 'GET',
      base,
      path: '/current-plan',
      summary: 'Read the workspace’s plan, trial and seats',
      permission: can.manageWorkspace,
      answer: subscribedPlanSchema,
      handle: currentPlan,
    }),
    workspaceRoute({
      method: 'GET',
      base,
      path: '/flags',
      summary: 'Read which features the workspace has',
      permission: can.readWorkspace,
      answer: z.object({ values: z.record(flagSchema, z.boolean()) }),
      handle: async ({ rights }) => ({
        values: Object.fromEntries(flagSchema.options.map((flag) => [flag, can.use(rights, flag)])),
      }),
    }),
    workspaceRoute({
      method: 'POST',
      base,
      path: '/license-refresh',
      summary: 'Read the subscription from Stripe again, or check the licence key again',
      permission: can.manageWorkspace,
      answer: subscribedPlanSchema,
      async handle(request) {
        await refreshPlan(request.services, request.workspaceId);
        return currentPlan(request);
      },
    }),
    workspaceRoute({
      method: 'POST',
      base,
      path: '/trial-subscriptions',
      summary: 'Start the workspace’s one trial',
      permission: can.manageWorkspace,
      answer: subscribedPlanSchema,
      async handle(request) {
        await request.mutate(startTrial, { billing: demandBilling(request.services) });
        return currentPlan(request);
      },
    }),
    userRoute({
      method: 'GET',
      path: '/api/payments/website/workspaces',
      summary: 'List the workspaces that you can buy a plan for',
      answer: z.array(
        subscribedPlanSchema.extend({ id: fields.id, name: z.string(), slug: z.string() }),
      ),
      async handle(request) {
        const own = (await ownReaders(request)).filter(({ rights }) => can.manageWorkspace(rights));
        return Promise.all(
          own.map(async (reader) => {
            const { id, name, slug } = await reader.read(Workspace, reader.workspaceId);
            return { id, name, slug, ...(await currentPlan({ ...request, workspaceId: id })) };
          }),
        );
      },
    }),
    ...stripeRoutes,
    ...licenseRoutes,
  ],
};
