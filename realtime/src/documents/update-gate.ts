import type { beforeHandleMessagePayload } from '@hocuspocus/server';
import { LIMITS, Refusal } from '@slipway/shared-types';
import * as Y from 'yjs';
import { refusalFor, type ReportFault } from '../caller';
import type { DocumentSource } from './document-source';
import { readIncomingUpdate, type IncomingUpdate } from './incoming-message';
import { TOO_LARGE } from './update-check';

/** What the client sent is refused, and sending it again would not help. */
export const REFUSED = 4400;
const TRY_AGAIN = 1013;

/**
 * Hocuspocus acknowledges from memory. This stands before it and stores each update first, so
 * that whatever is acknowledged, or shown to someone else, survives a crash (rule D1).
 */
export class UpdateGate {
  /** An upper bound on each open document's size. */
  private readonly sizes = new WeakMap<Y.Doc, number>();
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
    if (!this.fits(document, incoming)) return close(REFUSED, TOO_LARGE);

    try {
      await this.source.append(document.name, update, userId);
      return true;
    } catch (error) {
      refusalFor(error, this.report);
      return close(TRY_AGAIN, 'The change could not be stored.');
    }
  }

  private fits(document: Y.Doc, { update, addsContent }: IncomingUpdate): boolean {
    let size = (this.sizes.get(document) ?? Infinity) + update.length;
    if (size > LIMITS.documentBytes) size = Y.encodeStateAsUpdate(document).length + update.length;
    if (size > LIMITS.documentBytes && addsContent) return false;
    this.sizes.set(document, size);
    return true;
  }
}
