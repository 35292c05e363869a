import type { Caller } from '../caller';

export interface DocumentAccess {
  can_edit: boolean;
  /** The id of a further row that has a say in this. See `DocumentServer.followRow`. */
  depends_on?: string;
}

/** All that the document server needs from the rest of the server. */
export interface DocumentSource {
  /** Throws a refusal unless the caller may read the document, and any epoch is the present one. */
  authorize(caller: Caller, name: string, epoch?: string): Promise<DocumentAccess>;
  /** Everything that is stored of the document, as Yjs updates. There is at least one. */
  load(name: string): Promise<Uint8Array[]>;
  /** Resolves once the update would survive a crash. */
  append(name: string, update: Uint8Array, userId: string): Promise<void>;
}
