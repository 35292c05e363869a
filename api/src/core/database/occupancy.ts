import { join } from 'node:path';
import { newId } from '@slipway/shared-types';
import { readIfPresent } from '../config/durable-file';
import { StartError } from '../config/start-error';
import type { Database } from './database';
import { Lease, leaseStore } from './lease';
import { formatStore } from './migrations';

/** The name of a file in the data folder and of a document, both there while a restore is unfinished. */
export const RESTORE_MARK = 'unfinished-restore';
export const ANY_SERVER = /^server /;

const UNFINISHED =
  'A restore has begun here and not finished, so the data is not whole. Unless it is still running, run “slipway restore --force FILE” again.';

export async function demandWholeFolder(dataDir: string): Promise<void> {
  const mark = await readIfPresent(join(dataDir, RESTORE_MARK));
  if (mark !== undefined) throw new StartError(UNFINISHED);
}

export async function demandWholeDatabase(database: Database): Promise<void> {
  const mark = await database.collection(formatStore).findOne({ _id: RESTORE_MARK });
  if (mark) throw new StartError(UNFINISHED);
}

/** Lets a restore on another machine see that a server is using the database. */
export async function announceServer(database: Database): Promise<Lease> {
  const leftByCrashes = { _id: ANY_SERVER, held_until: { $lt: Date.now() - 24 * 3600_000 } };
  await database.collection(leaseStore).deleteMany(leftByCrashes);
  return Lease.take(database, `server ${newId()}`);
}
