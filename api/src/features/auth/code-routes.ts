import { randomInt } from 'node:crypto';
import {
  accountSchema,
  authRefusal,
  CODE_LENGTH,
  CODE_MINUTES,
  type AuthErrorName,
} from '@slipway/shared-types';
import { z } from 'zod';
import { userStore } from '../../core/auth/account-stores';
import { isSameToken } from '../../core/config/secret';
import { publicRoute, userRoute, type Route } from '../../core/http/route';
import type { Services } from '../../core/services';
import { joinByDomain } from '../members/joining';
import { sendAccountMail } from './account-mail';
import { createAccount, findUser, maySignUp, readAccount } from './accounts';
import { auditAccount, enter } from './entering';
import { admitEmail, emailForm, newcomerFields } from './entry-forms';
import { methodsOf } from './methods';
import { issueTicket, tryTicket } from './tickets';

const MOST_ATTEMPTS = 5;
const BY_CODE = { method: 'Code', proves_email: true };
const VERIFY_PATH = '/api/users/me/email-verification';

const codeField = z.string().max(100).default('');
const codeForm = emailForm.extend({ code: codeField });

type CodeErrors = Record<'missing' | 'wrong' | 'expired' | 'exhausted', AuthErrorName>;

const SIGN_IN_ERRORS: CodeErrors = {
  missing: 'MAGIC_SIGN_IN_EMAIL_CODE_REQUIRED',
  wrong: 'INVALID_MAGIC_CODE_SIGN_IN',
  expired: 'EXPIRED_MAGIC_CODE_SIGN_IN',
  exhausted: 'EMAIL_CODE_ATTEMPT_EXHAUSTED_SIGN_IN',
};
const SIGN_UP_ERRORS: CodeErrors = {
  missing: 'MAGIC_SIGN_UP_EMAIL_CODE_REQUIRED',
  wrong: 'INVALID_MAGIC_CODE_SIGN_UP',
  expired: 'EXPIRED_MAGIC_CODE_SIGN_UP',
  exhausted: 'EMAIL_CODE_ATTEMPT_EXHAUSTED_SIGN_UP',
};

function mailCode(services: Services, email: string): Promise<void> {
  return sendAccountMail(services, email, async () => {
    const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
    const digest = services.secret.derive('code', email, code);
    await issueTicket(services, 'code', email, { digest }, CODE_MINUTES);
    return {
      subject: `Your Slipway code is ${code}`,
      text: `${code}\n\nEnter this code at ${services.address.url()} within ${CODE_MINUTES} minutes.\n\nIf you did not ask for it, ignore this mail, and give the code to nobody.`,
    };
  });
}

async function spendCode(
  services: Services,
  email: string,
  typed: string,
  errors: CodeErrors,
): Promise<void> {
  const code = typed.normalize('NFKC').replaceAll(/[\s-]/g, '');
  if (!code) throw authRefusal(errors.missing);
  const ticket = await tryTicket(services, 'code', email);
  if (!ticket || ticket.isExpired) throw authRefusal(errors.expired);
  if (ticket.attempts > MOST_ATTEMPTS) throw authRefusal(errors.exhausted);
  const isRight = isSameToken(services.secret.derive('code', email, code), ticket.content.digest);
  if (!isRight) throw authRefusal(errors.wrong);
  if (!(await ticket.spend())) throw authRefusal(errors.expired);
}

async function demandCodes(services: Services): Promise<void> {
  const methods = await methodsOf(services);
  if (!methods.is_smtp_configured) throw authRefusal('SMTP_NOT_CONFIGURED');
  if (!methods.is_magic_login_enabled) throw authRefusal('MAGIC_LINK_LOGIN_DISABLED');
}

export const codeRoutes: Route[] = [
  publicRoute({
    method: 'POST',
    path: '/auth/magic-generate',
    summary: 'Mail a code to sign in or up with, in place of any earlier one',
    body: emailForm,
    answer: z.object({}),
    async handle(request) {
      const { services } = request;
      const email = await admitEmail(request);
      await demandCodes(services);
      const user = await findUser(services, email);
      if (user?.is_deactivated) throw authRefusal('USER_ACCOUNT_DEACTIVATED');
      if (!user && !(await maySignUp(services, { email, is_email_verified: true }))) {
        throw authRefusal('SIGNUP_DISABLED');
      }
      await mailCode(services, email);
      return {};
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/auth/magic-sign-in',
    summary: 'Sign in with a mailed code',
    body: codeForm,
    answer: accountSchema,
    async handle(request) {
      const { services, body } = request;
      const email = await admitEmail(
        request,
        SIGN_IN_ERRORS.missing,
        'INVALID_EMAIL_MAGIC_SIGN_IN',
      );
      await demandCodes(services);
      const user = await findUser(services, email);
      if (!user) throw authRefusal('USER_DOES_NOT_EXIST');
      await spendCode(services, email, body.code, SIGN_IN_ERRORS);
      return enter(request, user, BY_CODE);
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/auth/magic-sign-up',
    summary: 'Create an account with a mailed code, and sign in',
    body: codeForm.extend(newcomerFields),
    answer: accountSchema,
    status: 201,
    async handle(request) {
      const { services } = request;
      const { csrfmiddlewaretoken: _token, code, ...given } = request.body;
      const email = await admitEmail(
        request,
        SIGN_UP_ERRORS.missing,
        'INVALID_EMAIL_MAGIC_SIGN_UP',
      );
      await demandCodes(services);
      if (await findUser(services, email)) throw authRefusal('USER_ALREADY_EXISTS');
      await spendCode(services, email, code, SIGN_UP_ERRORS);
      const user = await createAccount(services, { ...given, email, is_email_verified: true });
      return enter(request, user, BY_CODE);
    },
  }),
  userRoute({
    method: 'POST',
    path: VERIFY_PATH,
    summary: 'Mail yourself a code that verifies your address',
    handle: async ({ services, caller }) =>
      mailCode(services, (await readAccount(services, caller.user_id)).email),
  }),
  userRoute({
    method: 'POST',
    path: `${VERIFY_PATH}/confirm`,
    summary: 'Verify your address with the mailed code',
    body: z.strictObject({ code: codeField }),
    answer: accountSchema,
    async handle(request) {
      const { services, caller, body } = request;
      const before = await readAccount(services, caller.user_id);
      await spendCode(services, before.email, body.code, SIGN_IN_ERRORS);
      const $set = { is_email_verified: true };
      await services.database.collection(userStore).updateOne({ _id: before.id }, { $set });
      await auditAccount(request, before.id, { kind: 'account', event: 'Address verified' });
      await joinByDomain(services, { ...before, ...$set });
      return { ...before, ...$set };
    },
  }),
];
