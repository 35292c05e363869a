import { Signal, type LogEntry, type LogHead } from '@slipway/shared-types';
import type { ChangeLog } from './change-log';

const PAGE = 1000;

export interface LogPage {
  workspaceId: string;
  entries: readonly LogEntry[];
}

/** Hands every log entry to this process's listeners: in order, once, whoever committed it. */
export class LogFollower {
  readonly entries = new Signal<LogPage>();
  private readonly positions = new Map<string, number>();

  constructor(
    private readonly log: ChangeLog,
    private readonly report: (error: unknown) => void,
  ) {}

  async start(): Promise<void> {
    for (const { _id, seq } of await this.log.counters()) this.positions.set(_id, seq);
  }

  position(workspaceId: string): number {
    return this.positions.get(workspaceId) ?? 0;
  }

  /** Takes entries that this process has just committed, which saves reading them back. */
  async announce(workspaceId: string, entries: readonly LogEntry[]): Promise<void> {
    const [first] = entries;
    if (!first) return;
    if (first.seq > this.position(workspaceId) + 1) await this.reach(workspaceId, first.seq - 1);
    this.publish(workspaceId, entries);
  }

  /** The head as it stands now. By the time it is given, the listeners have heard all up to it. */
  async head(workspaceId: string): Promise<LogHead> {
    const { seq, epoch, floor } = await this.log.counterOf(workspaceId);
    await this.reach(workspaceId, seq);
    return { seq, epoch, floor };
  }

  /** Finds commits that nothing announced: another server's, or one whose answer was lost. */
  async checkAll(): Promise<void> {
    for (const { _id, seq } of await this.log.counters()) await this.reach(_id, seq);
  }

  async reach(workspaceId: string, seq: number): Promise<void> {
    while (this.position(workspaceId) < seq) {
      const after = this.position(workspaceId);
      const entries = await this.log.read(workspaceId, after, Math.min(seq, after + PAGE));
      if (entries[0]?.seq !== after + 1)
        throw new Error(`The change log has no entry ${after + 1}.`);
      this.publish(workspaceId, entries);
    }
  }

  private publish(workspaceId: string, read: readonly LogEntry[]): void {
    const position = this.position(workspaceId);
    const entries = read.filter((entry) => entry.seq > position);
    if (entries.length === 0) return;
    this.positions.set(workspaceId, position + entries.length);
    try {
      this.entries.emit({ workspaceId, entries });
    } catch (error) {
      this.report(error);
    }
  }
}
