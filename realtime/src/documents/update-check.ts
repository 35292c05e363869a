import { invalidField, Refusal } from '@slipway/shared-types';
import * as Y from 'yjs';
import { nestsTooDeep, TOO_DEEP } from './update-depth';
import { excessOf, sizeOf, together, type Size } from './update-size';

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

export interface Addition {
  size: Size;
  /** It does more than delete. */
  addsContent: boolean;
}

/** Throws if the update is malformed, and a refusal if it is past a limit by itself. */
export function additionOf(update: Uint8Array, doc: Y.Doc): Addition {
  const size = sizeOf(update);
  const excess = excessOf(size);
  if (excess) throw excess;
  const { structs } = Y.decodeUpdate(update);
  if (!structs.every(canBeApplied)) throw new Error('The update contradicts itself.');
  if (nestsTooDeep(structs, doc)) throw new Refusal('too_large', TOO_DEEP);
  return { size, addsContent: structs.length > 0 };
}

/** For an update that does not come by the socket. */
export function demandAcceptableUpdate(update: Uint8Array, doc: Y.Doc): void {
  let addition: Addition;
  try {
    addition = additionOf(update, doc);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw invalidField('description_binary', 'This is not a Yjs update, or it is damaged.');
  }
  const excess = excessOf(together(sizeOf(Y.encodeStateAsUpdate(doc)), addition.size));
  if (excess && addition.addsContent) throw excess;
}
