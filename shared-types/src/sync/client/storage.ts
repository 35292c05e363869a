export interface StorageTransaction {
  get<Value>(key: string): Promise<Value | undefined>;
  /** In key order. */
  values<Value>(prefix: string): Promise<Value[]>;
  keys(prefix: string): Promise<string[]>;
  put(key: string, value: unknown): Promise<void>;
  /** Deletes every key that starts with the prefix. */
  clear(prefix: string): Promise<void>;
  delete(key: string): Promise<void>;
}

/** A transactional key-value store that all of a user's tabs share: IndexedDB, in a browser. */
export interface LocalStorage {
  transact<Result>(
    mode: 'readonly' | 'readwrite',
    work: (tx: StorageTransaction) => Promise<Result>,
  ): Promise<Result>;
}

/** A number as a key part that sorts as the number does. */
export function sortable(number: number): string {
  return String(number).padStart(15, '0');
}
