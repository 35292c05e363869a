import { Refusal, type PublicFrame, type PublicSubscription } from '@slipway/shared-types';
import type { Socket } from 'socket.io';
import type { VisitorSource, Watch } from '../visitor-source';

/** A visitor who needs to ask again can connect again, which takes them longer than it takes us. */
const MOST_REQUESTS = 20;

/** One connection's watch of something published. */
export class Visit {
  private watch: Watch | undefined;
  private requests = 0;

  constructor(
    private readonly socket: Socket,
    private readonly source: VisitorSource,
  ) {}

  isAskedFor(request: unknown): request is { anchor: string } {
    return typeof (request as { anchor?: unknown } | null)?.anchor === 'string';
  }

  async begin(anchor: string, reply: (subscription: PublicSubscription) => void): Promise<void> {
    const request = (this.requests += 1);
    if (request > MOST_REQUESTS) throw new Refusal('rate_limited', 'Too many requests. Reconnect.');
    const { socket } = this;
    const send = (frame: PublicFrame): void => void socket.emit('changes', frame);
    const watch = await this.source.watchRows(anchor, { send, cutOff: () => socket.disconnect() });
    this.end();
    this.watch = watch;
    if (socket.connected) reply(watch.subscription);
    else this.end();
  }

  end(): void {
    this.watch?.leave();
    this.watch = undefined;
  }
}
