import { authRefusal, derivedId, fields, LIMITS, type ProviderId } from '@slipway/shared-types';
import type { User } from '../../core/auth/account-stores';
import { defineStore } from '../../core/database/database';
import type { PublicScope } from '../../core/http/scopes';
import { createAccount, findUser, readUser } from './accounts';
import { auditAccount } from './entering';
import type { Outsider, Provider } from './providers';

interface StoredIdentity {
  /** Follows from the provider's address and its name for the user. */
  _id: string;
  user_id: string;
  provider: ProviderId;
  email: string;
  created_at: string;
}

export const identityStore = defineStore<StoredIdentity>('identities', { _id: String }, [
  { user_id: 1 },
]);

/** A new identity joins an existing account only by an address that both sides have verified. */
export async function userOfIdentity(
  scope: PublicScope,
  provider: Provider,
  outsider: Outsider,
): Promise<User> {
  const { services } = scope;
  const identities = services.database.collection(identityStore);
  const _id = derivedId('identity', new URL(provider.url).href, outsider.subject);
  const known = await identities.findOne({ _id });
  if (known) return readUser(services, known.user_id);

  const email = fields.email.safeParse(outsider.email).data;
  if (!email) throw authRefusal('AUTHENTICATION_FAILED_SIGN_UP');
  const display_name = outsider.name?.trim().slice(0, LIMITS.name);
  const user =
    (await findUser(services, email)) ??
    (await createAccount(services, { email, display_name, is_email_verified: true }));
  if (!user.is_email_verified) throw authRefusal('EMAIL_NOT_VERIFIED');

  const created_at = services.now().toISOString();
  const $setOnInsert = { user_id: user._id, provider: provider.id, email, created_at };
  await identities.updateOne({ _id }, { $setOnInsert }, { upsert: true });
  const deed = { kind: 'account', event: 'Identity linked', detail: provider.name } as const;
  await auditAccount(scope, user._id, deed);
  return user;
}
