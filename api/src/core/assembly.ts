import {
  DocumentServer,
  DOCUMENTS_PATH,
  FEED_PATH,
  FeedServer,
  type Authenticate,
} from '@slipway/realtime';
import { Project } from '@slipway/shared-types';
import { auditStore } from './audit/audit-store';
import { signInStore, tokenStore, userStore } from './auth/account-stores';
import { Cookies } from './auth/cookies';
import { Credentials } from './auth/credentials';
import { Csrf } from './auth/csrf';
import { configStore } from './config/instance-config';
import type { Database } from './database/database';
import { migrate, type Migration } from './database/migrations';
import { isOutage } from './database/outage';
import { Tables } from './database/tables';
import { DOCUMENT_STORES, storeDocumentSeeds } from './documents/document-stores';
import { Documents } from './documents/documents';
import type { Feature } from './feature';
import { feedSourceOf } from './feed-source';
import { DiskRoom } from './files/disk-room';
import { idempotencyStore } from './http/idempotency';
import { createKoaApp } from './http/koa-app';
import type { Handlers } from './http/listener';
import { RateLimits } from './http/rate-limits';
import { securityHeaders } from './http/security-headers';
import { failureStore } from './jobs/job-failures';
import { ChangeLog, counterStore, cursorStore, logStore } from './log/change-log';
import { LogFollower } from './log/log-follower';
import { Metrics, type Gauges } from './metrics';
import { BatchStorage } from './pipeline/batch-storage';
import { syncClientTable } from './pipeline/client-numbers';
import { Pipeline } from './pipeline/pipeline';
import { Access } from './reads/access';
import { SetChunks } from './reads/set-chunks';
import type { Services } from './services';

const OUTAGE_LOG_MS = 10_000;

const CORE: Feature = {
  name: 'Core',
  stores: [
    counterStore,
    logStore,
    cursorStore,
    userStore,
    signInStore,
    tokenStore,
    idempotencyStore,
    configStore,
    failureStore,
    auditStore,
    ...DOCUMENT_STORES,
  ],
  tables: [syncClientTable],
  effects: [storeDocumentSeeds],
};

type Ground = Pick<
  Services,
  'settings' | 'address' | 'secret' | 'log' | 'now' | 'database' | 'cluster'
>;

export interface Assembly {
  services: Services;
  feed: FeedServer;
  documentServer: DocumentServer;
}

function tablesOf(database: Database, features: readonly Feature[]): Tables {
  return new Tables(
    database,
    features.flatMap((feature) => feature.tables ?? []),
  );
}

/** Brings the stored format up to date, and creates the collections and indexes that are missing. */
export async function prepareDatabase(
  { database, log }: Ground,
  given: readonly Feature[],
  migrations: readonly Migration[],
): Promise<void> {
  const features = [CORE, ...given];
  await migrate(database, log, migrations);
  const rowStores = tablesOf(database, features)
    .all()
    .map((table) => table.store);
  await database.prepare([...features.flatMap((feature) => feature.stores ?? []), ...rowStores]);
}

function gaugesOf({ services: { database, disk }, feed, documentServer }: Assembly): Gauges {
  const failures = database.collection(failureStore);
  return {
    feed_connections: ['Open connections to the feed', () => feed.connections],
    document_connections: ['Open sockets for documents', () => documentServer.connections],
    disk_free_bytes: ['Room on the disk of DATA_DIR', () => disk.freeBytes()],
    failing_jobs: [
      'Background work whose last try failed; NaN while the database is away',
      () => failures.estimatedDocumentCount().catch(() => Number.NaN),
    ],
  };
}

/** Wires the parts together. Nothing is served yet. */
export async function assemble(ground: Ground, given: readonly Feature[]): Promise<Assembly> {
  const { settings, address, secret, log, now, database, cluster } = ground;
  const features = [CORE, ...given];
  const metrics = new Metrics();
  let outageToldAt = -Infinity;
  function report(error: unknown, about?: object): void {
    metrics.counts.faults += 1;
    if (isOutage(error) && !about) {
      // Every job fails at every poll, which would bury all else.
      if (performance.now() - outageToldAt < OUTAGE_LOG_MS) return;
      outageToldAt = performance.now();
    }
    // A read that stopping has cut off is no fault.
    log[database.isClosed ? 'debug' : 'error']({ ...about, err: error }, 'Fault');
  }
  const disk = new DiskRoom(settings);
  const demandRoom = async (): Promise<void> => (settings.MONGODB_URI ? undefined : disk.demand());

  const tables = tablesOf(database, features);
  const changeLog = new ChangeLog(database);
  const follower = new LogFollower(changeLog, report);
  await follower.start();
  const storage = new BatchStorage(database, tables, changeLog);
  const effects = features.flatMap((feature) => feature.effects ?? []);
  const pipeline = new Pipeline({
    tables,
    log: changeLog,
    follower,
    storage,
    effects,
    demandRoom,
    now,
    report,
  });
  const access = new Access(tables, follower);
  const cookies = new Cookies(secret, address);
  const credentials = new Credentials(database, cookies, follower);
  const csrf = new Csrf(secret, address, cookies);
  const limits = new RateLimits(settings.RATE_LIMITS === 'on', cluster);
  const documents: Documents = new Documents({
    database,
    tables,
    pipeline,
    access,
    demandRoom,
    report,
    now,
    kinds: features.flatMap((feature) => feature.documents ?? []),
    epochOf: async (workspaceId) => (await changeLog.counterOf(workspaceId)).epoch,
    show: (name, update) => documentServer.apply(name, update),
  });
  const sets = new SetChunks(tables, follower, access);
  const storing = { tables, changeLog, follower, pipeline, documents, sets };
  const guarding = { access, cookies, credentials, csrf, limits };
  const services: Services = { ...ground, ...storing, ...guarding, report, metrics, disk };

  const authenticate: Authenticate = async (request, token) => {
    const caller = await credentials.authenticate(request, token);
    if (caller.workspace_id === undefined) csrf.demandOwnOrigin(request);
    return caller;
  };
  const visitors = features.find((feature) => feature.visitors)?.visitors?.(services);
  const onDrop = (): void => void (metrics.counts.slow_sockets += 1);
  const forSockets = { visitors, authenticate, report, onDrop, relay: cluster };
  const documentServer = new DocumentServer({ source: documents, ...forSockets });
  const feed = new FeedServer({
    source: feedSourceOf(services),
    throttle: (caller, cost) => limits.spend('feed', caller.user_id, cost),
    ...forSockets,
  });
  follower.entries.listen(({ workspaceId, entries }) => {
    feed.publish(workspaceId, entries);
    documentServer.follow(entries);
    for (const { entity, id } of entries) if (entity === Project.name) documentServer.followRow(id);
  });
  credentials.revoked.listen((credentialId) => {
    feed.revoke(credentialId);
    documentServer.revoke(credentialId);
  });
  pipeline.committed.listen((changes) => (metrics.counts.changes += changes.length));
  const assembly = { services, feed, documentServer };
  if (settings.METRICS_TOKEN) await metrics.start(gaugesOf(assembly));
  return assembly;
}

/** Shares the one port between the feed, the documents and Koa. */
export function handlersOf(
  { services, feed, documentServer }: Assembly,
  features: readonly Feature[],
  webFolder: string,
): Handlers {
  const routes = features.flatMap((feature) => feature.routes ?? []);
  const koa = createKoaApp(services, routes, webFolder).callback();
  const { address } = services;
  const headers = securityHeaders(address);
  return {
    request(request, response) {
      response.setHeaders(headers);
      request.url = address.withoutBasePath(request.url ?? '/');
      if (request.url.startsWith(FEED_PATH)) feed.handleRequest(request, response);
      else void koa(request, response);
    },
    upgrade(request, socket, head) {
      request.url = address.withoutBasePath(request.url ?? '/');
      if (request.url.startsWith(FEED_PATH)) feed.handleUpgrade(request, socket, head);
      else if (request.url.startsWith(DOCUMENTS_PATH))
        documentServer.handleUpgrade(request, socket, head);
      else socket.destroy();
    },
  };
}
