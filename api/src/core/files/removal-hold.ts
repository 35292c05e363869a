import type { Database } from '../database/database';
import { Lease } from '../database/lease';
import type { FileStore } from './file-store';

/** The lease that a backup holds from its instant until it has every file that was there then. */
export const REMOVAL_HOLD = 'hold on removing files';

/** A file is removed only after its last mention is, so one check before removing it is enough. */
export function yieldingToBackups(store: FileStore, database: Database): FileStore {
  const afterHold = (remove: () => Promise<void>): Promise<void> =>
    Lease.untilFree(database, REMOVAL_HOLD).then(remove);
  return {
    put: (key, fill) => store.put(key, fill),
    has: (key) => store.has(key),
    read: (key, range) => store.read(key, range),
    keys: () => store.keys(),
    remove: (key) => afterHold(() => store.remove(key)),
    removeFolder: (id) => afterHold(() => store.removeFolder(id)),
    dropUnfinished: (before) => store.dropUnfinished(before),
  };
}
