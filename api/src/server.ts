import { assemble, handlersOf, prepareDatabase, type Assembly } from './core/assembly';
import { Cluster } from './core/cluster/cluster';
import { Address } from './core/config/address';
import { lockDataDir } from './core/config/data-dir-lock';
import { createLogger, type Logger } from './core/config/logger';
import { Secret } from './core/config/secret';
import type { Settings } from './core/config/settings';
import { Database } from './core/database/database';
import { EmbeddedMongo } from './core/database/embedded/embedded-mongo';
import { provideMongod } from './core/database/embedded/mongod-binary';
import { announceServer, demandWholeDatabase, demandWholeFolder } from './core/database/occupancy';
import { DiskRoom } from './core/files/disk-room';
import { Listener } from './core/http/listener';
import { JobRunner } from './core/jobs/job-runner';
import { ConsumerRunner } from './core/log/consumer-runner';
import { followOtherServers } from './core/log/other-servers';
import type { Services } from './core/services';
import { FEATURES } from './features/features';
import { MIGRATIONS } from './migrations/migrations';

const REVIEW_MS = 10_000;

export interface ServerOptions {
  settings: Settings;
  /** Where the built app is. */
  webFolder: string;
  log?: Logger;
  /** The system's clock, unless another is given. */
  now?(): Date;
  /** Says something to the person who is waiting for the start. */
  tell(sentence: string): void;
  /** The embedded database is gone and will not come back. */
  onDatabaseLost(error: unknown): void;
}

/** One Slipway process. Whatever `start` has begun, `stop` ends in the reverse order. */
export class Server {
  private readonly endings: (() => unknown)[] = [];
  private readonly log: Logger;

  constructor(private readonly options: ServerOptions) {
    this.log = options.log ?? createLogger(options.settings);
  }

  async start(): Promise<{ services: Services; port: number }> {
    const { settings, webFolder, now = (): Date => new Date() } = this.options;
    this.endings.push(await lockDataDir(settings.DATA_DIR));
    await demandWholeFolder(settings.DATA_DIR);
    const listener = await Listener.open(settings);
    this.endings.push(() => listener.close());

    const secret = await Secret.load(settings.DATA_DIR, settings.SECRET_KEY);
    const database = await Database.connect(
      settings.MONGODB_URI ?? (await this.startMongo(secret)),
    );
    this.endings.push(() => database.close());
    // In this order, and a restore takes the other: one of the two then sees the other.
    const presence = settings.MONGODB_URI ? await announceServer(database) : undefined;
    this.endings.push(() => presence?.release());
    await demandWholeDatabase(database);

    const { REDIS_URL } = settings;
    const cluster = REDIS_URL
      ? await Cluster.join(REDIS_URL, database.db.databaseName, secret, this.log)
      : undefined;
    this.endings.push(() => cluster?.close());

    const { port } = listener;
    const address = new Address(settings, port);
    const ground = { settings, address, secret, database, cluster, now, log: this.log };
    await prepareDatabase(ground, FEATURES, MIGRATIONS);
    const assembly = await assemble(ground, FEATURES);
    await this.startBackgroundWork(assembly);

    listener.handlers = handlersOf(assembly, FEATURES, webFolder);
    this.endings.push(() => {
      const closing = listener.close();
      assembly.feed.close();
      assembly.documentServer.close();
      return closing;
    });
    return { services: assembly.services, port };
  }

  async stop(): Promise<void> {
    for (const end of this.endings.splice(0).toReversed()) {
      try {
        await end();
      } catch (error) {
        this.log.error({ err: error }, 'Fault while stopping');
      }
    }
  }

  private async startMongo(secret: Secret): Promise<string> {
    const { settings, tell, onDatabaseLost } = this.options;
    const disk = new DiskRoom(settings);
    const mongo = await EmbeddedMongo.prepare({
      binary: await provideMongod(settings.MONGOD_PATH, tell),
      dataDir: settings.DATA_DIR,
      password: secret.derive('mongod'),
      onRestart: (reason) => this.log.error({ reason }, 'Starting MongoDB again'),
      hasRoom: () => disk.has(),
      onLost: onDatabaseLost,
    });
    this.endings.push(() => mongo.stop());
    await mongo.start();
    return mongo.uri();
  }

  private async startBackgroundWork({ services, feed, documentServer }: Assembly): Promise<void> {
    const { settings, pipeline, documents, follower, credentials, report } = services;
    const isAlone = !settings.MONGODB_URI;
    this.endings.push(
      () => pipeline.drained(),
      () => documents.saver.stop(),
    );
    if (!isAlone) this.endings.push(followOtherServers(services));

    const jobs = new JobRunner(
      services,
      FEATURES.flatMap((feature) => feature.jobs ?? []),
    );
    this.endings.push(() => jobs.stop());
    await jobs.start(isAlone);

    const consumers = new ConsumerRunner(
      services,
      FEATURES.flatMap((feature) => feature.consumers ?? []),
    );
    this.endings.push(() => consumers.stop());
    await consumers.start(isAlone);

    const review = setInterval(() => {
      follower.checkAll().catch(report);
      credentials.review([...feed.callers(), ...documentServer.callers()]).catch(report);
    }, REVIEW_MS);
    this.endings.push(() => clearInterval(review));
  }
}
