import { setTimeout as pause } from 'node:timers/promises';
import { reaches, type LogEntry } from '@slipway/shared-types';
import type { ReportFault } from '../caller';
import type { FeedSource, FeedTransport } from './feed-source';
import type { Subscriber } from './subscriber';

const CATCH_UP_PAGE = 1000;
/** After a flush that took longer than this, the rest of the server gets as long again. */
const SLOW_FLUSH_MS = 5;

export interface ChannelOptions {
  source: FeedSource;
  transport: FeedTransport;
  report: ReportFault;
  onAudiencesChanged(subscriber: Subscriber): void;
}

/** Delivers one workspace's log to its subscribers: in order, and each entry once (rule R4). */
export class Channel {
  /** Everyone in the workspace, whether still catching up or live. */
  readonly subscribers = new Set<Subscriber>();
  /** Settles when all that has been published is delivered. */
  flushing: Promise<void> | undefined;

  private readonly live = new Set<Subscriber>();
  private queued: LogEntry[] = [];
  private cursor: number;

  constructor(
    private readonly workspaceId: string,
    private readonly options: ChannelOptions,
  ) {
    this.cursor = options.source.published(workspaceId);
  }

  publish(entries: readonly LogEntry[]): void {
    this.queued = this.queued.concat(entries);
    this.flushing ??= this.flush();
  }

  /** Reads the subscriber up to where live delivery stands, and hands it over without a gap. */
  async join(subscriber: Subscriber): Promise<void> {
    const { source, transport } = this.options;
    this.subscribers.add(subscriber);
    const isBehind = (): boolean => !subscriber.isGone && subscriber.cursor < this.cursor;
    const moves = isBehind() ? await source.readMoves(this.workspaceId, subscriber.cursor) : [];
    const lastMoves = new Map(moves.map((move) => [`${move.entity}:${move.id}`, move]));

    // A row that has since been hidden from the reader is not shown as it once was (rule R1).
    const asOfNow = (entry: LogEntry): LogEntry => {
      const move = lastMoves.get(`${entry.entity}:${entry.id}`);
      const isHidden = move && move.seq > entry.seq && !reaches(move.after, subscriber.held);
      return isHidden ? { ...entry, data: null } : entry;
    };

    while (isBehind()) {
      const to = Math.min(this.cursor, subscriber.cursor + CATCH_UP_PAGE);
      const entries = await source.read(this.workspaceId, subscriber.cursor, to);
      // Retention has overtaken this reader. It starts again, and is then told to reset.
      if (entries.length < to - subscriber.cursor) return this.drop(subscriber);
      await this.refreshAudiences([subscriber], entries);
      this.send([subscriber], entries.map(asOfNow), to);
      // The last page does not wait, or a slow reader of a busy workspace would never be live.
      if (this.cursor - to >= CATCH_UP_PAGE) await transport.cleared?.(subscriber.connectionId);
    }
    if (subscriber.isGone) return;
    this.live.add(subscriber);
    this.tellIfOwed(subscriber);
  }

  leave(subscriber: Subscriber): void {
    subscriber.isGone = true;
    this.subscribers.delete(subscriber);
    this.live.delete(subscriber);
  }

  /** Makes sure that all of a user's connections hear of the feed getting to `seq` (rule W7). */
  expect(userId: string, seq: number): void {
    for (const subscriber of this.subscribers) {
      if (subscriber.caller.user_id !== userId) continue;
      subscriber.awaited = Math.max(subscriber.awaited, seq);
      this.tellIfOwed(subscriber);
    }
  }

  private tellIfOwed(subscriber: Subscriber): void {
    if (!subscriber.isOwedFrame || subscriber.hasNewAudiences) return;
    this.send([subscriber], [], subscriber.cursor);
  }

  private drop(subscriber: Subscriber): void {
    this.leave(subscriber);
    this.options.transport.close(subscriber.connectionId);
  }

  private async flush(): Promise<void> {
    do {
      const entries = this.queued;
      const subscribers = [...this.live];
      this.queued = [];
      this.cursor = entries.at(-1)?.seq ?? this.cursor;
      await this.refreshAudiences(subscribers, entries);
      const start = performance.now();
      this.send(subscribers, entries, this.cursor);
      const duration = performance.now() - start;
      if (duration > SLOW_FLUSH_MS) await pause(duration);
    } while (this.queued.length > 0);
    this.flushing = undefined;
  }

  /** Someone whose rights cannot be read is sent nothing more. */
  private async refreshAudiences(subscribers: Subscriber[], entries: LogEntry[]): Promise<void> {
    const userIds = new Set(entries.flatMap((entry) => entry.grants_to ?? []));
    const refreshing = [...userIds].map(async (userId) => {
      const theirs = subscribers.filter((subscriber) => subscriber.caller.user_id === userId);
      if (theirs.length === 0) return;
      try {
        const audiences = await this.options.source.audiencesOf(this.workspaceId, userId);
        for (const subscriber of theirs) subscriber.setAudiences(audiences);
      } catch (error) {
        this.options.report(error);
        for (const subscriber of theirs) this.drop(subscriber);
      }
    });
    await Promise.all(refreshing);
  }

  /** Those who would get the same frame get it as one message, which is serialised once. */
  private send(subscribers: Subscriber[], entries: LogEntry[], to: number): void {
    const named = [...new Set(entries.flatMap((entry) => [...entry.before, ...entry.after]))];
    const authors = new Set(entries.map((entry) => entry.origin && entry.actor_id));
    const groups = new Map<string, [Subscriber, ...Subscriber[]]>();
    for (const subscriber of subscribers) {
      const { connectionId, caller, cursor, sentTo, awaited, held } = subscriber;
      if (subscriber.isGone || cursor > to || (cursor === to && entries.length > 0)) continue;
      const isAlone = subscriber.hasNewAudiences || awaited > sentTo;
      const author = authors.has(caller.user_id) ? caller.user_id : '';
      const key = isAlone
        ? connectionId
        : `${cursor} ${sentTo} ${author} ${named.filter((name) => reaches([name], held)).join()}`;
      const group = groups.get(key);
      if (group) group.push(subscriber);
      else groups.set(key, [subscriber]);
    }

    for (const group of groups.values()) {
      const [first] = group;
      const frame = first.frameOf(entries, to);
      for (const subscriber of group) subscriber.advance(to, frame !== undefined);
      if (!frame) continue;
      const connectionIds = group.map((subscriber) => subscriber.connectionId);
      this.options.transport.send(connectionIds, frame);
      if (frame.audiences) this.options.onAudiencesChanged(first);
      if (frame.audiences?.length === 0) this.drop(first);
    }
  }
}
