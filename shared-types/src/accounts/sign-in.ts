import { z } from 'zod';
import { email, id } from '../fields';

export const CODE_LENGTH = 8;
export const CODE_MINUTES = 10;

export const providerId = z.enum(['google', 'github', 'gitlab', 'oidc']);
export type ProviderId = z.infer<typeof providerId>;

export const signInMethodsSchema = z.object({
  is_signup_enabled: z.boolean().describe('False while only those who are invited may sign up'),
  is_email_password_enabled: z.boolean(),
  is_magic_login_enabled: z.boolean(),
  is_smtp_configured: z.boolean(),
  providers: z.array(z.object({ id: providerId, name: z.string() })),
});
export type SignInMethods = z.infer<typeof signInMethodsSchema>;

export const emailCheckSchema = z.object({
  existing: z.boolean(),
  status: z.enum(['CREDENTIAL', 'MAGIC_CODE']).describe('The step that comes next'),
  needs_invitation: z.literal(true).optional().describe('Signing up would be refused'),
});
export type EmailCheck = z.infer<typeof emailCheckSchema>;

export const deviceSchema = z.object({
  id: z.string(),
  /** The browser and the system, as far as they say. */
  name: z.string(),
  ip: z.string(),
  created_at: z.string().nullable(),
  last_seen_at: z.string().describe('To within a day'),
  is_current: z.boolean(),
});
export type Device = z.infer<typeof deviceSchema>;

export const identitySchema = z.object({ id, provider: providerId, email, created_at: z.string() });
export type Identity = z.infer<typeof identitySchema>;

export const totpSetupSchema = z.object({ secret: z.string(), uri: z.string() });
export type TotpSetup = z.infer<typeof totpSetupSchema>;

export const recoveryCodesSchema = z.object({ recovery_codes: z.array(z.string()) });
export type RecoveryCodes = z.infer<typeof recoveryCodesSchema>;

/** Browsers read `//host` and `/\host` as another site, and drop tabs and line breaks first. */
export function localPath(path = ''): string | undefined {
  return /^\/(?![/\\])\S*$/.test(path) ? path : undefined;
}
