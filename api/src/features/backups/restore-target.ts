import { randomToken, Secret } from '../../core/config/secret';
import type { Settings } from '../../core/config/settings';
import { messageOf, StartError } from '../../core/config/start-error';
import type { Database } from '../../core/database/database';
import { hasEmbedded, withEmbedded } from '../../core/database/embedded/for-commands';
import { Lease, LEASE_SECONDS } from '../../core/database/lease';
import { formatStore } from '../../core/database/migrations';
import {
  ANY_SERVER,
  demandWholeDatabase,
  demandWholeFolder,
  RESTORE_MARK,
} from '../../core/database/occupancy';
import { openFileStore } from '../../core/files/disk-file-store';
import { failureStore } from '../../core/jobs/job-failures';
import { collectionsOf, PASSING_COLLECTIONS } from './snapshot';
import { BACKUP_LEASE } from './take-backup';

type Tell = (sentence: string) => void;

/** What a server writes that nobody has used. */
const HOUSEKEEPING = [...PASSING_COLLECTIONS, formatStore.name, failureStore.name];

function notEmpty(finding: string): StartError {
  return new StartError(
    `${finding}, so nothing was restored. Restore to an empty place, or add --force to replace all that is there.`,
  );
}

async function holdsData(database: Database): Promise<boolean> {
  for (const name of await collectionsOf(database)) {
    if (!HOUSEKEEPING.includes(name) && (await database.db.collection(name).findOne())) return true;
  }
  return false;
}

/** `outside` is the database at `MONGODB_URI`, if that is set. */
export async function demandEmptyTarget(
  settings: Settings,
  outside: Database | undefined,
  tell: Tell,
): Promise<void> {
  const { DATA_DIR } = settings;
  await demandWholeFolder(DATA_DIR);
  if (outside) await demandWholeDatabase(outside);
  if (outside && (await holdsData(outside))) throw notEmpty('The database at MONGODB_URI has data');
  for await (const _key of openFileStore(settings).keys()) {
    throw notEmpty('The file storage has uploads');
  }
  if (!(await hasEmbedded(DATA_DIR))) return;
  if (outside) throw notEmpty(`${DATA_DIR} has an embedded database, whose secret would be lost`);
  // Its password is set anew at each start, so looking needs no secret and makes none.
  const isUsed = await withEmbedded(settings, new Secret(randomToken()), tell, holdsData).catch(
    (error: unknown) => {
      throw notEmpty(`${DATA_DIR} has a database that cannot be read (${messageOf(error)})`);
    },
  );
  if (isUsed) throw notEmpty(`${DATA_DIR} has a Slipway’s data`);
}

/** Marks a database that others can reach, unless a server is using it. Backups wait for the lease. */
export async function claimDatabase(database: Database, tell: Tell): Promise<Lease> {
  const demandNoServer = async (): Promise<void> => {
    if (!(await Lease.isHeld(database, ANY_SERVER))) return;
    throw new StartError(
      `A Slipway server is using the database at MONGODB_URI, so nothing was restored. Stop every server first; one that was killed counts for ${LEASE_SECONDS} seconds more.`,
    );
  };
  await demandNoServer();
  const onWait = (): void => tell('Waiting for another backup or restore to end.');
  const lease = await Lease.take(database, BACKUP_LEASE, { onWait });
  const format = database.collection(formatStore);
  const mark = { _id: RESTORE_MARK };
  let isNewMark = false;
  try {
    const marking = await format.updateOne(mark, { $set: { version: 0 } }, { upsert: true });
    isNewMark = marking.upsertedCount > 0;
    await demandNoServer();
    return lease;
  } catch (error) {
    if (isNewMark) await format.deleteOne(mark);
    await lease.release();
    throw error;
  }
}
