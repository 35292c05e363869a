import type { Cookies } from './auth/cookies';
import type { Credentials } from './auth/credentials';
import type { Csrf } from './auth/csrf';
import type { Cluster } from './cluster/cluster';
import type { Address } from './config/address';
import type { Logger } from './config/logger';
import type { Secret } from './config/secret';
import type { Settings } from './config/settings';
import type { Database } from './database/database';
import type { Tables } from './database/tables';
import type { Documents } from './documents/documents';
import type { DiskRoom } from './files/disk-room';
import type { RateLimits } from './http/rate-limits';
import type { ChangeLog } from './log/change-log';
import type { LogFollower } from './log/log-follower';
import type { Metrics } from './metrics';
import type { Pipeline } from './pipeline/pipeline';
import type { Access } from './reads/access';
import type { SetChunks } from './reads/set-chunks';

/** What a running server is made of. Routes and jobs are handed this. */
export interface Services {
  settings: Settings;
  address: Address;
  secret: Secret;
  log: Logger;
  /** The time by which work is stamped and planned. */
  now(): Date;
  /** Logs a fault that no caller is to blame for. */
  report(error: unknown, about?: object): void;
  metrics: Metrics;
  disk: DiskRoom;
  /** Only with `REDIS_URL`. */
  cluster?: Cluster;
  database: Database;
  tables: Tables;
  changeLog: ChangeLog;
  follower: LogFollower;
  pipeline: Pipeline;
  access: Access;
  sets: SetChunks;
  documents: Documents;
  cookies: Cookies;
  credentials: Credentials;
  csrf: Csrf;
  limits: RateLimits;
}

/** For a feature's own state: one for each server, made when first asked for. */
export function perServer<State>(
  create: (services: Services) => State,
): (services: Services) => State {
  const states = new WeakMap<Services, State>();
  return (services) => {
    const state = states.get(services) ?? create(services);
    states.set(services, state);
    return state;
  };
}
