import { z } from 'zod';

/** Lowest first. */
export const tierSchema = z.enum(['FREE', 'ONE', 'PRO', 'BUSINESS', 'ENTERPRISE']);
export type Tier = z.infer<typeof tierSchema>;
export const paidTier = tierSchema.exclude(['FREE']);
export type PaidTier = z.infer<typeof paidTier>;

export const TIERS: Record<Tier, { name: string; rank: number }> = {
  FREE: { name: 'Free', rank: 0 },
  ONE: { name: 'One', rank: 5 },
  PRO: { name: 'Pro', rank: 10 },
  BUSINESS: { name: 'Business', rank: 20 },
  ENTERPRISE: { name: 'Enterprise', rank: 30 },
};

/** The table of plans: the lowest tier that has each feature. It holds only under `BILLING`. */
export const FLAGS = {
  BULK_OPS: { from: 'ONE', name: 'Bulk operations' },
  PROJECT_PUBLISH: { from: 'ONE', name: 'Published boards' },
  VIEW_PUBLISH: { from: 'ONE', name: 'Published views' },
  PAGE_PUBLISH: { from: 'ONE', name: 'Published pages' },
  VIEW_LOCK: { from: 'ONE', name: 'Locked views' },
  VIEW_ACCESS_PRIVATE: { from: 'ONE', name: 'Private views' },
  ISSUE_WORKLOG: { from: 'ONE', name: 'Worklogs' },
  IMPORTERS: { from: 'ONE', name: 'Importers' },
  ISSUE_TYPES: { from: 'PRO', name: 'Issue types and properties' },
  TIMELINE_DEPENDENCY: { from: 'PRO', name: 'Dependencies' },
  PROJECT_GROUPING: { from: 'PRO', name: 'Project states' },
  INTAKE_SETTINGS: { from: 'PRO', name: 'Intake forms' },
  INTEGRATIONS: { from: 'PRO', name: 'Integrations' },
  DUPLICATE_DETECTION: { from: 'PRO', name: 'Duplicate warnings' },
  AI_ASSISTANT: { from: 'BUSINESS', name: 'AI chat and writing help' },
  WORKFLOWS: { from: 'BUSINESS', name: 'Workflows' },
  RULES: { from: 'BUSINESS', name: 'Rules' },
  AUDIT_LOG: { from: 'ENTERPRISE', name: 'Audit logs' },
} as const satisfies Record<string, { from: Tier; name: string }>;

export type Flag = keyof typeof FLAGS;
export const flagSchema = z.enum(Object.keys(FLAGS) as Flag[]);

export const FREE_SEATS = 12;
export const TRIAL = { tier: 'PRO', days: 14 } as const;

export function isAtLeast(tier: Tier, least: Tier): boolean {
  return TIERS[tier].rank >= TIERS[least].rank;
}

/** A workspace without a tier has everything. */
export function tierHas(tier: Tier | undefined, flag: Flag): boolean {
  return tier === undefined || isAtLeast(tier, FLAGS[flag].from);
}

export function planNeededFor(flag: Flag): string {
  const { name, from } = FLAGS[flag];
  return `${name} need the ${TIERS[from].name} plan.`;
}
