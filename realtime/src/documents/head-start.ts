import { setTimeout as pause } from 'node:timers/promises';
import { MessageType } from '@hocuspocus/server';
import { applyFirstUpdate } from '@slipway/shared-types/editor/first-update';
import * as encoding from 'lib0/encoding';
import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync';
import * as Y from 'yjs';

/** How long a slow reader may keep a document from loading. */
const FLUSH_PATIENCE_MS = 20;
const NOTHING_YET = Uint8Array.of(0);
const LONGEST_REQUEST = 100;
const MOST_REQUESTS = 100;

export interface Transport {
  on(event: 'message', listener: (message: Uint8Array) => void): unknown;
  send(message: Uint8Array, done: () => void): void;
}

function syncMessage(name: string, step: number, payload: Uint8Array): Uint8Array {
  return encoding.encode((encoder) => {
    encoding.writeVarString(encoder, name);
    encoding.writeVarUint(encoder, MessageType.Sync);
    encoding.writeVarUint(encoder, step);
    encoding.writeVarUint8Array(encoder, payload);
  });
}

function keyOf(message: Uint8Array): string {
  return message.length > LONGEST_REQUEST ? '' : message.join();
}

function keyOfRequest(name: string): string {
  return keyOf(syncMessage(name, messageYjsSyncStep1, NOTHING_YET));
}

/**
 * Hocuspocus decodes a document, and encodes it again, before its first reader gets a byte. A reader
 * who has no copy is sent the stored bytes instead, and reads them while the server does.
 */
export class HeadStart {
  private readonly heard = new Set<string>();
  /** For each request that has been answered, the one that asks only for what came later. */
  private readonly rests = new Map<string, Uint8Array>();

  constructor(private readonly transport: Transport) {
    const hear = (message: Uint8Array): void => {
      if (this.heard.size < MOST_REQUESTS) this.heard.add(keyOf(message));
    };
    transport.on('message', hear);
  }

  /** Fills a document from what is stored of it. */
  async load(document: Y.Doc, name: string, stored: readonly Uint8Array[]): Promise<void> {
    const request = keyOfRequest(name);
    const isAsked = request !== '' && this.heard.delete(request);
    if (isAsked) {
      const sending = stored.map((update, index) => {
        const step = index === stored.length - 1 ? messageYjsSyncStep2 : messageYjsUpdate;
        const message = syncMessage(name, step, update);
        return new Promise<void>((resolve) => this.transport.send(message, () => resolve()));
      });
      await Promise.race([Promise.all(sending), pause(FLUSH_PATIENCE_MS)]);
    }
    const [base, ...later] = stored;
    if (base) applyFirstUpdate(document, base);
    document.transact(() => later.forEach((update) => Y.applyUpdate(document, update)));
    if (!isAsked) return;
    this.rests.set(request, syncMessage(name, messageYjsSyncStep1, Y.encodeStateVector(document)));
  }

  /** What to handle in the place of a request that has been answered. */
  restOf(message: Uint8Array): Uint8Array | undefined {
    if (this.rests.size === 0) return undefined;
    const rest = this.rests.get(keyOf(message));
    this.rests.delete(keyOf(message));
    return rest;
  }
}
