import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { Refusal } from '@slipway/shared-types';
import type { Settings } from '../config/settings';
import { codeOf, messageOf, StartError } from '../config/start-error';
import { securityHeaders } from './security-headers';

const CLOSE_PATIENCE_MS = 8000;

export interface Handlers {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

const NOT_SERVING: Handlers = {
  request(_request, response) {
    const body = new Refusal('unavailable', 'Slipway is starting or stopping.').toBody();
    response.setHeaders(securityHeaders({ isSecure: false }));
    response.writeHead(503, { 'Content-Type': 'application/json', Connection: 'close' });
    response.end(JSON.stringify(body));
  },
  upgrade: (_request, socket) => socket.destroy(),
};

function explain(error: unknown, { PORT, HOST }: Settings): string {
  const code = codeOf(error);
  if (code === 'EADDRINUSE')
    return `Port ${PORT} is in use: stop what is using it, or set another PORT.`;
  if (code === 'EACCES') return `This user may not open port ${PORT}: set a PORT above 1023.`;
  return `HOST must be an address of this machine, such as 127.0.0.1 or 0.0.0.0, and ${HOST} is not (${messageOf(error)}).`;
}

/** The one port. It is opened first, so that a taken one is found before anything slow starts. */
export class Listener {
  handlers = NOT_SERVING;
  private readonly server = createServer({ keepAliveTimeout: 65_000, requestTimeout: 1_800_000 });

  static async open(settings: Settings): Promise<Listener> {
    const listener = new Listener();
    const { server } = listener;
    server.on('request', (request, response) => listener.handlers.request(request, response));
    server.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      listener.handlers.upgrade(request, socket, head);
    });
    try {
      await once(
        server.listen({ port: settings.PORT, host: settings.HOST, backlog: 4096 }),
        'listening',
      );
    } catch (error) {
      throw new StartError(explain(error, settings));
    }
    return listener;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** Gives requests that are under way a moment to finish. */
  async close(): Promise<void> {
    if (!this.server.listening) return;
    this.handlers = NOT_SERVING;
    const sweeping = setInterval(() => this.server.closeIdleConnections(), 20);
    await new Promise((resolve) => {
      this.server.close(resolve);
      setTimeout(resolve, CLOSE_PATIENCE_MS).unref();
    });
    clearInterval(sweeping);
    this.server.closeAllConnections();
  }
}
