import { Layer, Refusal, type LogEntry } from '@slipway/shared-types';
import type { Counter } from '../log/change-log';
import { logEntryOf } from '../log/log-entry';
import {
  clientOf,
  spendNumber,
  verdictWithoutRunning,
  type CallNumber,
  type Verdict,
} from './client-numbers';
import type { RowCache } from './row-cache';
import { ServerTransaction, type Effect } from './server-transaction';

/** Commands that depend on each other would otherwise all be run again for each one's read. */
const LOOK_AHEADS = 4;

/** One mutation, waiting its turn. */
export interface Command {
  name: string;
  actor_id: string;
  number?: CallNumber;
  at?: string;
  run(tx: ServerTransaction): void;
}

export interface Result extends Verdict {
  /** The rows that the mutation changed; none if it was refused or had run before. */
  done: Layer;
}

interface Trial extends Result {
  done: ServerTransaction;
  entries: LogEntry[];
  /** Something other than a refusal that the mutation threw. */
  fault?: unknown;
}

/** Runs commands one after another over an overlay, which then holds what one transaction writes. */
export class Batch {
  readonly rows: Layer;
  readonly entries: LogEntry[] = [];
  readonly plainWrites: ServerTransaction['plainWrites'] = [];
  readonly results: Result[] = [];
  readonly faults: unknown[] = [];

  constructor(
    readonly counter: Counter,
    readonly now: string,
    private readonly cache: RowCache,
    private readonly effects: readonly Effect[],
  ) {
    this.rows = new Layer(cache);
  }

  get seq(): number {
    return this.counter.seq + this.entries.length;
  }

  async run(commands: readonly Command[]): Promise<void> {
    let rounds = 0;
    for (const [index, command] of commands.entries()) {
      let trial = this.attempt(command);
      while (this.cache.misses > 0) {
        rounds += 1;
        // At first a command lacks its own rows, and what effects would read follows from those.
        const effects = rounds === 1 ? [] : this.effects;
        if (rounds <= LOOK_AHEADS) this.lookAhead(commands.slice(index + 1), effects);
        await this.cache.loadMisses();
        trial = this.attempt(command);
      }
      this.accept(trial);
    }
  }

  /** Runs commands only to learn what they will read, so that one load serves them all. */
  private lookAhead(commands: readonly Command[], effects: readonly Effect[]): void {
    for (const command of commands) {
      const tx = this.begin(command);
      if (command.number) clientOf(tx, command.number);
      this.execute(command, tx, effects);
    }
  }

  private begin({ name, actor_id, at }: Command): ServerTransaction {
    const context = { workspace_id: this.counter._id, actor_id, now: at ?? this.now };
    return new ServerTransaction(this.rows, context, name);
  }

  private attempt(command: Command): Trial {
    const { number } = command;
    const tx = this.begin(command);
    const known = number && verdictWithoutRunning(tx, number, this.counter.epoch);
    if (known) return { ...known, done: tx, entries: [] };

    const trial = this.execute(command, tx);
    if (!number) return trial;
    spendNumber(trial.done, number, trial);
    const last = trial.entries.at(-1);
    if (last && number.epoch !== undefined)
      last.origin = { client_id: number.client_id, n: number.n };
    return trial;
  }

  private execute(command: Command, tx: ServerTransaction, effects = this.effects): Trial {
    try {
      command.run(tx);
      const changes = tx.changes();
      for (const effect of effects) effect(tx, changes);
      const entries = this.cache.misses > 0 ? [] : this.stamp(command, tx);
      return { done: tx, entries, seq: this.seq + entries.length };
    } catch (error) {
      const nothing = { done: this.begin(command), entries: [], seq: this.seq };
      if (error instanceof Refusal) return { ...nothing, refusal: error };
      // Refused, not retried: it would fail the same way for ever and hold up its client's outbox.
      const refusal = new Refusal(
        'internal',
        'The server failed at this. The fault is in its log.',
      );
      return { ...nothing, refusal, fault: error };
    }
  }

  /** Gives each changed row its place in the log. */
  private stamp({ name: mutation, actor_id }: Command, tx: ServerTransaction): LogEntry[] {
    const entries: LogEntry[] = [];
    for (const change of tx.changes()) {
      const { entity } = change;
      if (!entity.set) continue;
      const seq = this.seq + entries.length + 1;
      const after = change.after && tx.put(entity, { ...change.after, seq });
      entries.push(logEntryOf({ ...change, after }, entity.set, { seq, mutation, actor_id }));
    }
    return entries;
  }

  private accept({ entries, fault, ...result }: Trial): void {
    for (const change of result.done.changes()) this.rows.adopt(change);
    for (const entry of entries) this.entries.push(entry);
    for (const write of result.done.plainWrites) this.plainWrites.push(write);
    if (fault) this.faults.push(fault);
    this.results.push(result);
  }
}
