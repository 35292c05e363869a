import { fields } from '@slipway/shared-types';
import { auditStore } from '../core/audit/audit-store';
import { userStore } from '../core/auth/account-stores';
import { dropCredentials } from '../core/auth/credentials';
import { randomToken } from '../core/config/secret';
import { readSettings } from '../core/config/settings';
import { StartError } from '../core/config/start-error';
import type { Database } from '../core/database/database';
import { findUser } from '../features/auth/accounts';
import { hashPassword } from '../features/auth/passwords';
import { withDatabase } from './with-database';

const PASSWORD_LENGTH = 24;

async function reset(database: Database, email: string): Promise<string[]> {
  const user = await findUser({ database }, email);
  if (!user) throw new StartError(`No account has the address ${email}.`);
  const password = randomToken().slice(0, PASSWORD_LENGTH);
  await database
    .collection(userStore)
    .updateOne(
      { _id: user._id },
      { $set: { password_hash: await hashPassword(password) }, $unset: { second_factor: true } },
    );
  await dropCredentials(database, user._id);
  await database.collection(auditStore).insertOne({
    at: new Date().toISOString(),
    kind: 'account',
    event: 'Password reset',
    detail: `${email}, from the command line`,
    actor_id: null,
    shown_in: [],
  });
  return [
    `The new password of ${email} is ${password}`,
    'Its sign-ins and API tokens have ended, and two-step sign-in is off.',
    ...(user.is_instance_admin
      ? ['It works at /god-mode/ even while passwords are switched off.']
      : []),
    ...(user.is_deactivated
      ? ['The account is deactivated. An admin must bring it back first.']
      : []),
  ];
}

/** Works while the server runs, and while it does not. */
export async function resetPassword(typed: string): Promise<void> {
  const email = fields.email.safeParse(typed).data;
  if (!email) throw new StartError(`“${typed}” is not an e-mail address.`);
  const lines = await withDatabase(readSettings(process.env), (database) => reset(database, email));
  process.stdout.write(`${lines.join('\n')}\n`);
}
