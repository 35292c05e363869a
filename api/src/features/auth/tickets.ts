import { defineStore } from '../../core/database/database';
import type { Services } from '../../core/services';

/** An expired ticket is kept a while, so that its holder can be told why it fails. */
const KEPT_SECONDS = 24 * 3600;

/** What each kind of ticket holds. Secrets among it are keyed digests. */
interface Contents {
  /** By address. */
  code: { digest: string };
  /** By user. */
  reset: { digest: string };
  /** By user: a sealed secret that no code has confirmed yet. */
  totp: { secret: string };
  /** By the flow cookie. */
  provider: { provider: string; next_path?: string };
  /** By the flow cookie. The password's hash is noted, so that a change of it voids the ticket. */
  challenge: { user_id: string; method: string; password_hash: string; proves_email: boolean };
}
type Kind = keyof Contents;

/** A short-lived step of signing in. A subject has one of each kind, the latest. */
interface Ticket<Content = unknown> {
  _id: string;
  content: Content;
  attempts: number;
  expires_at: Date;
}

export const ticketStore = defineStore<Ticket>('sign_in_tickets', { _id: String }, [
  { expires_at: 1 },
  { expireAfterSeconds: KEPT_SECONDS },
]);

export interface OpenTicket<K extends Kind> {
  content: Contents[K];
  /** With this one. */
  attempts: number;
  isExpired: boolean;
  /** Of several who try at once, only one is told true. */
  spend(): Promise<boolean>;
}

export async function issueTicket<K extends Kind>(
  { database, secret, now }: Services,
  kind: K,
  subject: string,
  content: Contents[K],
  minutes: number,
): Promise<void> {
  const expires_at = new Date(now().getTime() + minutes * 60_000);
  const _id = secret.derive('ticket', kind, subject);
  await database
    .collection(ticketStore)
    .replaceOne({ _id }, { content, attempts: 0, expires_at }, { upsert: true });
}

/** The attempt is counted before anything is compared, so parallel guesses gain nothing. */
export async function tryTicket<K extends Kind>(
  { database, secret, now }: Services,
  kind: K,
  subject: string,
): Promise<OpenTicket<K> | undefined> {
  const tickets = database.collection(ticketStore);
  const _id = secret.derive('ticket', kind, subject);
  const ticket = await tickets.findOneAndUpdate({ _id }, { $inc: { attempts: 1 } });
  if (!ticket) return undefined;
  const { content, attempts, expires_at } = ticket as Ticket<Contents[K]>;
  return {
    content,
    attempts: attempts + 1,
    isExpired: expires_at <= now(),
    spend: async () => (await tickets.deleteOne({ _id, expires_at })).deletedCount === 1,
  };
}
