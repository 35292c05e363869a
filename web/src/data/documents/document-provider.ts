import { HocuspocusProvider, MessageType } from '@hocuspocus/provider';
import { applyFirstUpdate } from '@slipway/shared-types/editor/first-update';
import * as decoding from 'lib0/decoding';
import { messageYjsSyncStep1 } from 'y-protocols/sync';

/** An update that holds nothing, after its length. */
const NO_UPDATE = [2, 0, 0];

/** Hocuspocus's provider, which takes in a document's first update by `applyFirstUpdate`. */
export class DocumentProvider extends HocuspocusProvider {
  override onMessage(event: Parameters<HocuspocusProvider['onMessage']>[0]): void {
    if (this.document.store.clients.size > 0) return super.onMessage(event);
    const message = new Uint8Array(event.data as ArrayBuffer);
    const decoder = decoding.createDecoder(message);
    decoding.readVarString(decoder);
    const isSync = decoding.readVarUint(decoder) === MessageType.Sync;
    if (!isSync || decoding.readVarUint(decoder) === messageYjsSyncStep1)
      return super.onMessage(event);

    const head = message.subarray(0, decoder.pos);
    applyFirstUpdate(this.document, decoding.readVarUint8Array(decoder), this);
    // The message still ends the handshake.
    const data = Uint8Array.of(...head, ...NO_UPDATE).buffer;
    super.onMessage({ type: event.type, target: event.target, data });
  }
}
