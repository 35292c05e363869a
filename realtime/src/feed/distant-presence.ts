import type { PresenceNews, Relay } from '../relay';

const HEARTBEAT_MS = 5000;
/** A server that has been silent for this long is gone, and its users with it. */
const SILENCE_MS = 4 * HEARTBEAT_MS;

type Places = PresenceNews['places'];

/** Tells the other servers who is here, and knows who is there. */
export class DistantPresence {
  private readonly servers = new Map<string, { heardAt: number; places: Places }>();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();

  constructor(
    private readonly relay: Relay,
    private readonly ownPlaces: () => Places,
    private readonly onChange: (key: string) => void,
  ) {
    relay.listen('presence', (news, serverId) => this.hear(news, serverId));
    relay.rejoined.listen(() => this.tellAll(true));
    this.tellAll(true);
  }

  usersAt(key: string): string[] {
    return [...this.servers.values()].flatMap(({ places }) => places[key] ?? []);
  }

  tell(places: Places): void {
    this.relay.publish('presence', { places });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.relay.publish('presence', { places: {}, isWhole: true });
  }

  private tellAll(isAsking = false): void {
    this.relay.publish('presence', { places: this.ownPlaces(), isWhole: true, isAsking });
  }

  private hear({ places: told, isWhole, isAsking }: PresenceNews, serverId: string): void {
    const before = this.servers.get(serverId)?.places ?? {};
    const places = isWhole ? told : { ...before, ...told };
    this.servers.set(serverId, { heardAt: Date.now(), places });
    for (const key of Object.keys(isWhole ? { ...before, ...told } : told)) {
      if (String(before[key] ?? '') !== String(places[key] ?? '')) this.onChange(key);
    }
    if (isAsking) this.tellAll();
  }

  private beat(): void {
    this.tellAll();
    for (const [serverId, { heardAt, places }] of this.servers) {
      if (heardAt > Date.now() - SILENCE_MS) continue;
      this.servers.delete(serverId);
      for (const key of Object.keys(places)) this.onChange(key);
    }
  }
}
