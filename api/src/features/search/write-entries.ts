import { MongoBulkWriteError, type AnyBulkWriteOperation, type Collection } from 'mongodb';
import { isDuplicateKey } from '../../core/database/database';
import type { SearchEntry } from './search-stores';

export interface EntryChange {
  _id: string;
  /** Without one, the row is gone. */
  entry: Omit<SearchEntry, '_id'> | undefined;
}

/** False if a write met an entry that another server has stored. */
async function written(
  entries: Collection<SearchEntry>,
  writes: AnyBulkWriteOperation<SearchEntry>[],
): Promise<boolean> {
  try {
    await entries.bulkWrite(writes, { ordered: false });
    return true;
  } catch (error) {
    const faults = error instanceof MongoBulkWriteError ? [error.writeErrors].flat() : [];
    if (faults.length === 0 || !faults.every(isDuplicateKey)) throw error;
    return false;
  }
}

/** Stores what was read when the log stood at `readAt`, except where a later reading is stored. */
export async function writeEntries(
  entries: Collection<SearchEntry>,
  changes: EntryChange[],
  readAt: number,
): Promise<void> {
  function overwriting({ _id, entry }: EntryChange): AnyBulkWriteOperation<SearchEntry> {
    const filter = { _id, read_at: { $lte: readAt } };
    return entry
      ? { replaceOne: { filter, replacement: entry, upsert: true } }
      : { deleteOne: { filter } };
  }

  // MongoDB takes inserts together, which costs it a fraction of as many upserts.
  const stored = new Set(
    await entries.distinct('_id', { _id: { $in: changes.map(({ _id }) => _id) } }),
  );
  const writes = changes.map((change) =>
    change.entry && !stored.has(change._id)
      ? { insertOne: { document: { _id: change._id, ...change.entry } } }
      : overwriting(change),
  );
  if (!(await written(entries, writes))) await written(entries, changes.map(overwriting));
}
