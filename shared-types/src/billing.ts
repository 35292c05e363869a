import { z } from 'zod';
import { paidTier, tierSchema } from './access/tiers';
import { instant } from './fields';

export const MOST_SEATS = 100_000;

export const billingInterval = z.enum(['month', 'year']);
export type BillingInterval = z.infer<typeof billingInterval>;

export const seatCount = z.int().min(1).max(MOST_SEATS);

export const productSchema = z.object({
  type: tierSchema,
  name: z.string(),
  features: z.array(z.string()).describe('What it adds to the tier below'),
  prices: z.array(
    z.object({
      id: z.string(),
      recurring: billingInterval,
      unit_amount: z.int().describe('For one seat, in the currency’s smallest unit'),
      currency: z.string(),
    }),
  ),
});
export type Product = z.infer<typeof productSchema>;

export const purchaseSchema = z.strictObject({
  product: paidTier,
  interval: billingInterval.default('month'),
  quantity: seatCount.optional().describe('Seats; without it, as many as are taken'),
});
export type Purchase = z.output<typeof purchaseSchema>;

export const subscribedPlanSchema = z.object({
  billing: z.enum(['stripe', 'license']).nullable().describe('Null where every feature is on'),
  product: tierSchema,
  is_cancelled: z.boolean(),
  is_past_due: z.boolean(),
  is_self_managed: z.boolean(),
  is_offline_payment: z.boolean(),
  interval: billingInterval.nullable(),
  current_period_start_date: instant.nullable(),
  current_period_end_date: instant.nullable(),
  subscription: z.string().nullable(),
  has_added_payment_method: z.boolean(),
  has_upgraded: z.boolean(),
  trial_end_date: instant.nullable(),
  has_activated_free_trial: z.boolean(),
  is_on_trial: z.boolean(),
  is_trial_allowed: z.boolean(),
  is_trial_ended: z.boolean(),
  remaining_trial_days: z.int(),
  purchased_seats: z.int(),
  free_seats: z.int(),
  total_seats: z.int().nullable().describe('Null where seats are not limited'),
  billable_members: z.int(),
  occupied_seats: z.int().describe('Members and admins, and open invitations for them'),
  show_payment_button: z.boolean(),
  show_trial_banner: z.boolean(),
  show_cloud_seats_banner: z.boolean(),
});
export type SubscribedPlan = z.infer<typeof subscribedPlanSchema>;

export const licenseSchema = z.object({
  id: z.string(),
  workspace_slug: z.string(),
  product: paidTier,
  seats: seatCount,
  issued_at: instant,
  expires_at: instant,
});
export type License = z.infer<typeof licenseSchema>;

export function daysUntil(end: string, now: Date): number {
  return Math.max(0, Math.ceil((Date.parse(end) - now.getTime()) / 86_400_000));
}
