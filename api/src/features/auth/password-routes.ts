import { accountSchema, authRefusal, type Account } from '@slipway/shared-types';
import { z } from 'zod';
import { userStore, type User } from '../../core/auth/account-stores';
import { isSameToken, randomToken } from '../../core/config/secret';
import { publicRoute, userRoute, type Route } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import type { Services } from '../../core/services';
import { sendAccountMail } from './account-mail';
import { accountOf, findUser, readUser } from './accounts';
import { auditAccount, enter } from './entering';
import { admit, admitEmail, emailForm, form } from './entry-forms';
import { methodsOf } from './methods';
import { hashPassword, isLongEnough, passwordField, userByPassword } from './passwords';
import { issueTicket, tryTicket } from './tickets';

const RESET_MINUTES = 60;

export async function demandPasswords(services: Services): Promise<void> {
  const { is_email_password_enabled } = await methodsOf(services);
  if (!is_email_password_enabled) throw authRefusal('PASSWORD_LOGIN_DISABLED');
}

function demandGoodPassword(password: string): void {
  if (!password) throw authRefusal('MISSING_PASSWORD');
  if (!isLongEnough(password)) throw authRefusal('INVALID_PASSWORD');
}

/** The present password is part of it, so a link dies when that changes. */
function resetDigest({ secret }: Services, user: User, token: string): string {
  return secret.derive('reset', user.password_hash, token);
}

async function storePassword(
  scope: PublicScope,
  user: User,
  password: string,
  event: string,
): Promise<User> {
  const $set = { password_hash: await hashPassword(password) };
  await scope.services.database.collection(userStore).updateOne({ _id: user._id }, { $set });
  await auditAccount(scope, user._id, { kind: 'account', event });
  return { ...user, ...$set };
}

export const passwordRoutes: Route[] = [
  publicRoute({
    method: 'POST',
    path: '/auth/forgot-password',
    summary: 'Mail a link for choosing a new password',
    body: emailForm,
    answer: z.object({}),
    async handle(request) {
      const { services } = request;
      const email = await admitEmail(request);
      await demandPasswords(services);
      const user = await findUser(services, email);
      if (!user) throw authRefusal('USER_DOES_NOT_EXIST');
      if (user.is_deactivated) throw authRefusal('USER_ACCOUNT_DEACTIVATED');
      await sendAccountMail(services, email, async () => {
        const token = randomToken();
        const digest = resetDigest(services, user, token);
        await issueTicket(services, 'reset', user._id, { digest }, RESET_MINUTES);
        // Not the address that the request names, which its sender chooses.
        const link = services.address.url(`/reset-password?token=${user._id}.${token}`);
        return {
          subject: 'Choose a new Slipway password',
          text: `Open this link within an hour to choose a new password:\n\n${link}\n\nIf you did not ask for it, ignore this mail. Your password stays as it is.`,
        };
      });
      return {};
    },
  }),
  publicRoute({
    method: 'POST',
    path: '/auth/reset-password',
    summary:
      'Choose a new password with the mailed token, and sign in. Ends all sign-ins and API tokens',
    body: form.extend({ token: z.string().default(''), password: passwordField }),
    answer: accountSchema,
    async handle(request): Promise<Account> {
      const { services, body } = request;
      await admit(request);
      await demandPasswords(services);
      demandGoodPassword(body.password);
      const [userId = '', token = ''] = body.token.split('.');
      const ticket = await tryTicket(services, 'reset', userId);
      const user = ticket && (await readUser(services, userId));
      if (!user || !isSameToken(resetDigest(services, user, token), ticket.content.digest)) {
        throw authRefusal('INVALID_PASSWORD_TOKEN');
      }
      if (ticket.isExpired) throw authRefusal('EXPIRED_PASSWORD_TOKEN');
      if (!(await ticket.spend())) throw authRefusal('INVALID_PASSWORD_TOKEN');

      const changed = await storePassword(request, user, body.password, 'Password reset');
      await services.credentials.endAll(userId);
      const $set = { is_email_verified: true };
      await services.database.collection(userStore).updateOne({ _id: userId }, { $set });
      return enter(request, { ...changed, ...$set }, { method: 'Reset link' });
    },
  }),
  userRoute({
    method: 'POST',
    path: '/auth/set-password',
    summary: 'Give an account without a password its first',
    body: z.strictObject({ password: passwordField }),
    answer: accountSchema,
    async handle(request) {
      const user = await readUser(request.services, request.caller.user_id);
      if (user.password_hash) throw authRefusal('PASSWORD_ALREADY_SET');
      demandGoodPassword(request.body.password);
      return accountOf(await storePassword(request, user, request.body.password, 'Password set'));
    },
  }),
  userRoute({
    method: 'POST',
    path: '/auth/change-password',
    summary: 'Change your password. Ends your other sign-ins and your API tokens',
    body: z.strictObject({ old_password: passwordField, new_password: passwordField }),
    answer: accountSchema,
    async handle(request) {
      const { services, caller, body } = request;
      if (!body.old_password) throw authRefusal('MISSING_PASSWORD', 'old_password');
      if (!body.new_password) throw authRefusal('MISSING_PASSWORD', 'new_password');
      if (!isLongEnough(body.new_password)) throw authRefusal('INVALID_NEW_PASSWORD');
      const { email } = await readUser(services, caller.user_id);
      const user = await userByPassword(request, email, body.old_password);
      if (!user) throw authRefusal('INCORRECT_OLD_PASSWORD');
      const changed = await storePassword(request, user, body.new_password, 'Password changed');
      await services.credentials.endAll(user._id, caller.credential_id);
      return accountOf(changed);
    },
  }),
];
