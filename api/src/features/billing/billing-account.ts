import {
  billingInterval,
  defineServerEntity,
  fields,
  FREE_SEATS,
  isAtLeast,
  paidTier,
  rowSchema,
  TRIAL,
  workspacePlanSchema,
  type OwnFields,
  type WorkspacePlan,
} from '@slipway/shared-types';
import { z } from 'zod';

export const billingMode = workspacePlanSchema.shape.billing;
export type BillingMode = z.infer<typeof billingMode>;

/** What has been paid for: a running subscription, or a licence. */
export const grantSchema = z.object({
  source: billingMode,
  id: z.string(),
  product: paidTier,
  seats: z.int(),
  interval: billingInterval.nullable(),
  starts_at: fields.instant,
  ends_at: fields.instant,
  is_cancelled: z.boolean(),
  is_past_due: z.boolean(),
  has_payment_method: z.boolean(),
});
export type Grant = z.infer<typeof grantSchema>;

export const accountFields = z.object({
  grant: grantSchema.nullable(),
  has_upgraded: z.boolean(),
  trial_ends_at: fields.instant.nullable(),
  license_key: z.string().nullable(),
  customer_id: z.string().nullable(),
  /** The checkout that was opened last. */
  checkout_id: z.string().nullable(),
  /** When `grant` was read from Stripe or from the key. */
  read_at: fields.instant.nullable(),
});

export const BLANK_ACCOUNT: z.infer<typeof accountFields> = {
  grant: null,
  has_upgraded: false,
  trial_ends_at: null,
  license_key: null,
  customer_id: null,
  checkout_id: null,
  read_at: null,
};
export type AccountFields = typeof BLANK_ACCOUNT;

const accountSchema = rowSchema(accountFields.shape);
export type BillingAccount = z.infer<typeof accountSchema>;

/** What a workspace's plan follows from. It has the workspace's id. */
export const BillingAccount = defineServerEntity<BillingAccount>({
  name: 'billing_account',
  noun: 'Billing account',
  schema: accountSchema,
});

/** A licence ends by its date. A subscription ends only when Stripe says so. */
export function grantInForce(
  { grant }: AccountFields,
  billing: BillingMode | undefined,
  now: string,
): Grant | undefined {
  if (!grant || grant.source !== billing) return undefined;
  return billing === 'stripe' || now < grant.ends_at ? grant : undefined;
}

export function entitlementOf(
  account: AccountFields,
  billing: BillingMode,
  now: string,
): Omit<OwnFields<WorkspacePlan>, 'id' | 'audited_until'> {
  const { product = 'FREE', seats = FREE_SEATS } = grantInForce(account, billing, now) ?? {};
  const { trial_ends_at } = account;
  return trial_ends_at && now < trial_ends_at && !isAtLeast(product, TRIAL.tier)
    ? { billing, product: TRIAL.tier, seats, trial_ends_at }
    : { billing, product, seats, trial_ends_at: null };
}
