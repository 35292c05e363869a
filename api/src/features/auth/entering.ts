import { authRefusal, Member, type Account } from '@slipway/shared-types';
import { audit, type Deed } from '../../core/audit/audit-store';
import { userStore, type User } from '../../core/auth/account-stores';
import { randomToken } from '../../core/config/secret';
import type { PublicScope } from '../../core/http/scopes';
import type { Services } from '../../core/services';
import { joinByDomain } from '../members/joining';
import { accountOf } from './accounts';
import { issueTicket } from './tickets';

export const FLOW_MINUTES = 15;

export interface Entry {
  /** For the audit log. */
  method: string;
  /** It has shown that the user reads the account's mail. */
  proves_email?: boolean;
}

export function membershipsOf({ tables }: Services, userId: string): Promise<Member[]> {
  return tables.findEverywhere(Member, { id: userId, is_active: true });
}

/** What happens to an account is shown to the admins of each of its workspaces. */
export async function auditAccount(
  scope: PublicScope,
  userId: string,
  deed: Deed & { actor_id?: string | null },
): Promise<void> {
  const shown_in = (await membershipsOf(scope.services, userId)).map((row) => row.workspace_id);
  await audit(scope, { actor_id: userId, shown_in, ...deed });
}

/** Gives the token that the browser's next request will carry. */
export function startFlow({ services, ctx }: PublicScope): string {
  const token = randomToken();
  services.cookies.write(ctx.res, 'flow', token, FLOW_MINUTES * 60_000);
  return token;
}

/**
 * Anyone may have signed up with this address before its owner came. So its first proof ends the
 * password and the sign-ins that the account had until then.
 */
async function claimAddress({ database, credentials }: Services, user: User): Promise<User> {
  const claimed = { is_email_verified: true, password_hash: '' };
  await credentials.endAll(user._id);
  await database.collection(userStore).updateOne({ _id: user._id }, { $set: claimed });
  return { ...user, ...claimed };
}

/** For a user who has passed every factor. */
export async function finishEntry(scope: PublicScope, found: User, entry: Entry): Promise<Account> {
  const { services, ctx } = scope;
  if (found.is_deactivated) throw authRefusal('USER_ACCOUNT_DEACTIVATED');
  const isClaimed = entry.proves_email && !found.is_email_verified;
  const account = accountOf(isClaimed ? await claimAddress(services, found) : found);
  await joinByDomain(services, account);
  await services.credentials.signIn(ctx, account.id);
  await auditAccount(scope, account.id, {
    kind: 'sign_in',
    event: 'Signed in',
    detail: entry.method,
  });
  return account;
}

/** For a user who has passed the first factor. Refuses with 5200 if a second is owed. */
export async function enter(scope: PublicScope, user: User, entry: Entry): Promise<Account> {
  if (!user.second_factor || user.is_deactivated) return finishEntry(scope, user, entry);
  const { _id: user_id, password_hash } = user;
  const content = { proves_email: false, ...entry, user_id, password_hash };
  await issueTicket(scope.services, 'challenge', startFlow(scope), content, FLOW_MINUTES);
  throw authRefusal('SECOND_FACTOR_REQUIRED');
}

/** An address without an account is not recorded: it may be a password in the wrong field. */
export async function auditFailure(
  scope: PublicScope,
  user: User | null,
  detail: string,
): Promise<void> {
  if (user)
    await auditAccount(scope, user._id, { kind: 'sign_in', event: 'Sign-in failed', detail });
}
