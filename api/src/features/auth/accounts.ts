import { authRefusal, Invitation, newId, type Account, type Profile } from '@slipway/shared-types';
import { userStore, type User } from '../../core/auth/account-stores';
import { isLoopback } from '../../core/config/address';
import { configOf } from '../../core/config/instance-config';
import { isSameToken } from '../../core/config/secret';
import type { Config } from '../../core/config/settings';
import { isDuplicateKey } from '../../core/database/database';
import type { Services } from '../../core/services';
import { invitationToken } from '../members/invitation-token';
import { hashPassword } from './passwords';

export interface NewAccount extends Partial<Profile> {
  id?: string;
  email: string;
  password?: string;
  is_email_verified?: boolean;
  setup_token?: string;
  invitation_token?: string;
}

export function profileOf(profile: Profile): Profile {
  const { display_name, first_name, last_name, is_fictional, is_deactivated = false } = profile;
  const { avatar_url = null, cover_image_url = null, user_timezone = null } = profile;
  const names = { display_name, first_name, last_name };
  return { ...names, avatar_url, cover_image_url, user_timezone, is_fictional, is_deactivated };
}

export function accountOf(user: User): Account {
  return {
    id: user._id,
    email: user.email,
    is_instance_admin: user.is_instance_admin,
    is_email_verified: user.is_email_verified === true,
    is_password_autoset: !user.password_hash,
    has_second_factor: Boolean(user.second_factor),
    ...profileOf(user),
  };
}

export function readUser({ database }: Services, userId: string): Promise<User> {
  return database.model(userStore).findById(userId).lean().orFail();
}

export function findUser(
  { database }: Pick<Services, 'database'>,
  email: string,
): Promise<User | null> {
  return database.collection(userStore).findOne({ email });
}

export async function readAccount(services: Services, userId: string): Promise<Account> {
  return accountOf(await readUser(services, userId));
}

export async function isSetUp({ database }: Services): Promise<boolean> {
  return (await database.model(userStore).exists({ is_founder: true })) !== null;
}

/** Where others can reach the server, the first account needs the token that is printed at start. */
export function setupTokenOf({ settings, secret }: Services): string | undefined {
  return isLoopback(settings.HOST) ? undefined : secret.derive('set-up').slice(0, 32);
}

export function isOfJoiningDomain({ JOIN_DOMAINS = '' }: Config, email: string): boolean {
  return JOIN_DOMAINS.split(/ *, */).some((domain) => email.endsWith(`@${domain}`));
}

/** Anyone can type an invited address, so it counts only if verified, or with its link's token. */
export async function maySignUp(services: Services, given: NewAccount): Promise<boolean> {
  const { email, is_email_verified, invitation_token = '' } = given;
  const config = await configOf(services);
  if (config.SIGN_UP !== 'invite' || !(await isSetUp(services))) return true;
  const invitations = await services.tables.findEverywhere(Invitation, { email });
  if (is_email_verified) return invitations.length > 0 || isOfJoiningDomain(config, email);
  return invitations.some((one) => isSameToken(invitation_token, invitationToken(services, one)));
}

/** The first account that is not fictional becomes the instance's admin. */
export async function createAccount(services: Services, given: NewAccount): Promise<User> {
  const { id = newId(), password, setup_token = '', invitation_token: _token, ...own } = given;
  const { email, is_fictional } = own;
  const isFirst = !is_fictional && !(await isSetUp(services));
  const expected = setupTokenOf(services);
  if (isFirst && expected && !isSameToken(setup_token, expected)) {
    throw authRefusal('INSTANCE_NOT_CONFIGURED');
  }
  if (!is_fictional && !(await maySignUp(services, given))) throw authRefusal('SIGNUP_DISABLED');

  try {
    const user = await services.database.model(userStore).create({
      ...own,
      ...(isFirst && { is_founder: true, is_instance_admin: true }),
      _id: id,
      display_name: own.display_name || email.split('@')[0],
      password_hash: password ? await hashPassword(password) : '',
    });
    return user.toObject();
  } catch (error) {
    if (!isDuplicateKey(error)) throw error;
    if (isFirst && !(await findUser(services, email))) return createAccount(services, given);
    throw authRefusal('USER_ALREADY_EXISTS');
  }
}
