import { hash, verify } from '@node-rs/argon2';
import { AUTH_ERROR, newId, Refusal, type Account, type Profile } from '@slipway/shared-types';
import { userStore, type User } from '../../core/auth/account-stores';
import { isLoopback } from '../../core/config/address';
import { isSameToken, randomToken } from '../../core/config/secret';
import { isDuplicateKey } from '../../core/database/database';
import type { Services } from '../../core/services';

export interface NewAccount extends Partial<Profile> {
  id?: string;
  email: string;
  password: string;
  setup_token?: string;
}

let unmatchableHash: Promise<string> | undefined;

export function profileOf({ display_name, first_name, last_name, is_fictional }: Profile): Profile {
  return { display_name, first_name, last_name, is_fictional };
}

export function accountOf(user: User): Account {
  return {
    id: user._id,
    email: user.email,
    is_instance_admin: user.is_instance_admin,
    ...profileOf(user),
  };
}

export async function readAccount({ database }: Services, userId: string): Promise<Account> {
  return accountOf(await database.model(userStore).findById(userId).lean().orFail());
}

export async function isSetUp({ database }: Services): Promise<boolean> {
  return (await database.model(userStore).exists({ is_founder: true })) !== null;
}

/** Where others can reach the server, the first account needs the token that is printed at start. */
export function setupTokenOf({ settings, secret }: Services): string | undefined {
  return isLoopback(settings.HOST) ? undefined : secret.derive('set-up').slice(0, 32);
}

/** The first account that is not fictional becomes the instance's admin. */
export async function createAccount(services: Services, given: NewAccount): Promise<Account> {
  const { id = newId(), email, password, setup_token = '', ...profile } = given;
  const isFirst = !profile.is_fictional && !(await isSetUp(services));
  const expected = setupTokenOf(services);
  if (isFirst && expected && !isSameToken(setup_token, expected)) {
    throw new Refusal(
      'forbidden',
      'The first account needs the set-up link that Slipway prints when it starts.',
      {
        error_code: AUTH_ERROR.INSTANCE_NOT_CONFIGURED,
      },
    );
  }

  const users = services.database.model(userStore);
  try {
    const user = await users.create({
      ...profile,
      ...(isFirst && { is_founder: true, is_instance_admin: true }),
      _id: id,
      email,
      display_name: profile.display_name || email.split('@')[0],
      password_hash: await hash(password.normalize('NFKC')),
    });
    return accountOf(user);
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    if (isFirst && !(await users.exists({ email }))) return createAccount(services, given);
    const sentence = 'An account with this address exists already. Sign in instead.';
    throw new Refusal('conflict', sentence, {
      fields: { email: sentence },
      error_code: AUTH_ERROR.USER_ALREADY_EXISTS,
    });
  }
}

/** An unknown address takes as long, and gets the same answer, as a wrong password. */
export async function checkPassword(
  { database }: Services,
  email: string,
  password: string,
): Promise<Account> {
  const user = await database.model(userStore).findOne({ email }).lean();
  const stored = user?.password_hash ?? (await (unmatchableHash ??= hash(randomToken())));
  if ((await verify(stored, password.normalize('NFKC'))) && user) return accountOf(user);
  throw new Refusal('unauthenticated', 'The e-mail address or the password is wrong.', {
    error_code: AUTH_ERROR.AUTHENTICATION_FAILED_SIGN_IN,
  });
}
