import {
  ADMIN,
  Member,
  profileSchema,
  Refusal,
  Workspace,
  type Account,
} from '@slipway/shared-types';
import type { UpdateFilter } from 'mongodb';
import { userStore, type User } from '../../core/auth/account-stores';
import { endAbandonedTransactions } from '../../core/database/abandoned-transactions';
import { AS_SYSTEM, defineServerMutation } from '../../core/pipeline/server-transaction';
import type { Services } from '../../core/services';
import { profileOf, readAccount } from '../auth/accounts';
import { membershipsOf } from '../auth/entering';

const ACTIVE_ADMIN = { is_instance_admin: true, is_deactivated: { $ne: true } };

const copyProfile = defineServerMutation({
  name: 'member.copy_profile',
  args: profileSchema,
  ...AS_SYSTEM,
  run(tx, profile) {
    const member = tx.get(Member, tx.context.actor_id);
    if (member) tx.update(Member, member, profile);
  },
});

/** Two admins who demote each other both write every admin's record, so one of them must wait. */
async function keepingAnAdmin(
  { database, report }: Services,
  _id: string,
  update: UpdateFilter<User>,
): Promise<void> {
  const users = database.collection(userStore);
  await endAbandonedTransactions(database).catch(report);
  await database.client.withSession((session) =>
    session.withTransaction(async () => {
      const had = await users.updateMany(ACTIVE_ADMIN, { $inc: { admin_checks: 1 } }, { session });
      await users.updateOne({ _id }, update, { session });
      if (had.matchedCount === 0 || (await users.findOne(ACTIVE_ADMIN, { session }))) return;
      throw new Refusal(
        'invalid',
        'This Slipway needs an admin. Make someone else an admin first.',
      );
    }),
  );
}

/** Changes an account, and the copy of its profile in each of its workspaces. */
export async function changeUser(
  services: Services,
  user_id: string,
  $set: Partial<User>,
): Promise<Account> {
  if ($set.is_deactivated || $set.is_instance_admin === false) {
    await keepingAnAdmin(services, user_id, { $set });
  } else if (Object.keys($set).length > 0) {
    await services.database.collection(userStore).updateOne({ _id: user_id }, { $set });
  }
  if ($set.is_deactivated) await services.credentials.endAll(user_id);
  const account = await readAccount(services, user_id);
  for (const { workspace_id } of await membershipsOf(services, user_id)) {
    await services.pipeline.mutate({ workspace_id, user_id }, copyProfile, profileOf(account));
  }
  return account;
}

/** Refuses if the user's going would leave other people in a workspace that nobody can manage. */
export async function demandSuccessors(services: Services, userId: string): Promise<void> {
  const { tables } = services;
  for (const { workspace_id, role } of await membershipsOf(services, userId)) {
    if (role !== ADMIN) continue;
    const members = await tables.list(Member, workspace_id, { where: { is_active: true } });
    const others = members.filter((one) => one.id !== userId && !one.is_deactivated && !one.is_bot);
    if (others.length === 0 || others.some((one) => one.role === ADMIN)) continue;
    const workspace = await tables.get(Workspace, workspace_id, workspace_id);
    const sentence = `You are the only admin of ${workspace?.name}. Make someone else its admin first.`;
    throw new Refusal('invalid', sentence);
  }
}
