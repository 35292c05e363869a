import type { Readable } from 'node:stream';

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where uploaded bytes are kept. Keys are made of ids and slashes, never of what people type. */
export interface FileStore {
  /**
   * Stores the local file that `fill` writes at the path that it is given. Once this resolves the
   * file survives a crash; until then, and if `fill` throws, nothing is under the key.
   */
  put(key: string, fill: (path: string) => Promise<void>): Promise<void>;
  has(key: string): Promise<boolean>;
  /** Nothing if there is no such file. */
  read(key: string, range?: ByteRange): Promise<Readable | undefined>;
  remove(key: string): Promise<void>;
  /** Removes every file whose key starts with this id and a slash. */
  removeFolder(id: string): Promise<void>;
  /** Removes what a crash has left of files that were last written to before an instant. */
  dropUnfinished(before: Date): Promise<void>;
}
