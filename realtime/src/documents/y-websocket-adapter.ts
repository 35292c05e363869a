import { EventEmitter } from 'node:events';
import { MessageType } from '@hocuspocus/server';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import type { WebSocket } from 'ws';

const AUTH_TOKEN = 0;
const KNOWN_TO_CLIENT = new Set<number>([MessageType.Sync, MessageType.Awareness]);

/**
 * Makes a stock y-websocket client look like a Hocuspocus provider: the two protocols differ
 * only in the document name before each message, and in the opening auth message.
 */
export class YWebsocketAdapter extends EventEmitter {
  constructor(
    private readonly socket: WebSocket,
    private readonly name: string,
  ) {
    super();
    socket.on('message', (message: Buffer) => this.forward(message));
    socket.on('pong', () => this.emit('pong'));
    socket.on('close', (code, reason) => this.emit('close', code, reason));
  }

  get readyState(): number {
    return this.socket.readyState;
  }

  /** The credentials are in the request's headers, so the token is empty. */
  signIn(): void {
    this.forward(Uint8Array.of(MessageType.Auth, AUTH_TOKEN, 0));
  }

  send(message: Uint8Array, done?: (error?: Error) => void): void {
    const decoder = decoding.createDecoder(message);
    decoding.readVarString(decoder);
    if (!KNOWN_TO_CLIENT.has(decoding.peekVarUint(decoder))) return done?.();
    this.socket.send(decoding.readTailAsUint8Array(decoder), done);
  }

  ping(): void {
    this.socket.ping();
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
  }

  private forward(message: Uint8Array): void {
    const named = encoding.encode((encoder) => {
      encoding.writeVarString(encoder, this.name);
      encoding.writeUint8Array(encoder, message);
    });
    this.emit('message', named);
  }
}
