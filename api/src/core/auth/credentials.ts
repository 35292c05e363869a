import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Caller } from '@slipway/realtime';
import { Member, Refusal, Signal } from '@slipway/shared-types';
import type { Context } from 'koa';
import { digestOf, randomToken } from '../config/secret';
import type { Database } from '../database/database';
import type { LogFollower } from '../log/log-follower';
import { PromiseCache } from '../reads/promise-cache';
import { signInStore, tokenStore } from './account-stores';
import type { Cookies } from './cookies';

const DAY_MS = 24 * 3600_000;
/** A sign-in ends after this long without use. */
export const SIGN_IN_LIFE_MS = 30 * DAY_MS;
const COOKIE_LIFE_MS = 400 * DAY_MS;
/** Also how long a credential outlasts `slipway reset-password` on the embedded database. */
const CACHE_LIFE_MS = 10_000;
const LONGEST_USER_AGENT = 400;

interface Credential {
  caller: Caller;
  expiresAt: number;
}

export function tokenIn({ headers }: IncomingMessage): string | undefined {
  const key = headers['x-api-key'];
  return typeof key === 'string' ? key : /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function demandWriter(caller: Caller): void {
  if (caller.is_read_only) throw new Refusal('forbidden', 'This API token is read-only.');
}

/** Gives the ids of those that it has dropped. */
export async function dropCredentials(
  database: Database,
  user_id: string,
  kept = '',
): Promise<string[]> {
  const dropping = [signInStore, tokenStore].map(async ({ name }) => {
    const collection = database.db.collection<{ _id: string }>(name);
    const ids = await collection.distinct('_id', { user_id, _id: { $ne: kept } });
    await collection.deleteMany({ _id: { $in: ids } });
    return ids;
  });
  return (await Promise.all(dropping)).flat();
}

/** Sign-in cookies and API tokens: who a request is from. */
export class Credentials {
  /** The id of a credential that no longer holds. */
  readonly revoked = new Signal<string>();
  private readonly signIns = new PromiseCache<Credential | undefined>(20_000, CACHE_LIFE_MS);
  private readonly tokens = new PromiseCache<Credential | undefined>(20_000, CACHE_LIFE_MS);

  constructor(
    private readonly database: Database,
    private readonly cookies: Cookies,
    follower: LogFollower,
  ) {
    // Someone who is removed, or made a guest, loses their tokens in the same commit.
    follower.entries.listen(({ entries }) => {
      if (entries.some((entry) => entry.entity === Member.name)) this.tokens.clear();
    });
  }

  /** A token, if there is one, wins over the cookie. */
  async authenticate(request: IncomingMessage, token = tokenIn(request)): Promise<Caller> {
    const secret = token ?? this.cookies.read(request, 'session');
    const caller = secret && (await this.find(digestOf(secret), token !== undefined));
    if (caller) return caller;
    const sentence =
      token === undefined ? 'Sign in first.' : 'This API token is unknown, revoked or expired.';
    throw new Refusal('unauthenticated', sentence);
  }

  async signIn({ req: request, res: response, ip }: Context, userId: string): Promise<void> {
    await this.endSignIn(request);
    const token = randomToken();
    const expires_at = new Date(Date.now() + SIGN_IN_LIFE_MS);
    const user_agent = request.headers['user-agent']?.slice(0, LONGEST_USER_AGENT);
    const device = { user_agent, ip, created_at: new Date() };
    await this.database
      .model(signInStore)
      .create({ _id: digestOf(token), user_id: userId, expires_at, ...device });
    this.cookies.write(response, 'session', token, COOKIE_LIFE_MS);
  }

  async signOut(request: IncomingMessage, response: ServerResponse): Promise<void> {
    await this.endSignIn(request);
    this.cookies.write(response, 'session', '', 0);
  }

  /** Ends a user's sign-ins and API tokens, but for the one with the id `kept`. */
  async endAll(userId: string, kept?: string): Promise<void> {
    for (const id of await dropCredentials(this.database, userId, kept)) this.forget(id);
  }

  /** Call once the credential is gone from the database. */
  forget(credentialId: string): void {
    this.signIns.forget(credentialId);
    this.tokens.forget(credentialId);
    this.revoked.emit(credentialId);
  }

  /** Revokes those of the open sockets' credentials that have run out. */
  async review(callers: readonly Caller[]): Promise<void> {
    const distinct = new Map(callers.map((caller) => [caller.credential_id, caller]));
    for (const [id, { workspace_id }] of distinct) {
      if (!(await this.find(id, workspace_id !== undefined))) this.forget(id);
    }
  }

  private async endSignIn(request: IncomingMessage): Promise<void> {
    const token = this.cookies.read(request, 'session');
    if (!token) return;
    await this.database.model(signInStore).deleteOne({ _id: digestOf(token) });
    this.forget(digestOf(token));
  }

  private async find(id: string, isToken: boolean): Promise<Caller | undefined> {
    const credential = await (isToken
      ? this.tokens.get(id, () => this.readToken(id))
      : this.signIns.get(id, () => this.readSignIn(id)));
    return credential && credential.expiresAt > Date.now() ? credential.caller : undefined;
  }

  private async readSignIn(id: string): Promise<Credential | undefined> {
    const signIns = this.database.model(signInStore);
    const signIn = await signIns.findById(id).lean();
    if (!signIn) return undefined;
    const expiresAt = signIn.expires_at.getTime();
    const renewed = Date.now() + SIGN_IN_LIFE_MS;
    if (expiresAt > Date.now() && expiresAt < renewed - DAY_MS) {
      await signIns.updateOne({ _id: id }, { expires_at: renewed });
    }
    return { caller: { user_id: signIn.user_id, credential_id: id }, expiresAt };
  }

  private async readToken(id: string): Promise<Credential | undefined> {
    const now = new Date().toISOString();
    const isLive = { _id: id, $or: [{ expired_at: null }, { expired_at: { $gt: now } }] };
    const token = await this.database
      .model(tokenStore)
      .findOneAndUpdate(isLive, { last_used: now })
      .lean();
    if (!token) return undefined;
    const { user_id, workspace_id, expired_at, is_read_only, is_service } = token;
    const expiresAt = expired_at ? Date.parse(expired_at) : Infinity;
    const caller = { user_id, workspace_id, credential_id: id, is_read_only, is_service };
    return { caller, expiresAt };
  }
}
