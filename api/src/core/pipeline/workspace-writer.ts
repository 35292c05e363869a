import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { Refusal, type RowChange } from '@slipway/shared-types';
import type { Tables } from '../database/tables';
import type { ChangeLog, Counter } from '../log/change-log';
import type { LogFollower } from '../log/log-follower';
import { Batch, type Command, type Result } from './batch';
import { isTransient, refusalOfWriteError, type BatchStorage } from './batch-storage';
import { RowCache } from './row-cache';
import type { Effect } from './server-transaction';

const LARGEST_BATCH = 128;
/** So many writes in the queue make the workspace count as crowded, for so long. */
const CROWD = { writes: 8, lastsMs: 100 };
/** How long to keep trying while another process writes the workspace or MongoDB elects. */
const PATIENCE_MS = 10_000;
/** After so many tries, which take about a second, the other writer may be dead. */
const SUSPICIOUS_TRIES = 20;

export interface WriterParts {
  tables: Tables;
  log: ChangeLog;
  follower: LogFollower;
  storage: BatchStorage;
  effects: readonly Effect[];
  /** Throws a refusal while the database's disk is full. */
  demandRoom(): Promise<void>;
  now(): Date;
  onCommitted(changes: readonly RowChange[]): void;
  report(error: unknown): void;
}

interface Waiting {
  command: Command;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

function refusing(command: Command, refusal: Refusal): Command {
  return {
    ...command,
    run() {
      throw refusal;
    },
  };
}

/** Commits whatever has queued for one workspace as one transaction, over and over. */
export class WorkspaceWriter {
  /** Settles when the queues are empty. */
  draining: Promise<void> | undefined;

  private readonly interactive: Waiting[] = [];
  private readonly background: Waiting[] = [];
  private readonly cache: RowCache;
  private counter: Counter | undefined;
  private crowdedUntil = 0;

  constructor(
    private readonly workspaceId: string,
    private readonly parts: WriterParts,
  ) {
    this.cache = new RowCache(parts.tables, workspaceId);
  }

  /** Rejects only for an outage, which uses up no client's number (rule W6). */
  submit(command: Command, isBackground: boolean): Promise<Result> {
    return new Promise((resolve, reject) => {
      (isBackground ? this.background : this.interactive).push({ command, resolve, reject });
      if (this.interactive.length >= CROWD.writes) this.crowdedUntil = Date.now() + CROWD.lastsMs;
      this.draining ??= this.drain();
    });
  }

  /** Whether people's writes come faster than they are committed. */
  get isCrowded(): boolean {
    return Date.now() < this.crowdedUntil;
  }

  private async drain(): Promise<void> {
    // Requests that arrived together share the first batch too.
    await nextTurn();
    for (let round = 1; this.interactive.length + this.background.length > 0; round += 1) {
      // Background work waits behind people, but not for ever.
      const isBackgroundDue = this.interactive.length === 0 || round % 16 === 0;
      const waiting =
        isBackgroundDue && this.background.length > 0
          ? this.background.splice(0, 1)
          : this.interactive.splice(0, LARGEST_BATCH);
      try {
        await this.parts.demandRoom();
        await this.settle(waiting);
      } catch (error) {
        const outage = this.outageOf(error);
        for (const { reject } of [...waiting, ...this.interactive.splice(0)]) reject(outage);
      }
    }
    this.draining = undefined;
  }

  private outageOf(error: unknown): Refusal {
    if (error instanceof Refusal && error.code === 'unavailable') return error;
    this.parts.report(error);
    this.forget();
    return new Refusal('unavailable', 'The database cannot be reached. Try again shortly.');
  }

  /** One write that MongoDB turns down aborts all the others, so they are then run singly. */
  private async settle(waiting: Waiting[]): Promise<void> {
    const outcome = await this.commit(waiting.map(({ command }) => command));
    if (Array.isArray(outcome)) {
      return outcome.forEach((result, index) => waiting[index]?.resolve(result));
    }
    for (const one of waiting) {
      const command = waiting.length === 1 ? refusing(one.command, outcome) : one.command;
      await this.settle([{ ...one, command }]);
    }
  }

  private async commit(commands: Command[]): Promise<Result[] | Refusal> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let tries = 0; Date.now() < deadline; tries += 1) {
      const counter = await this.readCounter();
      const batch = new Batch(
        counter,
        this.parts.now().toISOString(),
        this.cache,
        this.parts.effects,
      );
      await batch.run(commands);
      const outcome = await this.store(batch);
      if (outcome !== 'again') return outcome;
      this.forget();
      if (tries > 0 && tries % SUSPICIOUS_TRIES === 0)
        await this.parts.storage.clearTheWay().catch(this.parts.report);
      await pause(Math.random() * Math.min(tries * 5, 100));
    }
    throw new Error(`No commit to workspace ${this.workspaceId} got through in time.`);
  }

  private async store(batch: Batch): Promise<Result[] | Refusal | 'again'> {
    const { storage, follower, onCommitted, report } = this.parts;
    const changes = batch.rows.changes();
    const isWriting = changes.length + batch.plainWrites.length > 0;
    try {
      if (isWriting) await storage.store(batch, changes);
      else if (await this.isOutdated(batch)) return 'again';
    } catch (error) {
      const refusal = refusalOfWriteError(error);
      if (refusal) return (await this.isOutdated(batch)) ? 'again' : refusal;
      if (isTransient(error)) return 'again';
      throw error;
    }

    const { counter, seq } = batch;
    if (isWriting) this.counter = { ...counter, seq, version: counter.version + 1 };
    this.cache.apply(changes);
    for (const fault of batch.faults) report(fault);
    await follower.announce(this.workspaceId, batch.entries).catch(report);
    onCommitted(changes);
    return batch.results;
  }

  private async isOutdated({ counter }: Batch): Promise<boolean> {
    return (await this.parts.log.counterOf(this.workspaceId)).version !== counter.version;
  }

  private async readCounter(): Promise<Counter> {
    return (this.counter ??= await this.parts.log.counterOf(this.workspaceId));
  }

  private forget(): void {
    this.counter = undefined;
    this.cache.clear();
  }
}
