import type { LocalStorage, StorageTransaction } from '@slipway/shared-types';
import { deleteDB, openDB, type IDBPDatabase } from 'idb';

const STORE = 'records';
/** Some browsers never answer a request to open a database that is broken. */
const OPEN_PATIENCE = 4000;

function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

function open(name: string): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The browser’s storage does not answer.')), OPEN_PATIENCE);
    const opening = openDB(name, 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      // It is being deleted. Staying closed keeps a late write from bringing it back.
      blocking: () => void opening.then((database) => database.close()),
    });
    opening.then(resolve, reject);
  });
}

/** Opens on first use, so that storage which is switched off fails there and not here. */
export function indexedDbStorage(name: string): LocalStorage {
  let database: Promise<IDBPDatabase> | undefined;
  return {
    async transact(mode, work) {
      const transaction = (await (database ??= open(name))).transaction(STORE, mode);
      const { store } = transaction;
      const tx: StorageTransaction = {
        get: (key) => store.get(key),
        values: (prefix) => store.getAll(startingWith(prefix)),
        keys: async (prefix) => (await store.getAllKeys(startingWith(prefix))).map(String),
        put: async (key, value) => void (await store.put?.(value, key)),
        clear: async (prefix) => store.delete?.(startingWith(prefix)),
        delete: async (key) => store.delete?.(key),
      };
      const working = work(tx).catch((error: unknown) => {
        // Half of a write must not be committed. A failed request has aborted it already.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([working, transaction.done]);
      return result;
    },
  };
}

/** Deletes the databases whose names pass a test. Without storage there is nothing to delete. */
export async function deleteDatabases(isUnwanted: (name: string) => boolean): Promise<void> {
  try {
    const names = (await indexedDB.databases()).map((database) => database.name ?? '');
    await Promise.all(names.filter(isUnwanted).map((name) => deleteDB(name)));
  } catch (error) {
    console.warn('Local databases could not be listed.', error);
  }
}
