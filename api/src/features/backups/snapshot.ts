import type { ClientSession, FindOptions } from 'mongodb';
import { codeOf, StartError } from '../../core/config/start-error';
import type { Database } from '../../core/database/database';
import { SNAPSHOT_SECONDS } from '../../core/database/embedded/embedded-mongo';
import { leaseStore } from '../../core/database/lease';
import { storedFormat } from '../../core/database/migrations';
import { JOBS } from '../../core/jobs/job-failures';

/** They say what running processes are doing. A server finds its work again from the rows. */
export const PASSING_COLLECTIONS = [JOBS, leaseStore.name];

const SNAPSHOT_TOO_OLD = 239;
const BACKUP_SNAPSHOT_SECONDS = 4 * 3600;

export async function collectionsOf({ db }: Database): Promise<string[]> {
  const listed = await db.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
  return listed
    .map(({ name }) => name)
    .filter((name) => !name.startsWith('system.'))
    .toSorted();
}

function keepHistory({ client }: Database, seconds: number): Promise<unknown> {
  return client
    .db('admin')
    .command({ setParameter: 1, minSnapshotHistoryWindowInSeconds: seconds });
}

/** The whole database as it was at one instant. It locks nothing, so writes go on. */
export class Snapshot {
  readonly takenAt = new Date();
  format = 0;
  private readonly session: ClientSession;

  private constructor(
    private readonly database: Database,
    private readonly isEmbedded: boolean,
  ) {
    this.session = database.client.startSession({ snapshot: true });
  }

  /** The embedded MongoDB keeps next to no history unless asked. An outside one is not ours to set. */
  static async take(database: Database, isEmbedded: boolean): Promise<Snapshot> {
    if (isEmbedded) await keepHistory(database, BACKUP_SNAPSHOT_SECONDS);
    const snapshot = new Snapshot(database, isEmbedded);
    // The first read fixes the instant.
    snapshot.format = (await storedFormat(database, snapshot.atInstant())) ?? 0;
    return snapshot;
  }

  async collections(): Promise<string[]> {
    const names = await collectionsOf(this.database);
    return names.filter((name) => !PASSING_COLLECTIONS.includes(name));
  }

  /** A collection's documents as BSON, a batch at a time. */
  async *read(name: string): AsyncGenerator<Buffer> {
    const options = { ...this.atInstant(), raw: true, batchSize: 2000 };
    const cursor = this.database.db.collection(name).find<Buffer>({}, options);
    try {
      while (await cursor.hasNext()) yield Buffer.concat(cursor.readBufferedDocuments());
    } catch (error) {
      if (codeOf(error) !== SNAPSHOT_TOO_OLD) throw error;
      throw new StartError(
        'Reading the database took longer than MongoDB keeps a snapshot. Raise its parameter minSnapshotHistoryWindowInSeconds, which is 300 by default.',
      );
    } finally {
      await cursor.close();
    }
  }

  async end(): Promise<void> {
    await this.session.endSession();
    if (this.isEmbedded) await keepHistory(this.database, SNAPSHOT_SECONDS);
  }

  /** The session alone is not enough: the connection's read concern would silently win over it. */
  private atInstant(): FindOptions {
    return { session: this.session, readConcern: { level: 'snapshot' } };
  }
}
