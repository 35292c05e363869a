import { reaches, type LogEntry, type PresenceUpdate } from '@slipway/shared-types';
import type { Relay } from '../relay';
import { DistantPresence } from './distant-presence';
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
  /** Keys of places. True where the change was on this server. */
  private readonly changed = new Map<string, boolean>();
  private readonly distant: DistantPresence | undefined;

  constructor(
    private readonly source: Pick<FeedSource, 'audiencesAt'>,
    private readonly send: (connectionIds: string[], update: PresenceUpdate) => void,
    relay?: Relay,
  ) {
    this.distant =
      relay &&
      new DistantPresence(
        relay,
        () => this.usersAtEach([...this.places.keys()]),
        (key) => this.announceSoon(key, false),
      );
  }

  close(): void {
    this.distant?.close();
  }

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
      this.announceSoon(key);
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
      if (place.visitors.delete(visit.subscriber)) this.announceSoon(key);
      if (place.visitors.size === 0) this.places.delete(key);
    }
  }

  private usersAt(key: string): string[] {
    const visitors = [...(this.places.get(key)?.visitors ?? [])];
    return [...new Set(visitors.map((visitor) => visitor.caller.user_id))];
  }

  private usersAtEach(keys: string[]): Record<string, string[]> {
    return Object.fromEntries(keys.map((key) => [key, this.usersAt(key)]));
  }

  private announceSoon(key: string, isOwn = true): void {
    if (this.changed.size === 0) setTimeout(() => this.announce(), GATHER_MS).unref();
    this.changed.set(key, isOwn || this.changed.get(key) === true);
  }

  private announce(): void {
    const own = [...this.changed].flatMap(([key, isOwn]) => (isOwn ? key : []));
    if (own.length > 0) this.distant?.tell(this.usersAtEach(own));
    for (const key of this.changed.keys()) {
      const place = this.places.get(key);
      if (!place) continue;
      const user_ids = [...new Set([...this.usersAt(key), ...(this.distant?.usersAt(key) ?? [])])];
      const connectionIds = [...place.visitors].map((visitor) => visitor.connectionId);
      this.send(connectionIds, { place: place.name, user_ids });
    }
    this.changed.clear();
  }
}
