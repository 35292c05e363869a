import { Signal } from '@slipway/shared-types';
import type { FeedSocket } from './feed-socket';

const NOBODY: readonly string[] = [];

/** Tells the server which places this tab is at, and keeps who else is there. */
export class Presence {
  readonly changed = new Signal();
  private visits: { place: string }[] = [];
  private readonly visitors = new Map<string, readonly string[]>();

  constructor(
    private readonly socket: FeedSocket,
    ownUserId: string,
  ) {
    socket.on('presence', ({ place, user_ids }) => {
      this.visitors.set(
        place,
        user_ids.filter((userId) => userId !== ownUserId),
      );
      this.changed.emit();
    });
    socket.on('disconnect', () => {
      this.visitors.clear();
      this.changed.emit();
    });
  }

  othersAt(place: string): readonly string[] {
    return this.visitors.get(place) ?? NOBODY;
  }

  /** Returns the function that leaves. */
  visit(place: string): () => void {
    const visit = { place };
    this.visits.push(visit);
    this.announce();
    return () => {
      this.visits = this.visits.filter((other) => other !== visit);
      if (!this.visits.some((other) => other.place === place)) this.visitors.delete(place);
      this.announce();
    };
  }

  announce(): void {
    if (!this.socket.connected) return;
    this.socket.emit('presence', { places: [...new Set(this.visits.map(({ place }) => place))] });
  }
}
