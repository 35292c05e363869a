import { newId } from '@slipway/shared-types';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';

/** A stock Socket.IO client on the feed, which keeps every frame. It is closed when the test ends. */
export class FeedClient {
  frames = [];
  clientId = newId();
  n = 0;

  constructor(person, options = {}) {
    this.socket = io(person.server.url, {
      transports: ['websocket'],
      extraHeaders: { Cookie: person.cookie },
      reconnection: false,
      forceNew: true,
      ...options,
    });
    this.socket.on('changes', (frame) => this.frames.push(frame));
    /** Resolves to nothing once connected, or to the refusal. */
    this.opened = new Promise((resolve) => {
      this.socket.on('connect', () => resolve(undefined));
      this.socket.on('connect_error', (error) => resolve(error.data ?? error));
    });
    this.closed = new Promise((resolve) => this.socket.on('disconnect', resolve));
    onTestFinished(() => void this.socket.close());
  }

  static async subscribed(person, workspace, request = {}) {
    const client = new FeedClient(person);
    expect(await client.subscribe({ workspace, ...request })).toMatchObject({ ok: true });
    return client;
  }

  get changes() {
    return this.frames.flatMap((frame) => frame.changes);
  }

  async subscribe(request) {
    return (this.subscription = await this.socket.emitWithAck('subscribe', request));
  }

  /** Numbers a call as the app's outbox does. */
  number(name, args) {
    return {
      client_id: this.clientId,
      n: (this.n += 1),
      epoch: this.subscription.epoch,
      name,
      args,
    };
  }

  async push(...mutations) {
    return (await this.socket.emitWithAck('push', { mutations })).outcomes;
  }

  /** Waits until a change to this row has arrived, and so has everything before it. */
  async hearOf(id) {
    await expect.poll(() => this.changes.some((change) => change.id === id)).toBe(true);
  }
}
