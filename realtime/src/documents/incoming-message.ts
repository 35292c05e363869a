import { MessageType } from '@hocuspocus/server';
import * as decoding from 'lib0/decoding';
import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync';
import * as Y from 'yjs';

export interface IncomingUpdate {
  update: Uint8Array;
  /** Part of the opening handshake, where a client often sends nothing new. */
  isHandshake: boolean;
  addsContent: boolean;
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

/**
 * Yjs waits for what an item needs from other clients, but throws if it needs something of its own
 * client that comes later. Once stored, such an item would keep the document from loading.
 */
function canBeApplied(struct: Y.AbstractStruct): boolean {
  const { id, length } = struct;
  const needs = struct instanceof Y.Item ? [struct.origin, struct.rightOrigin, struct.parent] : [];
  const comesLater = (other: unknown): boolean =>
    other instanceof Y.ID && other.client === id.client && other.clock >= id.clock;
  return length > 0 && !needs.some(comesLater);
}

/** The Yjs update in a client's message, if it has one. Throws if it is malformed or not allowed. */
export function readIncomingUpdate(message: Uint8Array): IncomingUpdate | undefined {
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
  const { structs } = Y.decodeUpdate(payload);
  if (!structs.every(canBeApplied)) throw new Error('The update contradicts itself.');
  return {
    update: payload,
    isHandshake: step === messageYjsSyncStep2,
    addsContent: structs.length > 0,
  };
}
