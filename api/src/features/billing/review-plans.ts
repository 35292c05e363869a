import { matches, Refusal, Workspace, WorkspacePlan } from '@slipway/shared-types';
import type { Services } from '../../core/services';
import {
  BillingAccount,
  BLANK_ACCOUNT,
  entitlementOf,
  type AccountFields,
} from './billing-account';
import { recheckLicense } from './licenses';
import { settlePlan, systemActor } from './plan-mutations';
import { followStripe } from './subscriptions';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Reads a workspace's subscription or licence again, and stores the plan that follows. */
export async function refreshPlan(services: Services, workspaceId: string): Promise<void> {
  const { BILLING } = services.settings;
  if (BILLING === 'stripe') await followStripe(services, workspaceId);
  if (BILLING === 'license') await recheckLicense(services, workspaceId);
}

/** Daily, and hourly once its period is over, in case that an event of Stripe's was lost. */
function isDue({ grant, checkout_id, license_key, read_at }: AccountFields, now: Date): boolean {
  if (!grant && !checkout_id && !license_key) return false;
  const isOver = grant !== null && Date.parse(grant.ends_at) < now.getTime();
  return !read_at || now.getTime() - Date.parse(read_at) > (isOver ? HOUR_MS : DAY_MS);
}

/** Ends trials and licences, and follows `BILLING` when the operator has set or unset it. */
export async function reviewPlans(services: Services, stopping: AbortSignal): Promise<void> {
  const { tables, pipeline, settings } = services;
  const { BILLING: billing } = settings;
  const plans = new Map(
    (await tables.findEverywhere(WorkspacePlan, {})).map((row) => [row.id, row]),
  );
  if (!billing) {
    for (const id of plans.keys()) await pipeline.mutate(systemActor(id), settlePlan, {});
    return;
  }
  const accounts = await tables.findEverywhere(BillingAccount, {});
  const accountsById = new Map(accounts.map((row) => [row.id, row]));
  for (const { id } of await tables.findEverywhere(Workspace, {})) {
    const plan = plans.get(id);
    const account = accountsById.get(id) ?? BLANK_ACCOUNT;
    const where = entitlementOf(account, billing, services.now().toISOString());
    if (plan && matches(plan, { where })) continue;
    await pipeline.mutate(systemActor(id), settlePlan, { billing });
  }
  for (const { id } of accounts.filter((account) => isDue(account, services.now()))) {
    if (stopping.aborted) return;
    try {
      await refreshPlan(services, id);
    } catch (error) {
      // While Stripe is away, every plan stays as it is.
      if (!(error instanceof Refusal)) throw error;
      if (error.code === 'unavailable') return;
    }
  }
}
