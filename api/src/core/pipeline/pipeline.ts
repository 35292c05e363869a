import { setTimeout as pause } from 'node:timers/promises';
import {
  mutations,
  parseOrRefuse,
  Refusal,
  runMutation,
  Signal,
  type Layer,
  type Mutation,
  type NumberedCall,
  type Outcome,
  type RowChange,
  type Transaction,
} from '@slipway/shared-types';
import type { z } from 'zod';
import type { CallNumber } from './client-numbers';
import { WorkspaceWriter, type WriterParts } from './workspace-writer';

/** Idle writers are kept for the rows that they have cached. */
const KEPT_WRITERS = 50;
const LOOK_AGAIN_MS = 25;

export interface Actor {
  workspace_id: string;
  user_id: string;
}

export interface MutateOptions {
  /** A further check, on the same rows as the mutation sees. */
  guard?(tx: Transaction): void;
  /** Waits behind people's writes. */
  isBackground?: boolean;
  number?: CallNumber;
  /** Dates the mutation in the past, for the demo's history. */
  at?: string;
}

/** The one way that rows are written. */
export class Pipeline {
  /** Rows that this process has committed, those that are not logged among them. */
  readonly committed = new Signal<readonly RowChange[]>();
  private readonly writers = new Map<string, WorkspaceWriter>();

  constructor(private readonly parts: Omit<WriterParts, 'onCommitted'>) {}

  /** Resolves to the changed rows once they would survive a crash. Throws a refusal otherwise. */
  async mutate<Schema extends z.ZodType>(
    actor: Actor,
    mutation: Mutation<Schema>,
    input: z.input<Schema>,
    { guard, isBackground = false, number, at }: MutateOptions = {},
  ): Promise<Layer> {
    const args = parseOrRefuse(mutation.args, input);
    const run = (tx: Transaction): void => {
      guard?.(tx);
      runMutation(tx, mutation, args);
    };
    const command = { name: mutation.name, actor_id: actor.user_id, number, at, run };
    const { done, refusal } = await this.writerOf(actor).submit(command, isBackground);
    if (refusal) throw refusal;
    return done;
  }

  /** Runs what a client has sent from its outbox, in order. */
  push(actor: Actor, calls: readonly NumberedCall[]): Promise<Outcome[]> {
    const answering = calls.map(async ({ name, args: input, ...number }): Promise<Outcome> => {
      let args: unknown;
      const run = (tx: Transaction): void => {
        const mutation = mutations.get(name);
        if (!mutation) throw new Refusal('invalid', `This server knows no change named “${name}”.`);
        runMutation(tx, mutation, (args ??= parseOrRefuse(mutation.args, input)));
      };
      const command = { name, actor_id: actor.user_id, number, run };
      const { seq, refusal } = await this.writerOf(actor).submit(command, false);
      const outcome = { client_id: number.client_id, n: number.n, seq };
      return refusal ? { ...outcome, refusal: refusal.toBody() } : outcome;
    });
    return Promise.all(answering);
  }

  /** For work that follows from writes: waits while people's writes queue, but no longer than this. */
  async giveWay(workspaceId: string, longestMs: number): Promise<void> {
    const end = Date.now() + longestMs;
    while (this.writers.get(workspaceId)?.isCrowded && Date.now() < end) await pause(LOOK_AGAIN_MS);
  }

  /** Resolves when everything submitted so far has been answered. */
  async drained(): Promise<void> {
    await Promise.all([...this.writers.values()].map((writer) => writer.draining));
  }

  private writerOf({ workspace_id }: Actor): WorkspaceWriter {
    const known = this.writers.get(workspace_id);
    if (known) return known;
    for (const [id, writer] of this.writers) {
      if (this.writers.size >= KEPT_WRITERS && !writer.draining) this.writers.delete(id);
    }
    const onCommitted = (changes: readonly RowChange[]): void => this.committed.emit(changes);
    const writer = new WorkspaceWriter(workspace_id, { ...this.parts, onCommitted });
    this.writers.set(workspace_id, writer);
    return writer;
  }
}
