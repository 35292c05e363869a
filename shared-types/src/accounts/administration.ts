import { z } from 'zod';
import { id } from '../fields';
import { accountSchema } from './accounts';

export const configEntrySchema = z.object({
  key: z.string(),
  /** Empty for a secret, which is never shown again. */
  value: z.string(),
  is_set: z.boolean(),
  is_secret: z.boolean(),
  is_from_environment: z.boolean().describe('Then it cannot be changed here'),
});
export type ConfigEntry = z.infer<typeof configEntrySchema>;

export const managedUserSchema = accountSchema.extend({ created_at: z.string() });
export type ManagedUser = z.infer<typeof managedUserSchema>;

export const managedUserPatch = z
  .strictObject({
    is_instance_admin: z.boolean(),
    is_deactivated: z.boolean(),
    is_email_verified: z.literal(true),
    has_second_factor: z.literal(false),
  })
  .partial();
export type ManagedUserPatch = z.infer<typeof managedUserPatch>;

export const managedWorkspaceSchema = z.object({
  id,
  name: z.string(),
  slug: z.string(),
  created_at: z.string(),
  total_members: z.int(),
  total_projects: z.int(),
  admins: z.array(z.string()).describe('Their addresses'),
});
export type ManagedWorkspace = z.infer<typeof managedWorkspaceSchema>;

export const jobFailureSchema = z.object({
  id: z.string(),
  name: z.string(),
  error: z.string(),
  count: z.int(),
  failed_at: z.string(),
});
export type JobFailure = z.infer<typeof jobFailureSchema>;

export const updateCheckSchema = z.object({
  current_version: z.string(),
  latest_version: z.string().nullable().describe('Null without UPDATE_CHECK_URL'),
  is_update_available: z.boolean(),
});
export type UpdateCheck = z.infer<typeof updateCheckSchema>;

export const releaseNoteSchema = z.object({ version: z.string(), notes: z.array(z.string()) });
export type ReleaseNote = z.infer<typeof releaseNoteSchema>;

export const AUDIT_KINDS = {
  sign_in: 'Sign-ins',
  account: 'Accounts',
  member: 'Members and roles',
  settings: 'Settings',
  publishing: 'Publishing',
  token: 'Tokens',
  webhook: 'Webhooks',
  export: 'Exports',
  deletion: 'Deletions',
} as const;
export type AuditKind = keyof typeof AUDIT_KINDS;
export const auditKind = z.enum(Object.keys(AUDIT_KINDS) as AuditKind[]);

export const auditEventSchema = z.object({
  id: z.string(),
  at: z.string(),
  kind: auditKind,
  event: z.string().describe('Such as “Member role changed”'),
  detail: z.string(),
  actor_id: id.nullable(),
  actor: z.string().describe('The address of whoever did it; empty if that is not known'),
  ip: z.string(),
  workspace: z.string().describe('Its slug; empty for an event of the instance'),
});
export type AuditEvent = z.infer<typeof auditEventSchema>;
