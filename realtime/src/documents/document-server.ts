import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Hocuspocus, type onAuthenticatePayload } from '@hocuspocus/server';
import { documentName, LIMITS, type LogEntry } from '@slipway/shared-types';
import { WebSocketServer, type WebSocket } from 'ws';
import * as Y from 'yjs';
import { refusalFor, type Authenticate, type Caller, type ReportFault } from '../caller';
import type { Relay } from '../relay';
import { boundedWebSocket } from '../slow-sockets';
import type { VisitorSource } from '../visitor-source';
import type { DocumentAccess, DocumentSource } from './document-source';
import { HeadStart } from './head-start';
import { servePublishedText } from './published-text';
import { REFUSED, UpdateGate } from './update-gate';
import { TOO_LARGE } from './update-size';
import { YWebsocketAdapter } from './y-websocket-adapter';

export const DOCUMENTS_PATH = '/live';
const Y_WEBSOCKET_PATH = `${DOCUMENTS_PATH}/y/`;
const PUBLISHED_PATH = new RegExp(String.raw`^${Y_WEBSOCKET_PATH}anchor(?::|%3a)(\w*)`, 'i');

/** The client should connect again, and will be told its new rights. */
const RIGHTS_CHANGED = 4403;
/** y-websocket gives up after any code from 4400 to 4499, so this is sent where it should not. */
const TRY_AGAIN = 1013;
const SIGN_IN_PATIENCE = 10_000;
const PING_INTERVAL = 30_000;

/** `ws` closes with this code and no reason, after which a client would send the same again. */
const MESSAGE_TOO_BIG = 1009;

function namingTheLimit(Base: typeof WebSocket): typeof WebSocket {
  return class extends Base {
    override close(code?: number, reason?: string | Buffer): void {
      if (code === MESSAGE_TOO_BIG) super.close(REFUSED, TOO_LARGE);
      else super.close(code, reason);
    }
  } as typeof WebSocket;
}

/** One document on one socket. */
interface Visit {
  name: string;
  caller: Caller;
  access: Promise<DocumentAccess>;
}

interface Context {
  socket: WebSocket;
  headStart: HeadStart;
  caller?: Caller;
}

export interface DocumentServerOptions {
  source: DocumentSource;
  visitors?: VisitorSource;
  relay?: Relay;
  authenticate: Authenticate;
  report: ReportFault;
  /** A client has been dropped for reading too slowly. */
  onDrop(): void;
}

/** Co-edited documents over Hocuspocus. Its owner hands it the upgrades under `DOCUMENTS_PATH`. */
export class DocumentServer {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    maxPayload: 2 * LIMITS.documentBytes,
    WebSocket: namingTheLimit(boundedWebSocket(() => this.options.onDrop())),
  });
  private readonly visits = new Map<WebSocket, Visit[]>();
  private readonly stockSockets = new WeakSet<WebSocket>();
  private readonly hocuspocus: Hocuspocus;

  constructor(private readonly options: DocumentServerOptions) {
    const { relay, report } = options;
    const gate = new UpdateGate(options.source, report);
    relay?.listen('document', (name) => void this.reload(name).catch(report));
    relay?.rejoined.listen(() => {
      for (const name of this.hocuspocus.documents.keys()) this.reload(name).catch(report);
    });
    this.hocuspocus = new Hocuspocus({
      quiet: true,
      extensions: relay ? [relay.documents] : [],
      onAuthenticate: (payload) => this.refusing(payload.context, () => this.admit(payload)),
      onLoadDocument: ({ context, document }) =>
        this.refusing(context, async () => {
          const stored = await options.source.load(document.name);
          await (context as Context).headStart.load(document, document.name, stored);
        }),
      beforeHandleMessage: async (message) => {
        const { caller, headStart } = message.context as Required<Context>;
        const rest = headStart.restOf(message.update);
        if (rest) message.connection.handleMessage(rest);
        // Either way the message ends here. A rejection would be printed to the console.
        if (rest || !(await gate.admit(message, caller.user_id)))
          await new Promise(() => undefined);
      },
    });
  }

  handleUpgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.sockets.handleUpgrade(request, stream, head, (socket) => {
      const [path = ''] = (request.url ?? '').split('?');
      const { visitors, report } = this.options;
      const anchor = PUBLISHED_PATH.exec(path)?.[1];
      if (visitors && anchor) return servePublishedText(socket, anchor, visitors, report);
      this.supervise(socket);
      if (!path.startsWith(Y_WEBSOCKET_PATH)) {
        const context: Context = { socket, headStart: new HeadStart(socket) };
        return this.hocuspocus.handleConnection(socket, request, context);
      }
      const name = path.slice(Y_WEBSOCKET_PATH.length).replace(/%3a/i, ':');
      this.stockSockets.add(socket);
      const adapter = new YWebsocketAdapter(socket, name);
      const context: Context = { socket, headStart: new HeadStart(adapter) };
      this.hocuspocus.handleConnection(adapter as unknown as WebSocket, request, context);
      adapter.signIn();
    });
  }

  /** Shows those who have a document open an update that is stored already. */
  async apply(name: string, update: Uint8Array): Promise<void> {
    const document = await this.opened(name);
    if (document) Y.applyUpdate(document, update);
    else this.options.relay?.publish('document', name);
  }

  get connections(): number {
    return this.sockets.clients.size;
  }

  /** Closes the sockets whose rights these entries have changed (rule D2). */
  follow(entries: readonly LogEntry[]): void {
    if (this.visits.size === 0) return;
    const users = new Set(entries.map((entry) => entry.grants_to));
    // Any change of the row may matter, such as a lock, but not that its text was saved.
    const changed = entries.filter((entry) => entry.mutation !== 'document.saved');
    const names = new Set(changed.map((entry) => documentName({ name: entry.entity }, entry.id)));
    for (const [socket, visits] of this.visits) {
      for (const visit of visits) {
        if (users.has(visit.caller.user_id) || names.has(visit.name)) {
          void this.recheck(socket, visit);
        }
      }
    }
  }

  /** Closes the sockets whose rights depend on this row, if they are no longer the same. */
  followRow(id: string): void {
    for (const [socket, visits] of this.visits) {
      for (const visit of visits) {
        void Promise.allSettled([visit.access]).then(([access]) => {
          const isAffected = access.status === 'fulfilled' && access.value.depends_on === id;
          return isAffected ? this.recheck(socket, visit) : undefined;
        });
      }
    }
  }

  callers(): Caller[] {
    return [...this.visits.values()].flat().map((visit) => visit.caller);
  }

  revoke(credentialId: string): void {
    for (const [socket, visits] of this.visits) {
      if (visits.some((visit) => visit.caller.credential_id === credentialId)) this.expel(socket);
    }
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  private async opened(name: string): Promise<Y.Doc | undefined> {
    await Promise.allSettled([this.hocuspocus.loadingDocuments.get(name)]);
    return this.hocuspocus.documents.get(name);
  }

  /** Takes in whatever another server has stored and not relayed. */
  private async reload(name: string): Promise<void> {
    const document = await this.opened(name);
    if (!document) return;
    const stored = await this.options.source.load(name);
    document.transact(() => stored.forEach((update) => Y.applyUpdate(document, update)));
  }

  private async admit(payload: onAuthenticatePayload): Promise<Pick<Context, 'caller'>> {
    const { request, token, documentName: name, connectionConfig } = payload;
    const { socket } = payload.context as Context;
    const caller = await this.options.authenticate(request, token || undefined);
    const epoch = payload.requestParameters.get('epoch') ?? undefined;
    const access = this.options.source.authorize(caller, name, epoch);
    // Noted before the answer is in, so that a change of rights meanwhile is not missed.
    this.visits.get(socket)?.push({ name, caller, access });
    connectionConfig.readOnly = !(await access).can_edit;
    return { caller };
  }

  /** Hocuspocus sends the `reason` of what is thrown, and would leave the socket open. */
  private async refusing<Result>(context: Context, work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      const reason = refusalFor(error, this.options.report).code;
      setImmediate(() => this.expel(context.socket, reason === 'unavailable'));
      return Promise.reject({ reason });
    }
  }

  private async recheck(socket: WebSocket, { caller, name, access }: Visit): Promise<void> {
    try {
      const [before, now] = await Promise.all([
        access,
        this.options.source.authorize(caller, name),
      ]);
      if (before.can_edit !== now.can_edit) this.expel(socket, true);
    } catch (error) {
      this.expel(socket, refusalFor(error, this.options.report).code === 'unavailable');
    }
  }

  /** A client that does not answer the close could otherwise go on sending for a while. */
  private expel(socket: WebSocket, mayReturn = false): void {
    socket.removeAllListeners('message');
    socket.close(mayReturn && this.stockSockets.has(socket) ? TRY_AGAIN : RIGHTS_CHANGED);
  }

  /** Ends sockets that never sign in, or that stop answering. */
  private supervise(socket: WebSocket): void {
    let isAlive = true;
    const patience = setTimeout(() => {
      if (this.visits.get(socket)?.length === 0) socket.terminate();
    }, SIGN_IN_PATIENCE);
    const heartbeat = setInterval(() => {
      if (!isAlive) return socket.terminate();
      isAlive = false;
      socket.ping();
    }, PING_INTERVAL);

    this.visits.set(socket, []);
    socket.on('pong', () => (isAlive = true));
    // One that is closing has been told why, and would lose that if it were cut off.
    socket.on('error', () => socket.readyState === socket.CLOSING || socket.terminate());
    socket.on('close', () => {
      clearTimeout(patience);
      clearInterval(heartbeat);
      this.visits.delete(socket);
    });
  }
}
