import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { notFound } from '@slipway/shared-types';
import { Binary, ObjectId } from 'mongodb';
import * as Y from 'yjs';
import { isDuplicateKey, type Database } from '../database/database';
import {
  recordStore,
  stateStore,
  updateStore,
  type DocumentState,
  type DocumentUpdate,
} from './document-stores';
import { documentFromHtml } from './html-conversion';

/** Each chunk is a trip to another thread. */
const UNZIP_CHUNK = 256 * 1024;

export interface StoredDocument {
  doc: Y.Doc;
  revision: number;
  /** The updates that `doc` holds beyond the stored state. */
  updates: DocumentUpdate[];
}

async function pack(doc: Y.Doc): Promise<Binary> {
  return new Binary(await promisify(gzip)(Y.encodeStateAsUpdate(doc)));
}

/** A document on disk: a state, and the updates appended since. */
export class DocumentStorage {
  private queued: DocumentUpdate[] = [];
  private nextWrite: Promise<unknown> | undefined;
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly demandRoom: () => Promise<void>,
  ) {}

  /** Updates that arrive while one write is under way share the next. */
  async append(name: string, update: Uint8Array, userId: string): Promise<void> {
    this.queued.push({ _id: new ObjectId(), name, update: new Binary(update), user_id: userId });
    if (!this.nextWrite) {
      this.nextWrite = Promise.allSettled([this.lastWrite]).then(async () => {
        const updates = this.queued;
        this.queued = [];
        this.nextWrite = undefined;
        await this.demandRoom();
        return this.database.collection(updateStore).insertMany(updates);
      });
      this.lastWrite = this.nextWrite;
    }
    await this.nextWrite;
  }

  /** `parts` are the state and then each update, not decoded. */
  async read(name: string): Promise<Omit<StoredDocument, 'doc'> & { parts: Uint8Array[] }> {
    // Updates first: one that is folded in between the two reads is then in the state.
    const updates = await this.database.collection(updateStore).find({ name }).toArray();
    const { state, revision } = await this.stateOf(name);
    const base = await promisify(gunzip)(state.value(), { chunkSize: UNZIP_CHUNK });
    return { parts: [base, ...updates.map(({ update }) => update.value())], revision, updates };
  }

  async load(name: string): Promise<StoredDocument> {
    const { parts, revision, updates } = await this.read(name);
    const doc = new Y.Doc();
    doc.transact(() => parts.forEach((part) => Y.applyUpdate(doc, part)));
    return { doc, revision, updates };
  }

  /** Makes a loaded document the stored state. False if someone else has done so since the load. */
  async fold(name: string, { doc, revision, updates }: StoredDocument): Promise<boolean> {
    const next = { state: await pack(doc), revision: revision + 1 };
    const swap = await this.database
      .collection(stateStore)
      .updateOne({ _id: name, revision }, { $set: next });
    if (swap.matchedCount === 0) return false;
    const $in = updates.map((update) => update._id);
    await this.database.collection(updateStore).deleteMany({ _id: { $in } });
    return true;
  }

  unsavedAmong(names?: string[]): Promise<string[]> {
    return this.database
      .collection(updateStore)
      .distinct('name', names ? { name: { $in: names } } : {});
  }

  async dropUpdates(name: string): Promise<void> {
    await this.database.collection(updateStore).deleteMany({ name });
  }

  /** Two conversions of one HTML text would merge into doubled text, so only the first is kept. */
  private async stateOf(name: string): Promise<DocumentState> {
    const states = this.database.collection(stateStore);
    const stored = await states.findOne({ _id: name });
    if (stored) return stored;
    const record = await this.database.collection(recordStore).findOne({ _id: name });
    if (!record) throw notFound('Document');
    const first = { _id: name, state: await pack(documentFromHtml(record.html)), revision: 0 };
    try {
      await states.insertOne(first);
      return first;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      return this.stateOf(name);
    }
  }
}
