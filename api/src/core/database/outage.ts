import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { MongoNetworkError, MongoServerError, MongoSystemError } from 'mongodb';
import { codeOf } from '../config/start-error';

/** MongoDB is shutting down, starting, electing or out of room. */
const NOT_READY = new Set<unknown>([91, 134, 189, 10_107, 11_600, 11_602, 13_435, 13_436, 14_031]);

export function isOutage(error: unknown): boolean {
  if (error instanceof MongoServerError) return NOT_READY.has(error.code);
  const isSelection = error instanceof Error && error.name.endsWith('ServerSelectionError');
  return isSelection || error instanceof MongoNetworkError || error instanceof MongoSystemError;
}

const { Connection } = createRequire(import.meta.url)('mongodb/lib/cmap/connection') as {
  Connection: new (
    socket: Socket,
    options: unknown,
  ) => { writeCommand(...given: unknown[]): Promise<void> };
};

/**
 * A command that the driver (7.9) writes to a socket that is just closing waits for “drain” for
 * ever, and its workspace's writes wait behind it. Woken, it finds the socket closed and fails.
 */
class WakingConnection extends Connection {
  constructor(socket: Socket, options: unknown) {
    super(socket, options);
    socket.once('close', () => socket.emit('drain'));
  }

  /** If the socket fails instead, the driver would hand on the system's error, and not retry. */
  override writeCommand(...given: unknown[]): Promise<void> {
    return super.writeCommand(...given).catch((error: unknown) => {
      const isFromSocket = error instanceof Error && typeof codeOf(error) === 'string';
      throw isFromSocket ? new MongoNetworkError(error.message, { cause: error }) : error;
    });
  }
}

/** An option that the driver takes but does not declare. */
export const WAKING: object = { connectionType: WakingConnection };
