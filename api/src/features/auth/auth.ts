import {
  accountSchema,
  AUTH_ERROR,
  fields,
  LEAST_PASSWORD_LENGTH,
  Refusal,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { publicRoute, userRoute } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { checkPassword, createAccount, readAccount } from './accounts';

const LONGEST_PASSWORD = 1024;

const form = z.strictObject({
  csrfmiddlewaretoken: z.string().optional().describe('In a form, in place of X-CSRFToken'),
});

/** Missing fields are refused by the handler, so that the refusal can carry its number. */
const credentialsForm = form.extend({
  email: z.string().default(''),
  password: z.string().max(LONGEST_PASSWORD).default(''),
});

function refuse(field: string, sentence: string, error_code: number): never {
  throw new Refusal('invalid', sentence, { fields: { [field]: sentence }, error_code });
}

/**
 * Browsers name the page that a request comes from, and another site's is refused. A script has
 * no cookie to be abused, so it may leave the token out; one that is sent must be right.
 */
async function admit(
  { services, ctx }: PublicScope,
  body: z.infer<typeof credentialsForm>,
  codes: { missing: number; malformed: number },
): Promise<string> {
  await services.limits.spend('signIn', ctx.ip);
  const token = body.csrfmiddlewaretoken ?? ctx.headers['x-csrftoken'];
  if (token !== undefined || ctx.headers.origin) services.csrf.demandToken(ctx.req, token);
  if (!body.email.trim()) refuse('email', 'Enter your e-mail address.', codes.missing);
  if (!body.password) refuse('password', 'Enter your password.', codes.missing);
  return (
    fields.email.safeParse(body.email).data ??
    refuse('email', 'That is not an e-mail address.', codes.malformed)
  );
}

export const auth: Feature = {
  name: 'Accounts',
  routes: [
    publicRoute({
      method: 'GET',
      path: '/auth/get-csrf-token',
      summary: 'Get the token that writes by cookie send as X-CSRFToken',
      answer: z.object({ csrf_token: z.string() }),
      handle: async ({ services, ctx }) => ({ csrf_token: services.csrf.issue(ctx.req, ctx.res) }),
    }),
    publicRoute({
      method: 'POST',
      path: '/auth/sign-up',
      summary: 'Create an account and sign in',
      body: credentialsForm.extend({
        display_name: fields.optionalName.optional(),
        first_name: fields.optionalName.optional(),
        last_name: fields.optionalName.optional(),
        setup_token: z.string().optional(),
      }),
      answer: accountSchema,
      status: 201,
      async handle(request) {
        const { services, ctx } = request;
        const { csrfmiddlewaretoken: _token, ...given } = request.body;
        const email = await admit(request, request.body, {
          missing: AUTH_ERROR.REQUIRED_EMAIL_PASSWORD_SIGN_UP,
          malformed: AUTH_ERROR.INVALID_EMAIL_SIGN_UP,
        });
        if ([...given.password].length < LEAST_PASSWORD_LENGTH) {
          refuse(
            'password',
            `A password needs at least ${LEAST_PASSWORD_LENGTH} characters.`,
            AUTH_ERROR.INVALID_PASSWORD,
          );
        }
        const account = await createAccount(services, { ...given, email });
        await services.credentials.signIn(ctx.req, ctx.res, account.id);
        return account;
      },
    }),
    publicRoute({
      method: 'POST',
      path: '/auth/sign-in',
      summary: 'Sign in',
      body: credentialsForm,
      answer: accountSchema,
      async handle(request) {
        const { services, ctx, body } = request;
        const email = await admit(request, body, {
          missing: AUTH_ERROR.REQUIRED_EMAIL_PASSWORD_SIGN_IN,
          malformed: AUTH_ERROR.INVALID_EMAIL_SIGN_IN,
        });
        await services.limits.spend('password', `${ctx.ip} ${email}`);
        const account = await checkPassword(services, email, body.password);
        await services.limits.reset('password', `${ctx.ip} ${email}`);
        await services.credentials.signIn(ctx.req, ctx.res, account.id);
        return account;
      },
    }),
    publicRoute({
      method: 'POST',
      path: '/auth/sign-out',
      summary: 'End this sign-in, and close its sockets',
      body: form,
      answer: z.object({}),
      async handle({ services, ctx, body }) {
        services.csrf.demandToken(ctx.req, body.csrfmiddlewaretoken);
        await services.credentials.signOut(ctx.req, ctx.res);
        return {};
      },
    }),
    userRoute({
      method: 'GET',
      path: '/api/users/me',
      summary: 'Read your account',
      answer: accountSchema,
      handle: ({ services, caller }) => readAccount(services, caller.user_id),
    }),
  ],
};
