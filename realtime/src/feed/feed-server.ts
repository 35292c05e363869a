import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  LIMITS,
  parseOrRefuse,
  presenceSchema,
  pushSchema,
  Refusal,
  subscribeSchema,
  type Ack,
  type ClientEvents,
  type LogEntry,
  type PublicSubscription,
  type ServerEvents,
  type Subscription,
} from '@slipway/shared-types';
import { Server, type Socket } from 'socket.io';
import { refusalFor, type Authenticate, type Caller, type ReportFault } from '../caller';
import type { Relay } from '../relay';
import { Backlog } from '../slow-sockets';
import type { VisitorSource } from '../visitor-source';
import { Feed } from './feed';
import type { FeedSource } from './feed-source';
import { boundMessages, EXCESS } from './message-bounds';
import { Presence } from './presence';
import { Visit } from './visit';

export const FEED_PATH = '/socket.io/';

/** Room for a mutation that carries a document of the largest size, escaped as JSON. */
const LARGEST_MESSAGE = 3 * LIMITS.documentBytes;

type SocketData = { caller?: Caller; backlog?: Backlog };
type Heard = ClientEvents & {
  [EXCESS](sentence: unknown, ack?: (answer: Ack<object>) => void): void;
};
type FeedSocket = Socket<Heard, ServerEvents, Record<string, never>, SocketData>;

type Answering = (answer: Ack<Subscription | PublicSubscription>) => void;

export interface FeedServerOptions {
  source: FeedSource;
  visitors?: VisitorSource;
  relay?: Relay;
  authenticate: Authenticate;
  /** Throws a refusal when a caller sends too much. */
  throttle(caller: Caller, cost: number): Promise<void>;
  report: ReportFault;
  /** A client has been dropped for reading too slowly. */
  onDrop(): void;
}

/** The feed and presence over Socket.IO. Its owner hands it the requests under `FEED_PATH`. */
export class FeedServer {
  /** Never listens. Socket.IO takes over the server that it is attached to, so it gets its own. */
  private readonly inlet = createServer();
  private readonly io = new Server<Heard, ServerEvents, Record<string, never>, SocketData>(
    this.inlet,
    {
      serveClient: false,
      maxHttpBufferSize: LARGEST_MESSAGE,
      pingInterval: 15_000,
    },
  );
  private readonly feed: Feed;
  private readonly presence: Presence;

  constructor(private readonly options: FeedServerOptions) {
    const { io } = this;
    this.feed = new Feed(
      options.source,
      {
        send: (connectionIds, frame) => io.to(connectionIds).emit('changes', frame),
        close: (connectionId) => io.sockets.sockets.get(connectionId)?.disconnect(true),
        cleared: (connectionId) => io.sockets.sockets.get(connectionId)?.data.backlog?.cleared(),
      },
      options.report,
    );
    this.presence = new Presence(
      options.source,
      (connectionIds, update) => io.to(connectionIds).emit('presence', update),
      options.relay,
    );
    this.feed.audiencesChanged.listen((connectionId) => this.presence.recheck(connectionId));
    io.engine.on('connection', boundMessages);
    io.use((socket, next) => void this.admit(socket).then(next));
    io.on('connection', (socket) => this.serve(socket));
  }

  handleRequest(request: IncomingMessage, response: ServerResponse): void {
    this.inlet.emit('request', request, response);
  }

  handleUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.inlet.emit('upgrade', request, socket, head);
  }

  publish(workspaceId: string, entries: readonly LogEntry[]): void {
    this.feed.publish(workspaceId, entries);
    this.presence.follow(workspaceId, entries);
  }

  get connections(): number {
    return this.io.engine.clientsCount;
  }

  callers(): Caller[] {
    return [...this.io.sockets.sockets.values()].flatMap(
      (socket: FeedSocket) => socket.data.caller ?? [],
    );
  }

  revoke(credentialId: string): void {
    for (const socket of this.io.sockets.sockets.values() as Iterable<FeedSocket>) {
      if (socket.data.caller?.credential_id === credentialId) socket.disconnect(true);
    }
  }

  close(): void {
    this.io.engine.close();
    this.presence.close();
  }

  private async admit(socket: FeedSocket): Promise<Error | undefined> {
    const token: unknown = socket.handshake.auth.token;
    try {
      const given = typeof token === 'string' ? token : undefined;
      socket.data.caller = await this.options.authenticate(socket.request, given);
      return undefined;
    } catch (error) {
      const refusal = refusalFor(error, this.options.report);
      // Whoever shows no token and names no workspace may be a visitor.
      const { headers, query } = socket.handshake;
      const isClaim = token ?? headers.authorization ?? headers['x-api-key'] ?? query['workspace'];
      if (!isClaim && refusal.code === 'unauthenticated') return undefined;
      return Object.assign(new Error(refusal.message), { data: refusal.toBody() });
    }
  }

  private serve(socket: FeedSocket): void {
    const { throttle, visitors, onDrop } = this.options;
    socket.data.backlog = new Backlog(socket.conn, onDrop);
    const visit = visitors && new Visit(socket, visitors);
    function signedIn(): Caller {
      if (!socket.data.caller) throw new Refusal('unauthenticated', 'Sign in to do this.');
      return socket.data.caller;
    }

    socket.on('subscribe', (input, ack) =>
      this.answer<Subscription | PublicSubscription>(ack as Answering, async (reply) => {
        if (visit?.isAskedFor(input)) return visit.begin(input.anchor, reply);
        const caller = signedIn();
        const request = parseOrRefuse(subscribeSchema, input);
        await throttle(caller, 1);
        this.presence.leave(socket.id);
        if (socket.connected) await this.feed.subscribe(socket.id, caller, request, reply);
      }),
    );
    socket.on('push', (input, ack) =>
      this.answer(ack, async (reply) => {
        const { mutations } = parseOrRefuse(pushSchema, input);
        await throttle(signedIn(), mutations.length);
        reply({ outcomes: await this.feed.push(socket.id, mutations) });
      }),
    );
    socket.on('presence', (input) =>
      this.answer(undefined, async () => {
        const { places } = parseOrRefuse(presenceSchema, input);
        await throttle(signedIn(), 1);
        const subscriber = this.feed.subscriberOf(socket.id);
        if (subscriber) await this.presence.visit(subscriber, places);
      }),
    );
    socket.on(EXCESS, (sentence, ack) =>
      this.answer(ack, () => Promise.reject(new Refusal('too_large', String(sentence)))),
    );
    socket.on('disconnect', () => {
      this.presence.leave(socket.id);
      this.feed.leave(socket.id);
      visit?.end();
    });
  }

  /** A client may send anything in place of the function that takes the answer. */
  private answer<Value>(
    ack: ((answer: Ack<Value>) => void) | undefined,
    work: (reply: (value: Value) => void) => Promise<void>,
  ): void {
    const send = (answer: Ack<Value>): void =>
      typeof ack === 'function' ? ack(answer) : undefined;
    work((value) => send({ ok: true, ...value })).catch((error: unknown) =>
      send({ ok: false, ...refusalFor(error, this.options.report).toBody() }),
    );
  }
}
