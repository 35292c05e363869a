import type { Extension } from '@hocuspocus/server';
import type { Relay, RelayMessages } from '@slipway/realtime';
import { newId, Signal } from '@slipway/shared-types';
import type { Redis } from 'ioredis';
import type { Logger } from '../config/logger';
import type { Secret } from '../config/secret';
import { messageOf, StartError } from '../config/start-error';
import { relayDocuments } from './document-relay';

const MARK_LIFE_MS = 15_000;

interface Envelope {
  from: string;
  topic: string;
  message: never;
}

/**
 * What several servers share through Redis. None of it has to last, so while Redis is away commands
 * fail at once, and each server goes on by itself.
 */
export class Cluster implements Relay {
  readonly rejoined = new Signal();
  documents: Extension = {};
  private readonly id = newId();
  private readonly clients: Redis[] = [];
  private readonly heard = new Signal<Envelope>();
  private marking: NodeJS.Timeout | undefined;
  private isAway = false;

  private constructor(
    readonly redis: Redis,
    /** Starts every key and channel, so that two instances can share one Redis. */
    readonly prefix: string,
    private readonly log: Logger,
  ) {
    this.watch(redis);
  }

  static async join(url: string, name: string, secret: Secret, log: Logger): Promise<Cluster> {
    const { Redis } = await import('ioredis');
    const redis = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: 2000,
      keepAlive: 10_000,
      autoResubscribe: false,
    });
    const cluster = new Cluster(redis, `slipway:${name}`, log);
    try {
      await cluster.connect();
      await cluster.demandSameSecret(secret.derive('cluster'));
      return cluster;
    } catch (error) {
      cluster.close();
      if (error instanceof StartError) throw error;
      throw new StartError(`The Redis at REDIS_URL cannot be reached: ${messageOf(error)}.`);
    }
  }

  publish<Topic extends keyof RelayMessages>(topic: Topic, message: RelayMessages[Topic]): void {
    const text = JSON.stringify({ from: this.id, topic, message });
    this.redis.publish(this.prefix, text).catch(this.noteLoss);
  }

  listen<Topic extends keyof RelayMessages>(
    wanted: Topic,
    hear: (message: RelayMessages[Topic], serverId: string) => void,
  ): void {
    this.heard.listen(({ from, topic, message }) => {
      if (topic === wanted && from !== this.id) hear(message, from);
    });
  }

  close(): void {
    clearInterval(this.marking);
    for (const client of this.clients) client.disconnect();
  }

  private readonly noteLoss = (error: unknown): void => {
    if (!this.isAway) this.log.warn({ reason: messageOf(error) }, 'Redis cannot be reached');
    this.isAway = true;
  };

  private watch(client: Redis): Redis {
    this.clients.push(client);
    return client.on('error', this.noteLoss);
  }

  private async connect(): Promise<void> {
    const duplicate = (): Redis => this.watch(this.redis.duplicate());
    const subscriber = duplicate();
    subscriber.on('message', (_channel, text) => this.heard.emit(JSON.parse(text) as Envelope));
    this.documents = await relayDocuments(duplicate, this, this.noteLoss);
    // The cause of a failure is an event; `connect` only says that the connection is closed.
    await new Promise((resolve, reject) => {
      this.redis.once('error', reject);
      Promise.all(this.clients.map((client) => client.connect())).then(resolve, reject);
    });
    await subscriber.subscribe(this.prefix);
    this.isAway = false;

    const rejoin = async (): Promise<void> => {
      if (this.clients.some((client) => client.status !== 'ready')) return;
      await subscriber.subscribe(this.prefix);
      this.isAway = false;
      this.log.info('Redis is back');
      this.rejoined.emit();
    };
    for (const client of this.clients) client.on('ready', () => rejoin().catch(this.noteLoss));
  }

  /** With two secrets, each server would refuse the other's sign-ins and links. */
  private async demandSameSecret(mark: string): Promise<void> {
    const key = `${this.prefix}:secret`;
    await this.redis.set(key, mark, 'PX', MARK_LIFE_MS, 'NX');
    if ((await this.redis.get(key)) !== mark) {
      throw new StartError(
        'Another server on this Redis and database has a different secret. Give them all the same SECRET_KEY.',
      );
    }
    const renew = (): unknown => this.redis.set(key, mark, 'PX', MARK_LIFE_MS).catch(this.noteLoss);
    this.marking = setInterval(renew, MARK_LIFE_MS / 3);
    // Redis may have come back empty.
    this.rejoined.listen(renew);
  }
}
