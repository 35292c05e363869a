import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import type { WebSocket } from 'ws';
import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync';
import * as Y from 'yjs';
import { refusalFor, type ReportFault } from '../caller';
import type { VisitorSource } from '../visitor-source';

const SYNC = 0;
const AWARENESS = 1;
/** y-websocket gives up after this one, and tries again after the other. */
const GONE = 4404;
const TRY_AGAIN = 1013;
/** y-websocket drops a connection that has been silent for 30 seconds. */
const KEEP_ALIVE_MS = 15_000;
const NOBODY = Uint8Array.of(AWARENESS, 1, 0);

function syncMessage(step: number, payload: Uint8Array): Uint8Array {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, SYNC);
    encoding.writeVarUint(encoder, step);
    encoding.writeVarUint8Array(encoder, payload);
  });
}

function requestIn(message: Uint8Array): Uint8Array | undefined {
  const decoder = decoding.createDecoder(message);
  const isRequest =
    decoding.readVarUint(decoder) === SYNC && decoding.readVarUint(decoder) === messageYjsSyncStep1;
  return isRequest ? decoding.readVarUint8Array(decoder) : undefined;
}

/**
 * The document is built afresh after a restart. This update deletes whatever a visitor holds that
 * is not from it, which would otherwise double the text.
 */
function deletionOfForeignText(doc: Y.Doc, stateVector: Uint8Array): Uint8Array {
  const foreign = [...Y.decodeStateVector(stateVector)].filter(
    ([client, clock]) => clock > 0 && !doc.store.clients.has(client),
  );
  return encoding.encode((encoder) => {
    const ranges = foreign.flatMap(([client, clock]) => [client, 1, 0, clock]);
    for (const number of [0, foreign.length, ...ranges]) encoding.writeVarUint(encoder, number);
  });
}

/** Serves a published page to a stock y-websocket client. Its edits and presence are passed over. */
export function servePublishedText(
  socket: WebSocket,
  anchor: string,
  source: VisitorSource,
  report: ReportFault,
): void {
  const watching = source.watchText(anchor, { cutOff: () => socket.close(GONE) });
  const relay = (update: Uint8Array): void => socket.send(syncMessage(messageYjsUpdate, update));
  const keepAlive = setInterval(() => socket.send(NOBODY), KEEP_ALIVE_MS);
  const opened = watching.catch((error: unknown) => {
    socket.close(refusalFor(error, report).code === 'not_found' ? GONE : TRY_AGAIN);
  });
  let isAnswered = false;

  socket.on('message', async (message: Buffer) => {
    const doc = (await opened)?.doc;
    if (!doc || isAnswered || socket.readyState !== socket.OPEN) return;
    try {
      const stateVector = requestIn(message);
      if (!stateVector) return;
      relay(deletionOfForeignText(doc, stateVector));
      socket.send(syncMessage(messageYjsSyncStep2, Y.encodeStateAsUpdate(doc, stateVector)));
    } catch {
      return socket.close(4400, 'The server could not read this message.');
    }
    isAnswered = true;
    doc.on('update', relay);
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', async () => {
    clearInterval(keepAlive);
    const watch = await opened;
    watch?.doc.off('update', relay);
    watch?.leave();
  });
}
