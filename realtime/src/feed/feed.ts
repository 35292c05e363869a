import {
  notFound,
  Refusal,
  Signal,
  type LogEntry,
  type LogHead,
  type NumberedCall,
  type Outcome,
  type SubscribeRequest,
  type Subscription,
} from '@slipway/shared-types';
import type { Caller, ReportFault } from '../caller';
import { Channel } from './channel';
import type { FeedSource, FeedTransport } from './feed-source';
import { Subscriber } from './subscriber';

/** Further behind than this, a fresh snapshot is cheaper than the log. */
const LONGEST_CATCH_UP = 50_000;

/** Rule R5. */
function canResume({ since, epoch }: SubscribeRequest, head: LogHead): boolean {
  if (since === undefined || (epoch ?? head.epoch) !== head.epoch) return false;
  return since <= head.seq && since >= Math.max(head.floor, head.seq - LONGEST_CATCH_UP);
}

/** The feed without its sockets. A connection follows one workspace at a time. */
export class Feed {
  /** A connection's audiences have changed. */
  readonly audiencesChanged = new Signal<string>();

  private readonly channels = new Map<string, Channel>();
  private readonly subscribers = new Map<string, Subscriber>();
  /** The latest `subscribe` of each connection, for as long as it is being answered. */
  private readonly attempts = new Map<string, SubscribeRequest>();

  constructor(
    private readonly source: FeedSource,
    private readonly transport: FeedTransport,
    private readonly report: ReportFault,
  ) {}

  publish(workspaceId: string, entries: readonly LogEntry[]): void {
    this.channels.get(workspaceId)?.publish(entries);
  }

  /** Calls `acknowledge` before the first frame, and resolves when the connection has caught up. */
  async subscribe(
    connectionId: string,
    caller: Caller,
    request: SubscribeRequest,
    acknowledge: (subscription: Subscription) => void,
  ): Promise<void> {
    this.leave(connectionId);
    this.attempts.set(connectionId, request);
    const workspace_id = await this.source.workspaceOf(caller, request.workspace);
    // In this order, so that any later change of rights is among the entries still to be read.
    const head = await this.source.head(workspace_id);
    const audiences = await this.source.audiencesOf(workspace_id, caller.user_id);
    if (audiences.length === 0) throw notFound('Workspace');
    if (this.attempts.get(connectionId) !== request) {
      throw new Refusal('conflict', 'A later subscription has replaced this one.');
    }
    this.attempts.delete(connectionId);

    const { seq, epoch } = head;
    const since = canResume(request, head) ? request.since : undefined;
    const subscriber = new Subscriber(connectionId, caller, workspace_id, audiences, since ?? seq);
    subscriber.awaited = seq;
    this.subscribers.set(connectionId, subscriber);
    const reset = since !== request.since;
    acknowledge({ seq, epoch, audiences, reset, workspace_id, user_id: caller.user_id });

    try {
      await this.channelOf(workspace_id).join(subscriber);
    } catch (error) {
      this.report(error);
      this.transport.close(connectionId);
    }
  }

  async push(connectionId: string, calls: NumberedCall[]): Promise<Outcome[]> {
    const subscriber = this.subscribers.get(connectionId);
    if (!subscriber) throw new Refusal('invalid', 'Subscribe to a workspace before pushing.');
    const { caller, workspaceId } = subscriber;
    const outcomes = await this.source.push(caller, workspaceId, calls);
    const last = Math.max(0, ...outcomes.map((outcome) => outcome.seq));
    this.channels.get(workspaceId)?.expect(caller.user_id, last);
    return outcomes;
  }

  subscriberOf(connectionId: string): Subscriber | undefined {
    return this.subscribers.get(connectionId);
  }

  leave(connectionId: string): void {
    this.attempts.delete(connectionId);
    const subscriber = this.subscribers.get(connectionId);
    if (!subscriber) return;
    this.subscribers.delete(connectionId);
    const channel = this.channels.get(subscriber.workspaceId);
    channel?.leave(subscriber);
    if (channel?.subscribers.size === 0) this.channels.delete(subscriber.workspaceId);
  }

  /** Resolves when everything published so far has been sent. */
  async flushed(): Promise<void> {
    await Promise.all([...this.channels.values()].map((channel) => channel.flushing));
  }

  private channelOf(workspaceId: string): Channel {
    const channel =
      this.channels.get(workspaceId) ??
      new Channel(workspaceId, {
        source: this.source,
        transport: this.transport,
        report: this.report,
        onAudiencesChanged: ({ connectionId }) => this.audiencesChanged.emit(connectionId),
      });
    this.channels.set(workspaceId, channel);
    return channel;
  }
}
