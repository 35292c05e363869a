import { compareText, Refusal, type RowChange } from '@slipway/shared-types';
import {
  MongoClientBulkWriteError,
  MongoError,
  type AnyClientBulkWriteModel,
  type ClientSession,
  type Document,
} from 'mongodb';
import { codeOf } from '../config/start-error';
import { endAbandonedTransactions } from '../database/abandoned-transactions';
import type { Database } from '../database/database';
import { storedId, type Tables } from '../database/tables';
import type { ChangeLog } from '../log/change-log';
import type { Batch } from './batch';

type Write = AnyClientBulkWriteModel<Document>;

const DUPLICATE_KEY = 11_000;
const TOO_LARGE = new Set<unknown>([388, 10_334]);

/** The refusal for a write that the database will never take, as against one it cannot take now. */
export function refusalOfWriteError(error: unknown): Refusal | undefined {
  const [first] = error instanceof MongoClientBulkWriteError ? error.writeErrors.values() : [];
  const code = first?.code ?? codeOf(error);
  if (code === DUPLICATE_KEY) return new Refusal('conflict', 'That id or name is already in use.');
  if (TOO_LARGE.has(code)) return new Refusal('too_large', 'This change is too large to store.');
  return undefined;
}

/** Certainly not committed, and worth another try. */
export function isTransient(error: unknown): boolean {
  const cause = error instanceof MongoClientBulkWriteError ? error.cause : undefined;
  return [error, cause].some(
    (one) => one instanceof MongoError && one.hasErrorLabel('TransientTransactionError'),
  );
}

/** Writes a batch's rows, log entries and counter: one command, in one transaction. */
export class BatchStorage {
  constructor(
    private readonly database: Database,
    private readonly tables: Tables,
    private readonly log: ChangeLog,
  ) {}

  async store(batch: Batch, changes: readonly RowChange[]): Promise<void> {
    const { counter, now } = batch;
    const plain = batch.plainWrites
      .map(({ store, write }) => ({ namespace: this.database.namespaceOf(store), ...write }))
      // MongoDB takes neighbouring inserts into one collection together.
      .toSorted((a, b) => compareText(a.namespace, b.namespace));
    const writes = [
      this.log.advancing(counter, batch.seq),
      ...changes.map((change) => this.writeOf(counter._id, change, now)),
      ...batch.entries.map((entry) => this.log.appending(counter._id, entry, now)),
      ...plain,
    ] as Write[];

    const session = this.database.client.startSession();
    try {
      session.startTransaction();
      await this.database.client.bulkWrite(writes, { session, ignoreUndefined: true });
      await this.commit(session);
    } finally {
      await session.endSession();
    }
  }

  clearTheWay(): Promise<void> {
    return endAbandonedTransactions(this.database);
  }

  /** A commit that went unanswered may have happened, so it is asked for again, never run again. */
  private async commit(session: ClientSession, tries = 3): Promise<void> {
    try {
      await session.commitTransaction();
    } catch (error) {
      const isUnknown =
        error instanceof MongoError && error.hasErrorLabel('UnknownTransactionCommitResult');
      if (!isUnknown || tries === 1) throw error;
      await this.commit(session, tries - 1);
    }
  }

  private writeOf(
    workspaceId: string,
    { entity, id, before, after }: RowChange,
    now: string,
  ): Write {
    const table = this.tables.of(entity);
    const namespace = this.database.namespaceOf(table.store);
    const filter: Document = { _id: storedId(workspaceId, id) };
    if (!after) return { namespace, name: 'deleteOne', filter };
    // On Node 20, spreading a whole row after other fields takes twenty times as long.
    const document = Object.assign({}, filter, after, { derived: table.derive?.(after, now) });
    return before
      ? { namespace, name: 'replaceOne', filter, replacement: document }
      : { namespace, name: 'insertOne', document };
  }
}
