import {
  Signal,
  type ClientEvents,
  type ErrorBody,
  type ServerEvents,
} from '@slipway/shared-types';
import { io, type Socket } from 'socket.io-client';
import { basePath } from './address';
import { signInExpired } from './http';

export type FeedSocket = Socket<ServerEvents, ClientEvents>;

const RETRY_DELAY = 1000;

/** A feed has its connection back. The server may be another than before. */
export const feedReopened = new Signal();

/**
 * A socket that keeps trying until `signal` aborts. It starts by polling and upgrades to a
 * WebSocket where one gets through, so a proxy that blocks them only makes it slower.
 */
export function createFeedSocket(slug: string, signal: AbortSignal): FeedSocket {
  const socket: FeedSocket = io(location.origin, {
    path: `${basePath}/socket.io`,
    query: { workspace: slug },
    autoConnect: false,
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 4000,
  });

  // Socket.IO retries by itself after a lost connection, but not after the server has said no.
  function retryIfGivenUp(): void {
    if (socket.active) return;
    setTimeout(() => signal.aborted || socket.connect(), RETRY_DELAY);
  }
  socket.once('connect', () => socket.on('connect', () => feedReopened.emit()));
  socket.on('disconnect', retryIfGivenUp);
  socket.on('connect_error', (error: Error & { data?: ErrorBody }) => {
    if (error.data?.code === 'unauthenticated') signInExpired.emit();
    retryIfGivenUp();
  });

  // A dead connection is otherwise noticed only when a ping goes unanswered.
  window.addEventListener('offline', () => socket.io.engine?.close(), { signal });
  // Only hurries a socket that is trying already: before that, nobody listens to it.
  const retryNow = (): unknown =>
    socket.active && !socket.connected && socket.disconnect().connect();
  window.addEventListener('online', retryNow, { signal });
  signal.addEventListener('abort', () => socket.disconnect());
  return socket;
}
