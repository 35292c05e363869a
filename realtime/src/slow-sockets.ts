import { once, type EventEmitter } from 'node:events';
import { LIMITS } from '@slipway/shared-types';
import type { Socket } from 'socket.io';
import { WebSocket } from 'ws';

/** A client with this much waiting for it is dropped. It connects again, and catches up at its own pace. */
const LARGEST_BACKLOG = 2 * LIMITS.documentBytes;

/** A class of sockets that end themselves rather than buffer without end. */
export function boundedWebSocket(onDrop: () => void): typeof WebSocket {
  return class extends WebSocket {
    override send(...given: unknown[]): void {
      if (this.readyState === this.OPEN && this.bufferedAmount > LARGEST_BACKLOG) {
        onDrop();
        this.terminate();
      }
      Reflect.apply(super.send, this, given);
    }
  } as typeof WebSocket;
}

/** What Socket.IO holds for a client until its transport has written what came before. */
export class Backlog {
  private bytes = 0;

  constructor(
    private readonly connection: Socket['conn'] & EventEmitter,
    onDrop: () => void,
  ) {
    connection.on('flush', () => (this.bytes = 0));
    connection.on('packetCreate', ({ data }: { data?: string }) => {
      if (this.bytes > LARGEST_BACKLOG) {
        onDrop();
        // Closing politely would wait behind all that is unsent.
        connection.request.socket.destroy();
        connection.close(true);
      }
      this.bytes += data?.length ?? 0;
    });
  }

  /** Resolves once nothing is held, or the client has gone. */
  async cleared(): Promise<void> {
    if (this.bytes === 0 || this.connection.readyState !== 'open') return;
    const done = new AbortController();
    await Promise.race(['flush', 'close'].map((event) => once(this.connection, event, done)));
    done.abort();
  }
}
