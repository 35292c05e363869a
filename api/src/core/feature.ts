import type { VisitorSource } from '@slipway/realtime';
import type { AnyStore } from './database/database';
import type { Table } from './database/tables';
import type { DocumentKind } from './documents/document-stores';
import type { Route } from './http/route';
import type { Job } from './jobs/job';
import type { LogConsumer } from './log/log-consumer';
import type { Effect } from './pipeline/server-transaction';
import type { Services } from './services';

/** All that a feature adds to the server. */
export interface Feature {
  /** Its heading in the API description. */
  name: string;
  routes?: Route[];
  /** For server-only entities, and for shared ones that need more than the default index. */
  tables?: Table[];
  /** Collections that hold no rows. */
  stores?: AnyStore[];
  effects?: Effect[];
  documents?: DocumentKind[];
  jobs?: Job[];
  consumers?: LogConsumer[];
  /** What the sockets serve to people without an account. One feature has this. */
  visitors?(services: Services): VisitorSource;
}
