import {
  isSameAudiences,
  reaches,
  type Change,
  type Frame,
  type LogEntry,
} from '@slipway/shared-types';
import type { Caller } from '../caller';

/** What a holder of some audiences learns from an entry (rules R1 and R2). */
function changeFor(entry: LogEntry, held: ReadonlySet<string>): Change | undefined {
  const { entity, id, seq, data, left } = entry;
  const hasSeen = reaches(entry.before, held);
  if (data && reaches(entry.after, held)) {
    const hasMoved = hasSeen && entry.left !== entry.chunk;
    return { entity, op: 'put', id, seq, data, ...(hasMoved && { left }) };
  }
  return hasSeen ? { entity, op: 'remove', id, seq, left } : undefined;
}

/** One connection's place in one workspace's log. */
export class Subscriber {
  held: ReadonlySet<string>;
  /** The end of the last frame. Entries after it, up to `cursor`, were all filtered out. */
  sentTo: number;
  /** The client is waiting for the feed to get here, so it is told even if it sees no change. */
  awaited = 0;
  isGone = false;
  private newAudiences: string[] | undefined;

  constructor(
    readonly connectionId: string,
    readonly caller: Caller,
    readonly workspaceId: string,
    audiences: string[],
    public cursor: number,
  ) {
    this.held = new Set(audiences);
    this.sentTo = cursor;
  }

  get hasNewAudiences(): boolean {
    return this.newAudiences !== undefined;
  }

  get isOwedFrame(): boolean {
    return this.sentTo < this.awaited && this.awaited <= this.cursor;
  }

  setAudiences(audiences: string[]): void {
    if (isSameAudiences(this.held, audiences)) return;
    this.held = new Set(audiences);
    this.newAudiences = audiences;
  }

  /** The frame for some entries, or nothing if there is nothing to tell. */
  frameOf(entries: readonly LogEntry[], to: number): Frame | undefined {
    const frame: Frame = { from: this.sentTo, to, changes: [] };
    for (const entry of entries) {
      if (entry.seq <= this.cursor) continue;
      const change = changeFor(entry, this.held);
      if (change) frame.changes.push(change);
      if (entry.origin && entry.actor_id === this.caller.user_id) {
        (frame.confirmed ??= {})[entry.origin.client_id] = entry.origin.n;
      }
    }
    if (this.newAudiences) frame.audiences = this.newAudiences;
    const isAwaited = this.sentTo < this.awaited && this.awaited <= to;
    const isNews = frame.changes.length > 0 || frame.audiences || frame.confirmed;
    return isNews || isAwaited ? frame : undefined;
  }

  advance(to: number, wasSent: boolean): void {
    this.cursor = to;
    if (!wasSent) return;
    this.sentTo = to;
    this.newAudiences = undefined;
  }
}
