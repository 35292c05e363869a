import { accountSchema, authRefusal, emailCheckSchema, Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { publicRoute } from '../../core/http/route';
import { createAccount, findUser } from './accounts';
import { checkEmail } from './check-email';
import { codeRoutes } from './code-routes';
import { auditFailure, enter } from './entering';
import {
  admitCredentials,
  admitEmail,
  credentialsForm,
  emailForm,
  form,
  newcomerFields,
} from './entry-forms';
import { identityStore } from './identities';
import { demandPasswords, passwordRoutes } from './password-routes';
import { isLongEnough, userByPassword } from './passwords';
import { providerRoutes } from './provider-routes';
import { secondFactorRoutes } from './second-factor';
import { ticketStore } from './tickets';

export const auth: Feature = {
  name: 'Signing in',
  stores: [ticketStore, identityStore],
  routes: [
    publicRoute({
      method: 'GET',
      path: '/auth/get-csrf-token',
      summary: 'Get the token that writes by cookie send as X-CSRFToken',
      answer: z.object({ csrf_token: z.string() }),
      handle: async ({ services, ctx }) => ({ csrf_token: services.csrf.issue(ctx.req, ctx.res) }),
    }),
    publicRoute({
      method: 'GET',
      path: '/auth/status',
      summary: 'Find out whether the caller is signed in, without being refused if not',
      answer: z.object({ is_signed_in: z.boolean() }),
      async handle({ services, ctx }) {
        try {
          await services.credentials.authenticate(ctx.req);
          return { is_signed_in: true };
        } catch (error) {
          if (!(error instanceof Refusal && error.code === 'unauthenticated')) throw error;
          return { is_signed_in: false };
        }
      },
    }),
    publicRoute({
      method: 'POST',
      path: '/auth/email-check',
      summary: 'Find out whether an address has an account, and how it signs in',
      body: emailForm.extend({ invitation_token: newcomerFields.invitation_token }),
      answer: emailCheckSchema,
      async handle(request) {
        const email = await admitEmail(request);
        return checkEmail(request.services, email, request.body.invitation_token);
      },
    }),
    publicRoute({
      method: 'POST',
      path: '/auth/sign-up',
      summary: 'Create an account and sign in',
      body: credentialsForm.extend(newcomerFields),
      answer: accountSchema,
      status: 201,
      async handle(request) {
        const { csrfmiddlewaretoken: _token, ...given } = request.body;
        const email = await admitCredentials(
          request,
          'REQUIRED_EMAIL_PASSWORD_SIGN_UP',
          'INVALID_EMAIL_SIGN_UP',
        );
        await demandPasswords(request.services);
        if (!isLongEnough(given.password)) throw authRefusal('INVALID_PASSWORD');
        const user = await createAccount(request.services, { ...given, email });
        return enter(request, user, { method: 'Password' });
      },
    }),
    publicRoute({
      method: 'POST',
      path: '/auth/sign-in',
      summary: 'Sign in',
      body: credentialsForm,
      answer: accountSchema,
      async handle(request) {
        const email = await admitCredentials(
          request,
          'REQUIRED_EMAIL_PASSWORD_SIGN_IN',
          'INVALID_EMAIL_SIGN_IN',
        );
        await demandPasswords(request.services);
        const user = await userByPassword(request, email, request.body.password);
        if (user) return enter(request, user, { method: 'Password' });
        await auditFailure(request, await findUser(request.services, email), 'Wrong password');
        throw authRefusal('AUTHENTICATION_FAILED_SIGN_IN');
      },
    }),
    publicRoute({
      method: 'POST',
      path: '/auth/sign-out',
      summary: 'End this sign-in, and close its sockets',
      body: form,
      answer: z.object({}),
      async handle({ services, ctx, body }) {
        if (!body.csrfmiddlewaretoken && !ctx.get('X-CSRFToken')) {
          throw new Refusal(
            'forbidden',
            'CSRF token not found. Send the one from /auth/get-csrf-token/ as csrfmiddlewaretoken, or in the X-CSRFToken header.',
          );
        }
        services.csrf.demandToken(ctx.req, body.csrfmiddlewaretoken);
        await services.credentials.signOut(ctx.req, ctx.res);
        return {};
      },
    }),
    ...codeRoutes,
    ...passwordRoutes,
    ...secondFactorRoutes,
    ...providerRoutes,
  ],
};
