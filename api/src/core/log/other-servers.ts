import { setTimeout as pause } from 'node:timers/promises';
import type { ChangeStream } from 'mongodb';
import { signInStore, tokenStore } from '../auth/account-stores';
import type { Services } from '../services';
import { counterStore } from './change-log';

const RETRY_MS = 1000;

const OF_INTEREST = {
  $or: [
    { 'ns.coll': counterStore.name },
    { 'ns.coll': { $in: [signInStore.name, tokenStore.name] }, operationType: 'delete' },
  ],
};

/**
 * Hears of commits and revocations by other processes on a shared database. The change stream
 * only wakes the follower, which reads the log by its counter. Gives the way to stop.
 */
export function followOtherServers(services: Services): () => Promise<void> {
  const { database, follower, credentials, report } = services;
  let stream: ChangeStream | undefined;
  let isStopped = false;

  async function follow(): Promise<void> {
    stream = database.db.watch([{ $match: OF_INTEREST }]);
    // The stream opens at its first read. Whatever came before that is found by the check.
    let change = await stream.tryNext();
    await follower.checkAll();
    for (; ; change = await stream.next()) {
      if (!change || !('documentKey' in change)) continue;
      const id = String(change.documentKey._id);
      if (change.operationType === 'delete') credentials.forget(id);
      else if (change.operationType !== 'update') await follower.head(id);
      else await follower.reach(id, change.updateDescription.updatedFields?.seq ?? 0);
    }
  }

  async function keepFollowing(): Promise<void> {
    try {
      await follow();
    } catch (error) {
      if (isStopped) return;
      report(error);
      await stream?.close();
      await pause(RETRY_MS, undefined, { ref: false });
      if (!isStopped) keepFollowing().catch(report);
    }
  }

  keepFollowing().catch(report);
  return async () => {
    isStopped = true;
    await stream?.close();
  };
}
