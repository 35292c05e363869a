import { MessageType } from '@hocuspocus/server';
import * as decoding from 'lib0/decoding';
import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync';
import * as Y from 'yjs';
import { additionOf, type Addition } from './update-check';

export interface IncomingUpdate extends Addition {
  update: Uint8Array;
  /** Part of the opening handshake, where a client often sends nothing new. */
  isHandshake: boolean;
}

const HARMLESS = new Set<number>([
  MessageType.Auth,
  MessageType.QueryAwareness,
  MessageType.Stateless,
  MessageType.CLOSE,
]);

const LARGEST_AWARENESS = 16 * 1024;

function checkAwareness(update: Uint8Array): void {
  if (update.length > LARGEST_AWARENESS) throw new Error('The awareness update is too large.');
  const decoder = decoding.createDecoder(update);
  for (let left = decoding.readVarUint(decoder); left > 0; left -= 1) {
    decoding.readVarUint(decoder);
    decoding.readVarUint(decoder);
    JSON.parse(decoding.readVarString(decoder));
  }
}

/** The Yjs update in a client's message, if it has one. Throws if it is malformed or not allowed. */
export function readIncomingUpdate(message: Uint8Array, doc: Y.Doc): IncomingUpdate | undefined {
  const decoder = decoding.createDecoder(message);
  decoding.readVarString(decoder);
  const type = decoding.readVarUint(decoder);
  if (HARMLESS.has(type)) return undefined;
  if (type === MessageType.Awareness)
    return void checkAwareness(decoding.readVarUint8Array(decoder));
  if (type !== MessageType.Sync && type !== MessageType.SyncReply) {
    throw new Error(`Clients may not send messages of type ${type}.`);
  }

  const step = decoding.readVarUint(decoder);
  const payload = decoding.readVarUint8Array(decoder);
  if (step === messageYjsSyncStep1) return void Y.decodeStateVector(payload);
  if (step !== messageYjsSyncStep2 && step !== messageYjsUpdate) {
    throw new Error(`There is no sync step ${step}.`);
  }
  return {
    update: payload,
    isHandshake: step === messageYjsSyncStep2,
    ...additionOf(payload, doc),
  };
}
