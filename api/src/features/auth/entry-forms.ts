import { authRefusal, fields, type AuthErrorName } from '@slipway/shared-types';
import { z } from 'zod';
import type { PublicScope } from '../../core/http/scopes';
import { passwordField } from './passwords';

export const form = z.strictObject({
  csrfmiddlewaretoken: z.string().optional().describe('In a form, in place of X-CSRFToken'),
});

/** Missing fields are refused by the handlers, so that the refusal can carry its number. */
export const emailForm = form.extend({ email: z.string().default('') });
export const credentialsForm = emailForm.extend({ password: passwordField });

export const newcomerFields = {
  display_name: fields.optionalName.optional(),
  first_name: fields.optionalName.optional(),
  last_name: fields.optionalName.optional(),
  setup_token: z.string().optional(),
  invitation_token: z.string().optional().describe('Needed while sign-up is by invitation'),
};

type Sent<Form extends z.ZodType> = PublicScope & { body: z.infer<Form> };

/**
 * Browsers name the page that a request comes from, and another site's is refused. A script has
 * no cookie to be abused, so it may leave the token out; one that is sent must be right.
 */
export async function admit({ services, ctx, body }: Sent<typeof form>): Promise<void> {
  await services.limits.spend('signIn', ctx.ip);
  const token = body.csrfmiddlewaretoken ?? ctx.headers['x-csrftoken'];
  if (token !== undefined || ctx.headers.origin) services.csrf.demandToken(ctx.req, token);
}

/** Gives the address as it is stored. */
export async function admitEmail(
  request: Sent<typeof emailForm>,
  missing: AuthErrorName = 'EMAIL_REQUIRED',
  malformed: AuthErrorName = 'INVALID_EMAIL',
): Promise<string> {
  await admit(request);
  if (!request.body.email.trim()) throw authRefusal(missing, 'email');
  const email = fields.email.safeParse(request.body.email).data;
  if (!email) throw authRefusal(malformed);
  return email;
}

export async function admitCredentials(
  request: Sent<typeof credentialsForm>,
  missing: AuthErrorName,
  malformed: AuthErrorName,
): Promise<string> {
  const email = await admitEmail(request, missing, malformed);
  if (!request.body.password) throw authRefusal(missing, 'password');
  return email;
}
