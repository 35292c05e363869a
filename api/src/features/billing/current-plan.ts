import {
  daysUntil,
  FREE_SEATS,
  isAtLeast,
  Refusal,
  TRIAL,
  type SubscribedPlan,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import type { Services } from '../../core/services';
import {
  BillingAccount,
  BLANK_ACCOUNT,
  entitlementOf,
  grantInForce,
  type AccountFields,
  type BillingMode,
} from './billing-account';
import { readSeatUse } from './seats';

export const PAYMENTS_PATH = '/api/payments/workspaces/{slug}';

const WAYS = { stripe: 'subscriptions', license: 'licence keys' };

export function demandBilling({ settings }: Services, wanted?: BillingMode): BillingMode {
  const { BILLING } = settings;
  if (!BILLING) throw new Refusal('conflict', 'This server has no plans: every feature is on.');
  if (wanted && wanted !== BILLING) {
    throw new Refusal('conflict', `This server takes ${WAYS[BILLING]}, not ${WAYS[wanted]}.`);
  }
  return BILLING;
}

export async function accountOf({ tables }: Services, workspaceId: string): Promise<AccountFields> {
  return (await tables.get(BillingAccount, workspaceId, workspaceId)) ?? BLANK_ACCOUNT;
}

export async function currentPlan({
  services,
  workspaceId,
}: Pick<WorkspaceScope, 'services' | 'workspaceId'>): Promise<SubscribedPlan> {
  const { BILLING } = services.settings;
  const now = services.now();
  const account = BILLING ? await accountOf(services, workspaceId) : BLANK_ACCOUNT;
  const grant = grantInForce(account, BILLING, now.toISOString());
  const plan = BILLING && entitlementOf(account, BILLING, now.toISOString());
  const { members, taken } = await readSeatUse(services, workspaceId);
  const product = plan?.product ?? 'ENTERPRISE';
  const trialEnd = account.trial_ends_at;
  const is_on_trial = Boolean(plan?.trial_ends_at);
  return {
    billing: BILLING ?? null,
    product,
    is_cancelled: grant?.is_cancelled ?? false,
    is_past_due: grant?.is_past_due ?? false,
    is_self_managed: BILLING !== 'stripe',
    is_offline_payment: grant?.source === 'license',
    interval: grant?.interval ?? null,
    current_period_start_date: grant?.starts_at ?? null,
    current_period_end_date: grant?.ends_at ?? null,
    subscription: grant?.id ?? null,
    has_added_payment_method: grant?.has_payment_method ?? false,
    has_upgraded: account.has_upgraded,
    trial_end_date: trialEnd,
    has_activated_free_trial: trialEnd !== null,
    is_on_trial,
    is_trial_allowed: !trialEnd && !isAtLeast(product, TRIAL.tier),
    is_trial_ended: trialEnd !== null && daysUntil(trialEnd, now) === 0,
    remaining_trial_days: is_on_trial && trialEnd ? daysUntil(trialEnd, now) : 0,
    purchased_seats: grant?.seats ?? 0,
    free_seats: plan && !grant ? FREE_SEATS : 0,
    total_seats: plan?.seats ?? null,
    billable_members: members,
    occupied_seats: taken,
    show_payment_button: BILLING === 'stripe' && !grant,
    show_trial_banner: is_on_trial,
    show_cloud_seats_banner: plan !== undefined && taken >= plan.seats,
  };
}
