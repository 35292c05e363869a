import {
  Transaction,
  type Entity,
  type Mutation,
  type MutationContext,
  type Rights,
  type Row,
  type RowChange,
  type RowSource,
} from '@slipway/shared-types';
import type { Document } from 'mongodb';
import type { z } from 'zod';
import type { AnyStore } from '../database/database';

export type PlainWrite =
  | { name: 'insertOne'; document: Document }
  | { name: 'updateOne'; filter: Document; update: Document }
  | { name: 'deleteMany'; filter: Document };

/** A transaction that can also write to collections that hold no rows, in the same commit. */
export class ServerTransaction extends Transaction {
  readonly plainWrites: { store: AnyStore; write: PlainWrite }[] = [];
  /** The documents whose new text, cleaned, this commit stores. */
  readonly savedTexts: { name: string; html: string; editor_ids: string[] }[] = [];

  constructor(
    committed: RowSource,
    context: MutationContext,
    readonly mutationName: string,
  ) {
    super(committed, context);
  }

  /** For an actor whose rights follow from what it is doing, and not from its memberships. */
  assume(rights: Rights): void {
    this.knownRights = rights;
    this.knownAudiences = undefined;
  }

  alsoWrite(store: AnyStore, write: PlainWrite): void {
    this.plainWrites.push({ store, write });
  }
}

/** A mutation that is in no registry, so no client can send it. */
export interface ServerMutation<Schema extends z.ZodType> extends Mutation<Schema> {
  run(tx: ServerTransaction, args: z.output<Schema>): void;
}

export function defineServerMutation<Schema extends z.ZodType>(
  mutation: ServerMutation<Schema>,
): ServerMutation<Schema> {
  return mutation;
}

/** For a mutation that the server runs for itself, on the strength of one that was checked before. */
export const AS_SYSTEM = { allowsOutsiders: true, policy: (): void => undefined };

/** What only the server adds to a mutation. Like one, it is pure and may run several times. */
export type Effect = (tx: ServerTransaction, changes: readonly RowChange[]) => void;

export function onChange<R extends Row>(
  entity: Entity<R>,
  react: (tx: ServerTransaction, change: RowChange<R>) => void,
): Effect {
  return (tx, changes) => {
    for (const change of changes) if (change.entity === entity) react(tx, change as RowChange<R>);
  };
}
