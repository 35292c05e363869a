import type { Readable } from 'node:stream';

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** An owner's id, a slash and a name. */
export const FILE_KEY = /^[\w-]+\/[\w-]+$/;

/**
 * Where uploaded bytes are kept. Keys are made of ids, never of what people type, and a key stands
 * for the same bytes for good.
 */
export interface FileStore {
  /**
   * Stores the local file that `fill` writes at the path that it is given. Once this resolves the
   * file survives a crash; until then, and if `fill` throws, nothing is under the key.
   */
  put(key: string, fill: (path: string) => Promise<void>): Promise<void>;
  has(key: string): Promise<boolean>;
  /** Nothing if there is no such file. */
  read(key: string, range?: ByteRange): Promise<Readable | undefined>;
  /** Every stored file's key, in any order. */
  keys(): AsyncIterable<string>;
  remove(key: string): Promise<void>;
  /** Removes every file whose key starts with this id and a slash. */
  removeFolder(id: string): Promise<void>;
  /** Removes what a crash has left of files that were last written to before an instant. */
  dropUnfinished(before: Date): Promise<void>;
}
