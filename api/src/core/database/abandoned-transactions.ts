import type { UUID } from 'mongodb';
import type { Database } from './database';

/** Between two commands of a transaction, a running server needs milliseconds. */
const ABANDONED_AFTER_MS = 2000;

/**
 * A server that dies in a transaction holds what it has written until MongoDB gives up on it, over
 * a minute later. One that was only slow finds its transaction aborted, and runs it again.
 */
export async function endAbandonedTransactions({ client }: Database): Promise<void> {
  const admin = client.db('admin');
  const $match = {
    appName: client.options.appName,
    active: false,
    'transaction.timeInactiveMicros': { $gt: ABANDONED_AFTER_MS * 1000 },
  };
  const abandoned = await admin
    .aggregate<{ lsid: { id: UUID } }>([{ $currentOp: { idleSessions: true } }, { $match }], {
      readConcern: { level: 'local' },
    })
    .toArray();
  // With an empty list, the command would end all of this user's sessions.
  if (abandoned.length === 0) return;
  await admin.command({ killSessions: abandoned.map(({ lsid }) => ({ id: lsid.id })) });
}
