import type { Entity, Row, Where } from '@slipway/shared-types';
import type { Services } from '../services';

/** Runs at start and then at intervals, on one server at a time. */
export interface PeriodicJob {
  name: string;
  everyMs: number;
  run(services: Services, stopping: AbortSignal): Promise<void>;
}

/**
 * Runs for each row that matches, until none does. The row is committed with the mutation that
 * asks for the work and records its progress, so a crash loses neither.
 */
export interface RowJob<R extends Row = Row> {
  name: string;
  entity: Entity<R>;
  where: Where<R>;
  /** For a row that is run many times: the next turn need not wait for the last to wind up. */
  turnOf?(row: R): number | undefined;
  runFor(services: Services, row: R, stopping: AbortSignal): Promise<void>;
}

export type Job = PeriodicJob | RowJob;
