import type { beforeHandleMessagePayload } from '@hocuspocus/server';
import { Refusal } from '@slipway/shared-types';
import * as Y from 'yjs';
import { refusalFor, type ReportFault } from '../caller';
import type { DocumentSource } from './document-source';
import { readIncomingUpdate, type IncomingUpdate } from './incoming-message';
import { excessOf, sizeOf, together, type Size } from './update-size';

/** What the client sent is refused, and sending it again would not help. */
export const REFUSED = 4400;
const TRY_AGAIN = 1013;

/**
 * Hocuspocus acknowledges from memory. This stands before it and stores each update first, so
 * that whatever is acknowledged, or shown to someone else, survives a crash (rule D1).
 */
export class UpdateGate {
  /** An upper bound on each open document's size. */
  private readonly sizes = new WeakMap<Y.Doc, Size>();
  private readonly turns = new WeakMap<object, Promise<boolean>>();

  constructor(
    private readonly source: DocumentSource,
    private readonly report: ReportFault,
  ) {}

  /** Resolves, in the order of the connection's messages, to whether this one may go on. */
  admit(message: beforeHandleMessagePayload, userId: string): Promise<boolean> {
    const earlier = this.turns.get(message.connection);
    // Storing starts at once, so that a burst of keystrokes shares one write.
    const turn = Promise.all([earlier, this.check(message, userId)]).then(
      ([wasAdmitted, isAdmitted]) => wasAdmitted !== false && isAdmitted,
    );
    this.turns.set(message.connection, turn);
    return turn;
  }

  private async check(message: beforeHandleMessagePayload, userId: string): Promise<boolean> {
    const { connection, document } = message;
    const close = (code: number, reason: string): false => {
      connection.readOnly = true;
      connection.webSocket.close(code, reason);
      return false;
    };

    let incoming: IncomingUpdate | undefined;
    try {
      incoming = readIncomingUpdate(message.update, document);
    } catch (error) {
      if (error instanceof Refusal) return close(REFUSED, error.message);
      return close(REFUSED, 'The server could not read this change.');
    }
    if (!incoming || connection.readOnly) return true;
    const { update, isHandshake } = incoming;
    if (isHandshake && Y.snapshotContainsUpdate(Y.snapshot(document), update)) return true;
    const excess = this.grow(document, incoming);
    if (excess) return close(REFUSED, excess.message);

    try {
      await this.source.append(document.name, update, userId);
      return true;
    } catch (error) {
      refusalFor(error, this.report);
      return close(TRY_AGAIN, 'The change could not be stored.');
    }
  }

  private grow(document: Y.Doc, { size: added, addsContent }: IncomingUpdate): Refusal | undefined {
    const known = this.sizes.get(document);
    let size = known && together(known, added);
    if (!size || excessOf(size)) size = together(sizeOf(Y.encodeStateAsUpdate(document)), added);
    const excess = addsContent ? excessOf(size) : undefined;
    if (!excess) this.sizes.set(document, size);
    return excess;
  }
}
