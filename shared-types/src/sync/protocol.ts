import { z } from 'zod';
import { id } from '../fields';
import { LIMITS } from '../limits';
import type { ErrorBody } from '../refusal';
import type { Row } from './entity';

/** One changed row, as a reader receives it. A `remove` has no data. */
export interface Change {
  entity: string;
  op: 'put' | 'remove';
  id: string;
  seq: number;
  data?: Row;
  /** The chunk that the row has left, if it left one. */
  left?: string;
}

/** Everything the reader may see of the log after `from`, up to and including `to`. */
export interface Frame {
  from: number;
  to: number;
  changes: Change[];
  /** Present when the reader's audiences have changed. They apply to this frame already. */
  audiences?: string[];
  /** The last number committed by each of the reader's own clients. */
  confirmed?: Record<string, number>;
}

/** One document of the change log. */
export interface LogEntry {
  seq: number;
  entity: string;
  id: string;
  /** The whole row, or null if it was removed. */
  data: Row | null;
  /** The earlier values of the fields that changed; the whole row if it was removed. */
  previous: Partial<Row> | null;
  before: string[];
  after: string[];
  /** The chunk that the row was in, and the one that it is in now. */
  left?: string;
  chunk?: string;
  /** The user whose audiences this entry may change. */
  grants_to?: string;
  mutation: string;
  actor_id: string;
  /** On the last entry of a mutation that a client numbered. */
  origin?: { client_id: string; n: number };
}

export interface LogHead {
  seq: number;
  epoch: string;
  /** Entries up to here have been dropped by retention. */
  floor: number;
}

export const subscribeSchema = z.object({
  workspace: z.string().max(100),
  since: z.int().min(0).optional(),
  epoch: z.string().max(100).optional(),
});
export type SubscribeRequest = z.infer<typeof subscribeSchema>;

export interface Subscription {
  seq: number;
  epoch: string;
  audiences: string[];
  user_id: string;
  workspace_id: string;
  /** The cursor cannot be served: drop every row and load afresh from `seq`. */
  reset: boolean;
}

export const numberedCallSchema = z.object({
  client_id: id,
  n: z.int().min(1),
  /** The epoch in which the client was started. */
  epoch: z.string().max(100),
  name: z.string().max(100),
  args: z.unknown(),
});
export type NumberedCall = z.infer<typeof numberedCallSchema>;

export const pushSchema = z.object({ mutations: z.array(numberedCallSchema).max(LIMITS.push) });

export interface Outcome {
  client_id: string;
  n: number;
  /** Once the feed has reached this, the mutation's rows have arrived. */
  seq: number;
  refusal?: ErrorBody;
}

export const presenceSchema = z.object({ places: z.array(z.string().max(100)).max(8) });

export interface PresenceUpdate {
  /** `{entity}:{id}` */
  place: string;
  user_ids: string[];
}

export type Ack<Value> = ({ ok: true } & Value) | ({ ok: false } & ErrorBody);

/** Rows read outside the feed. */
export interface Snapshot {
  /** The counter as it stood before the rows were read. */
  seq: number;
  epoch: string;
  /** The audiences that the rows were filtered by. */
  audiences: string[];
  rows: Record<string, Row[]>;
}

export interface SetChunk extends Snapshot {
  /** Every chunk number that the set has, this one included. */
  chunks: number[];
}

export interface ClientEvents {
  subscribe(request: SubscribeRequest, ack: (answer: Ack<Subscription>) => void): void;
  push(
    request: z.infer<typeof pushSchema>,
    ack: (answer: Ack<{ outcomes: Outcome[] }>) => void,
  ): void;
  presence(request: z.infer<typeof presenceSchema>): void;
}

export interface ServerEvents {
  changes(frame: Frame): void;
  presence(update: PresenceUpdate): void;
}
