import { reaches, type LogEntry, type PresenceUpdate } from '@slipway/shared-types';
import type { FeedSource } from './feed-source';
import type { Subscriber } from './subscriber';

/** A crowd that arrives at once is announced once. */
const GATHER_MS = 40;

interface Place {
  name: string;
  audiences: string[];
  visitors: Set<Subscriber>;
}

/** Who is where. It stays out of the log, and only those who may read a row can be at it. */
export class Presence {
  private readonly places = new Map<string, Place>();
  private readonly visits = new Map<string, { subscriber: Subscriber; names: string[] }>();
  private readonly changed = new Set<Place>();

  constructor(
    private readonly source: Pick<FeedSource, 'audiencesAt'>,
    private readonly send: (connectionIds: string[], update: PresenceUpdate) => void,
  ) {}

  async visit(subscriber: Subscriber, names: string[]): Promise<void> {
    const { connectionId, workspaceId } = subscriber;
    const visit = { subscriber, names };
    this.leave(connectionId);
    this.visits.set(connectionId, visit);
    for (const name of names) {
      const key = `${workspaceId} ${name}`;
      const audiences =
        this.places.get(key)?.audiences ?? (await this.source.audiencesAt(workspaceId, name));
      if (this.visits.get(connectionId) !== visit || subscriber.isGone) return;
      if (!reaches(audiences, subscriber.held)) continue;
      const place = this.places.get(key) ?? { name, audiences, visitors: new Set() };
      this.places.set(key, place);
      place.visitors.add(subscriber);
      this.announceSoon(place);
    }
  }

  leave(connectionId: string): void {
    this.removeFrom(connectionId, () => true);
    this.visits.delete(connectionId);
  }

  /** Takes a connection out of the places that it may no longer read. */
  recheck(connectionId: string): void {
    this.removeFrom(connectionId, (place, { held }) => !reaches(place.audiences, held));
  }

  follow(workspaceId: string, entries: readonly LogEntry[]): void {
    for (const { entity, id, after } of entries) {
      const place = this.places.get(`${workspaceId} ${entity}:${id}`);
      if (!place) continue;
      place.audiences = after;
      for (const { connectionId } of place.visitors) this.recheck(connectionId);
    }
  }

  private removeFrom(
    connectionId: string,
    isLeft: (place: Place, subscriber: Subscriber) => boolean,
  ): void {
    const visit = this.visits.get(connectionId);
    if (!visit) return;
    for (const name of visit.names) {
      const key = `${visit.subscriber.workspaceId} ${name}`;
      const place = this.places.get(key);
      if (!place || !isLeft(place, visit.subscriber)) continue;
      if (place.visitors.delete(visit.subscriber)) this.announceSoon(place);
      if (place.visitors.size === 0) this.places.delete(key);
    }
  }

  private announceSoon(place: Place): void {
    if (this.changed.size === 0) setTimeout(() => this.announce(), GATHER_MS).unref();
    this.changed.add(place);
  }

  private announce(): void {
    for (const { name, visitors } of this.changed) {
      if (visitors.size === 0) continue;
      const user_ids = [...new Set([...visitors].map((visitor) => visitor.caller.user_id))];
      const connectionIds = [...visitors].map((visitor) => visitor.connectionId);
      this.send(connectionIds, { place: name, user_ids });
    }
    this.changed.clear();
  }
}
