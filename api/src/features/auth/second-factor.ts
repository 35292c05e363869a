import { randomBytes } from 'node:crypto';
import {
  accountSchema,
  authRefusal,
  recoveryCodesSchema,
  Refusal,
  totpSetupSchema,
  type RecoveryCodes,
} from '@slipway/shared-types';
import { TOTP } from 'otpauth';
import { z } from 'zod';
import { userStore, type User } from '../../core/auth/account-stores';
import { digestOf } from '../../core/config/secret';
import { publicRoute, userRoute, type Route } from '../../core/http/route';
import type { PublicScope, UserScope } from '../../core/http/scopes';
import type { Services } from '../../core/services';
import { readUser } from './accounts';
import { auditAccount, auditFailure, finishEntry, FLOW_MINUTES } from './entering';
import { admit, form } from './entry-forms';
import { guess } from './passwords';
import { issueTicket, tryTicket } from './tickets';

const PATH = '/api/users/me/second-factor';
const RECOVERY_CODES = 10;
const MOST_ATTEMPTS = 5;

const codeField = z.string().max(100).default('');
const codeBody = z.strictObject({ code: codeField });

function tidy(typed: string): string {
  return typed.normalize('NFKC').replaceAll(/[\s-]/g, '').toLowerCase();
}

/** The time step that a code is right for: the present one, or the one before or after. */
function stepOf({ secret, now }: Services, sealed: string, typed: string): number | undefined {
  const totp = new TOTP({ secret: secret.unseal(Buffer.from(sealed, 'base64')) });
  const timestamp = now().getTime();
  const token = tidy(typed);
  const delta = /^\d+$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

function newRecoveryCodes(): RecoveryCodes & { recovery_digests: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomBytes(10).toString('hex'));
  return {
    recovery_codes: codes.map((code) => code.replaceAll(/.{5}(?!$)/g, '$&-')),
    recovery_digests: codes.map(digestOf),
  };
}

/** Takes a code of the app, or a recovery code. Neither works a second time. */
async function spendCode(scope: PublicScope, user: User, typed: string): Promise<boolean> {
  const { _id, second_factor } = user;
  if (!second_factor) throw new Refusal('invalid', 'Two-step sign-in is off for this account.');
  const users = scope.services.database.collection(userStore);
  const isRight = await guess(scope, _id, async () => {
    const recovery = { 'second_factor.recovery_digests': digestOf(tidy(typed)) };
    const recovered = await users.updateOne({ _id, ...recovery }, { $pull: recovery });
    if (recovered.modifiedCount === 1) return true;
    const step = stepOf(scope.services, second_factor.secret, typed);
    if (step === undefined) return false;
    const taken = await users.updateOne({ _id }, { $max: { 'second_factor.last_step': step } });
    return taken.modifiedCount === 1;
  });
  return isRight === true;
}

async function demandCode(scope: UserScope, typed: string): Promise<void> {
  const user = await readUser(scope.services, scope.caller.user_id);
  if (!(await spendCode(scope, user, typed))) throw authRefusal('INVALID_SECOND_FACTOR');
}

export const secondFactorRoutes: Route[] = [
  publicRoute({
    method: 'POST',
    path: '/auth/second-factor',
    summary: 'Finish a sign-in that was answered with 5200, by the app’s code or a recovery code',
    body: form.extend({ code: codeField }),
    answer: accountSchema,
    async handle(request) {
      const { services, ctx, body } = request;
      await admit(request);
      const flow = services.cookies.read(ctx.req, 'flow') ?? '';
      const ticket = await tryTicket(services, 'challenge', flow);
      const isOpen = ticket && !ticket.isExpired && ticket.attempts <= MOST_ATTEMPTS;
      const user = isOpen && (await readUser(services, ticket.content.user_id));
      if (!user || user.password_hash !== ticket.content.password_hash) {
        throw authRefusal('SIGN_IN_EXPIRED');
      }
      if (!(await spendCode(request, user, body.code))) {
        await auditFailure(request, user, 'Wrong second factor');
        throw authRefusal('INVALID_SECOND_FACTOR');
      }
      await ticket.spend();
      const method = `${ticket.content.method} and second factor`;
      return finishEntry(request, user, { ...ticket.content, method });
    },
  }),
  userRoute({
    method: 'POST',
    path: PATH,
    summary: 'Get a secret for an authenticator app. Nothing changes until a code confirms it',
    answer: totpSetupSchema,
    async handle({ services, caller }) {
      const user = await readUser(services, caller.user_id);
      if (user.second_factor) throw new Refusal('conflict', 'Two-step sign-in is on already.');
      const totp = new TOTP({ issuer: 'Slipway', label: user.email });
      const secret = services.secret.seal(totp.secret.base32).toString('base64');
      await issueTicket(services, 'totp', user._id, { secret }, FLOW_MINUTES);
      return { secret: totp.secret.base32, uri: totp.toString() };
    },
  }),
  userRoute({
    method: 'POST',
    path: `${PATH}/confirm`,
    summary: 'Switch two-step sign-in on, and get the recovery codes this once',
    body: codeBody,
    answer: recoveryCodesSchema,
    async handle(request) {
      const { services, caller, body } = request;
      const ticket = await tryTicket(services, 'totp', caller.user_id);
      if (!ticket || ticket.isExpired) {
        throw new Refusal('invalid', 'This set-up has run out. Start it again.');
      }
      const { secret } = ticket.content;
      const last_step = stepOf(services, secret, body.code);
      if (last_step === undefined) throw authRefusal('INVALID_SECOND_FACTOR');
      const { recovery_codes, recovery_digests } = newRecoveryCodes();
      const $set = { second_factor: { secret, last_step, recovery_digests } };
      await services.database.collection(userStore).updateOne({ _id: caller.user_id }, { $set });
      await ticket.spend();
      await auditAccount(request, caller.user_id, {
        kind: 'account',
        event: 'Two-step sign-in on',
      });
      return { recovery_codes };
    },
  }),
  userRoute({
    method: 'POST',
    path: `${PATH}/recovery-codes`,
    summary: 'Replace your recovery codes',
    body: codeBody,
    answer: recoveryCodesSchema,
    async handle(request) {
      const { services, caller, body } = request;
      await demandCode(request, body.code);
      const { recovery_codes, recovery_digests } = newRecoveryCodes();
      const $set = { 'second_factor.recovery_digests': recovery_digests };
      await services.database.collection(userStore).updateOne({ _id: caller.user_id }, { $set });
      return { recovery_codes };
    },
  }),
  userRoute({
    method: 'DELETE',
    path: PATH,
    summary: 'Switch two-step sign-in off',
    body: codeBody,
    async handle(request) {
      const { services, caller, body } = request;
      await demandCode(request, body.code);
      const $unset = { second_factor: true } as const;
      await services.database.collection(userStore).updateOne({ _id: caller.user_id }, { $unset });
      await auditAccount(request, caller.user_id, {
        kind: 'account',
        event: 'Two-step sign-in off',
      });
    },
  }),
];
