import {
  can,
  derivedId,
  isAtLeast,
  Refusal,
  tierHas,
  TIERS,
  TRIAL,
  Workspace,
  WorkspacePlan,
} from '@slipway/shared-types';
import { z } from 'zod';
import { auditCommit } from '../../core/audit/audit-store';
import type { Actor } from '../../core/pipeline/pipeline';
import {
  AS_SYSTEM,
  defineServerMutation,
  onChange,
  type ServerTransaction,
} from '../../core/pipeline/server-transaction';
import {
  accountFields,
  BillingAccount,
  billingMode,
  BLANK_ACCOUNT,
  entitlementOf,
  grantInForce,
  type AccountFields,
  type BillingMode,
} from './billing-account';

const DAY_MS = 86_400_000;

/** For changes that the clock or Stripe makes. */
export function systemActor(workspace_id: string): Actor {
  return { workspace_id, user_id: derivedId('billing') };
}

/** Stores changes to the account, and the plan that follows from it now. */
function settle(
  tx: ServerTransaction,
  billing: BillingMode,
  changes: Partial<AccountFields>,
): void {
  const { workspace_id: id, now } = tx.context;
  const known = tx.get(BillingAccount, id) ?? tx.create(BillingAccount, { id, ...BLANK_ACCOUNT });
  const has_upgraded = known.has_upgraded || Boolean(changes.grant);
  const account = tx.update(BillingAccount, known, { ...changes, has_upgraded });

  const entitlement = entitlementOf(account, billing, now);
  const before = tx.get(WorkspacePlan, id);
  const { product, seats, trial_ends_at } = entitlement;
  const losesLog = tierHas(before?.product, 'AUDIT_LOG') && !tierHas(product, 'AUDIT_LOG');
  const audited_until = losesLog ? now : (before?.audited_until ?? null);
  if (before) tx.update(WorkspacePlan, before, { ...entitlement, audited_until });
  else tx.create(WorkspacePlan, { id, ...entitlement, audited_until });
  if (!before || (before.product === product && before.seats === seats)) return;
  const detail = `${TIERS[product].name}${trial_ends_at ? ' trial' : ''}, ${seats} seats`;
  auditCommit(tx, { kind: 'settings', event: 'Plan changed', detail });
}

/** The plan of a workspace that is being made. */
export function startPlan(tx: ServerTransaction, billing: BillingMode): void {
  const { workspace_id: id, now } = tx.context;
  const entitlement = entitlementOf(BLANK_ACCOUNT, billing, now);
  tx.create(WorkspacePlan, { id, ...entitlement, audited_until: null });
}

/** Whoever calls it has checked the changes against Stripe, or against a licence's signature. */
export const settlePlan = defineServerMutation({
  name: 'workspace_plan.settle',
  args: z.object({ billing: billingMode.optional(), changes: accountFields.partial().default({}) }),
  ...AS_SYSTEM,
  run(tx, { billing, changes }) {
    const { workspace_id: id } = tx.context;
    if (!tx.get(Workspace, id)) return;
    if (!billing) return tx.remove(WorkspacePlan, id);
    const { read_at, customer_id } = tx.get(BillingAccount, id) ?? BLANK_ACCOUNT;
    // Two readings may overtake each other, and two admins may both make a customer.
    const isStale = changes.read_at && read_at && changes.read_at < read_at;
    settle(tx, billing, isStale ? {} : { ...changes, ...(customer_id && { customer_id }) });
  },
});

export const startTrial = defineServerMutation({
  name: 'workspace_plan.start_trial',
  args: z.object({ billing: billingMode }),
  policy: (tx) => can.manageWorkspace.demand(tx.rights),
  run(tx, { billing }) {
    const { workspace_id: id, now } = tx.context;
    const account = tx.get(BillingAccount, id) ?? BLANK_ACCOUNT;
    if (account.trial_ends_at) throw new Refusal('conflict', 'This workspace has had its trial.');
    if (isAtLeast(entitlementOf(account, billing, now).product, TRIAL.tier)) {
      throw new Refusal('conflict', 'This workspace’s plan has all that a trial would give.');
    }
    const end = new Date(Date.parse(now) + TRIAL.days * DAY_MS);
    settle(tx, billing, { trial_ends_at: end.toISOString() });
  },
});

/** Otherwise Stripe would go on charging, with no screen left to stop it from. */
export const keepPayingWorkspace = onChange(Workspace, (tx, { id, after }) => {
  const plan = after ? undefined : tx.get(WorkspacePlan, id);
  const account = plan && tx.get(BillingAccount, id);
  const grant = account && grantInForce(account, plan.billing, tx.context.now);
  if (grant?.source !== 'stripe' || grant.is_cancelled) return;
  throw new Refusal(
    'conflict',
    'This workspace has a running subscription. Cancel it first, under Settings > Billing.',
  );
});
