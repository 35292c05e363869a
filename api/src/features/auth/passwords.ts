import { hash, verify } from '@node-rs/argon2';
import { LEAST_PASSWORD_LENGTH } from '@slipway/shared-types';
import { z } from 'zod';
import { userStore, type User } from '../../core/auth/account-stores';
import { randomToken } from '../../core/config/secret';
import type { PublicScope } from '../../core/http/scopes';

const LONGEST_PASSWORD = 1024;

/** A missing one is refused by the handler, so that the refusal can carry its number. */
export const passwordField = z.string().max(LONGEST_PASSWORD).default('');

let unmatchableHash: Promise<string> | undefined;

export function isLongEnough(password: string): boolean {
  return [...password].length >= LEAST_PASSWORD_LENGTH;
}

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Counts a guess, by its address and by the account, so that changing addresses does not help. */
export async function guess<Found>(
  { services: { limits }, ctx }: PublicScope,
  subject: string,
  check: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  await limits.spend('password', `${ctx.ip} ${subject}`);
  await limits.spend('account', subject);
  const found = await check();
  if (!found) return undefined;
  await limits.reset('password', `${ctx.ip} ${subject}`);
  await limits.reset('account', subject);
  return found;
}

/** An unknown address takes as long as a wrong password. */
export function userByPassword(
  scope: PublicScope,
  email: string,
  password: string,
): Promise<User | undefined> {
  return guess(scope, email, async () => {
    const user = await scope.services.database.collection(userStore).findOne({ email });
    const stored = user?.password_hash || (await (unmatchableHash ??= hash(randomToken())));
    return (await verify(stored, password.normalize('NFKC'))) && user ? user : undefined;
  });
}
