import { newId, Signal, type LogEntry, type LogHead } from '@slipway/shared-types';
import type { AnyClientBulkWriteModel } from 'mongodb';
import { defineStore, type Database } from '../database/database';

export interface Counter extends LogHead {
  _id: string;
  /** Goes up with every commit, logged or not, so a writer can tell that what it has read still holds. */
  version: number;
}

export interface DatedEntry extends LogEntry {
  /** When it was committed. */
  at: string;
}

interface StoredEntry extends DatedEntry {
  _id: string;
  workspace_id: string;
  /** The entry gave an existing row other audiences, or removed it. */
  is_move?: true;
}

export const counterStore = defineStore<Counter>('counters', { _id: String });

export const logStore = defineStore<StoredEntry>('change_log', { _id: String }, [
  { workspace_id: 1, seq: 1 },
  { partialFilterExpression: { is_move: true } },
]);

/** How far one consumer has come in one workspace's log. */
export interface Cursor {
  _id: string;
  workspace_id: string;
  consumer: string;
  seq: number;
  /** The server that is at work on it, and until when nobody else may be. */
  holder: string;
  held_until: number;
}

export const cursorStore = defineStore<Cursor>('log_cursors', { _id: String });

const DATED_FIELDS = { _id: 0, workspace_id: 0, is_move: 0 };
const ENTRY_FIELDS = { ...DATED_FIELDS, at: 0 };

/** Sorts as the log does, so the primary key is the only index that most entries need. */
function entryId(workspaceId: string, seq: number): string {
  return `${workspaceId}:${String(seq).padStart(16, '0')}`;
}

/** Each workspace's ordered record of changed rows, and the counter that orders it. */
export class ChangeLog {
  readonly cursorOpened = new Signal<Pick<Cursor, 'workspace_id' | 'consumer'>>();

  constructor(private readonly database: Database) {}

  /** A workspace that has never been written stands at the start of a new epoch. */
  async counterOf(workspaceId: string): Promise<Counter> {
    const stored = await this.database.collection(counterStore).findOne({ _id: workspaceId });
    return stored ?? { _id: workspaceId, version: 0, seq: 0, floor: 0, epoch: newId() };
  }

  counters(): Promise<Counter[]> {
    return this.database.collection(counterStore).find().toArray();
  }

  read(workspaceId: string, after: number, upTo: number): Promise<LogEntry[]> {
    return this.readRange(workspaceId, after, upTo, ENTRY_FIELDS);
  }

  readDated(workspaceId: string, after: number, upTo: number): Promise<DatedEntry[]> {
    return this.readRange(workspaceId, after, upTo, DATED_FIELDS);
  }

  private readRange<Entry extends LogEntry>(
    workspaceId: string,
    after: number,
    upTo: number,
    projection: object,
  ): Promise<Entry[]> {
    const _id = { $gt: entryId(workspaceId, after), $lte: entryId(workspaceId, upTo) };
    return this.database
      .collection(logStore)
      .find<Entry>({ _id }, { projection, sort: { _id: 1 }, batchSize: 1000 })
      .toArray();
  }

  readMoves(workspaceId: string, after: number): Promise<LogEntry[]> {
    return this.database
      .collection(logStore)
      .find<LogEntry>(
        { workspace_id: workspaceId, seq: { $gt: after }, is_move: true },
        { projection: ENTRY_FIELDS, sort: { seq: 1 } },
      )
      .toArray();
  }

  /** Fails with a duplicate key if anyone else has committed since `counter` was read. */
  advancing(counter: Counter, seq: number): AnyClientBulkWriteModel<Counter> {
    const { _id, version, epoch } = counter;
    return {
      namespace: this.database.namespaceOf(counterStore),
      name: 'updateOne',
      filter: { _id, version },
      update: { $set: { seq, version: version + 1 }, $setOnInsert: { epoch, floor: 0 } },
      upsert: true,
    };
  }

  appending(
    workspaceId: string,
    entry: LogEntry,
    at: string,
  ): AnyClientBulkWriteModel<StoredEntry> {
    const _id = entryId(workspaceId, entry.seq);
    const document: StoredEntry = Object.assign({ _id, workspace_id: workspaceId, at }, entry);
    if (entry.previous && entry.before.join() !== entry.after.join()) document.is_move = true;
    return { namespace: this.database.namespaceOf(logStore), name: 'insertOne', document };
  }

  /**
   * Drops the entries from before an instant that every consumer has had. The floor moves first, so
   * no reader is promised them.
   */
  async dropBefore(workspaceId: string, instant: string): Promise<void> {
    const log = this.database.collection(logStore);
    const { seq } = await this.counterOf(workspaceId);
    const upTo = (last: number): { $gt: string; $lte: string } => ({
      $gt: entryId(workspaceId, 0),
      $lte: entryId(workspaceId, last),
    });
    const kept = await log.findOne({ _id: upTo(seq), at: { $gte: instant } }, { sort: { _id: 1 } });
    const cursors = await this.database
      .collection(cursorStore)
      .find({ workspace_id: workspaceId })
      .toArray();
    const floor = Math.min(kept ? kept.seq - 1 : seq, ...cursors.map((cursor) => cursor.seq));
    await this.database
      .collection(counterStore)
      .updateOne({ _id: workspaceId }, { $max: { floor } });
    await log.deleteMany({ _id: upTo(floor) });
  }
}
