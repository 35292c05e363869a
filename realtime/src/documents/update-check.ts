import { invalidField, LIMITS, Refusal } from '@slipway/shared-types';
import * as Y from 'yjs';
import { nestsTooDeep, TOO_DEEP } from './update-depth';

export const TOO_LARGE = `A document can be at most ${LIMITS.documentBytes / 2 ** 20} MB.`;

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

/** Whether an update does more than delete. Throws if it is malformed, and a refusal past a limit. */
export function addsContent(update: Uint8Array, doc: Y.Doc): boolean {
  if (update.length > LIMITS.documentBytes) throw new Refusal('too_large', TOO_LARGE);
  const { structs } = Y.decodeUpdate(update);
  if (!structs.every(canBeApplied)) throw new Error('The update contradicts itself.');
  if (nestsTooDeep(structs, doc)) throw new Refusal('too_large', TOO_DEEP);
  return structs.length > 0;
}

/** For an update that does not come by the socket. */
export function demandAcceptableUpdate(update: Uint8Array, doc: Y.Doc): void {
  let adds: boolean;
  try {
    adds = addsContent(update, doc);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw invalidField('description_binary', 'This is not a Yjs update, or it is damaged.');
  }
  if (adds && Y.encodeStateAsUpdate(doc).length + update.length > LIMITS.documentBytes) {
    throw new Refusal('too_large', TOO_LARGE);
  }
}
