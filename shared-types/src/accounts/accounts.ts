import { z } from 'zod';
import { roleSchema } from '../access/roles';
import { profileSchema } from '../entities/member/member';
import { email, id } from '../fields';
import { signInMethodsSchema } from './sign-in';

export const accountSchema = profileSchema.extend({
  id,
  email,
  is_instance_admin: z.boolean(),
  is_email_verified: z.boolean(),
  is_password_autoset: z.boolean().describe('True while the account has no password'),
  has_second_factor: z.boolean(),
});
export type Account = z.infer<typeof accountSchema>;

export const workspaceSummarySchema = z.object({
  id,
  name: z.string(),
  slug: z.string(),
  logo_url: z.string().nullish(),
  role: roleSchema,
});
export type WorkspaceSummary = z.infer<typeof workspaceSummarySchema>;

export const instanceSchema = z.object({
  current_version: z.string(),
  latest_version: z.string().nullable().describe('Null until an admin has checked for updates'),
  /** False until the first account, which becomes the instance's admin, exists. */
  is_setup_done: z.boolean(),
  is_setup_token_required: z.boolean(),
  support_email: z.string().nullable(),
  community_url: z.string().nullable(),
  is_assistant_enabled: z.boolean().describe('Whether an AI endpoint is set'),
  config: signInMethodsSchema,
});
export type Instance = z.infer<typeof instanceSchema>;

export const CRASH_TEXT_LENGTH = 4000;

const crashText = z.string().max(CRASH_TEXT_LENGTH);

export const crashReportSchema = z.strictObject({
  message: crashText,
  stack: crashText,
  /** Without the query, which may hold a token. */
  path: crashText,
});
export type CrashReport = z.infer<typeof crashReportSchema>;

export const invitationLinkSchema = z.object({
  id,
  email,
  role: roleSchema,
  token: z.string(),
  link: z.string(),
  created_at: z.string(),
});
export type InvitationLink = z.infer<typeof invitationLinkSchema>;

export const invitationPreviewSchema = z.object({
  id,
  email,
  role: roleSchema,
  workspace: z.object({ id, name: z.string(), slug: z.string() }),
});
export type InvitationPreview = z.infer<typeof invitationPreviewSchema>;

export const apiTokenSchema = z.object({
  id,
  label: z.string(),
  description: z.string(),
  user_id: id,
  created_at: z.string(),
  expired_at: z.string().nullable(),
  last_used: z.string().nullable(),
  is_read_only: z.boolean().default(false),
  is_service: z.boolean().default(false),
});
export type ApiToken = z.infer<typeof apiTokenSchema>;
