import { setTimeout as pause } from 'node:timers/promises';
import { IMPORT_SERVICES } from '@slipway/shared-types';
import type { z } from 'zod';
import { messageOf } from '../../../core/config/start-error';
import {
  AddressRefused,
  outbound,
  OutboundError,
  type OutboundResponse,
} from '../../../core/outbound/outbound';
import type { Services } from '../../../core/services';
import { readCredential, renewCredential, type Credential, type Owner } from './credentials';
import { oauthAppOf, requestTokens } from './oauth';
import { askedWait, complaintIn, jsonIn } from './replies';
import { NotConnected, ServiceError } from './service-error';

const TIMEOUT_MS = 60_000;
const PICTURE_TIMEOUT_MS = 10_000;
const RENEW_EARLY_MS = 60_000;
const FIRST_BACK_OFF_MS = 500;
const LONGEST_BACK_OFF_MS = 60_000;

/** How much a caller will put up with, for each request. */
export interface Patience {
  retries: number;
  waitMs: number;
  signal?: AbortSignal;
  /** Told when a rate limit's wait ends, and null once it has. */
  onWait?(until: Date | null): Promise<void> | void;
}

/** Someone is looking at a form. */
export const BRIEF: Patience = { retries: 1, waitMs: 10_000 };
export const LONG: Patience = { retries: 8, waitMs: 6 * 3600_000 };

export interface Connection {
  services: Services;
  owner: Owner;
  patience: Patience;
  /** One that is being tried out, in place of the stored one. */
  candidate?: Credential;
}

/** Where a credential is used, and how. */
export interface Endpoint {
  base: string;
  authorization?: string;
  /** The only origin, beside the base's, that is sent the token. */
  filesOrigin?: string;
}

export interface Call {
  query?: Record<string, string | number | undefined>;
  /** Makes it a POST. Nothing here writes, so every call can be repeated. */
  body?: unknown;
  accept?: string;
  /** With `manual`, a redirect is a failure. */
  redirect?: 'manual';
}

export interface Picture {
  type: string;
  bytes: Buffer;
}

class RateLimited extends ServiceError {
  constructor(readonly waitMs: number | undefined) {
    super('The rate limit is reached.', 429);
  }
}

/** Jira answers a dead token with 200, as it would a visitor. */
function isTurnedAway({ status, headers }: OutboundResponse): boolean {
  return status === 401 || /FAILED|DENIED/.test(headers.get('x-seraph-loginreason') ?? '');
}

function isPassing(error: unknown): boolean {
  if (error instanceof ServiceError) return error.status === 429 || (error.status ?? 0) >= 500;
  return error instanceof OutboundError && !(error instanceof AddressRefused);
}

function backOff(attempt: number): number {
  return Math.min(FIRST_BACK_OFF_MS * 2 ** attempt, LONGEST_BACK_OFF_MS);
}

/** Every request to a tracker: it renews tokens, waits out limits and explains failures. */
export class ServiceClient {
  readonly name: string;

  constructor(
    private readonly connection: Connection,
    private readonly endpointOf: (credential: Credential) => Endpoint,
  ) {
    this.name = IMPORT_SERVICES[connection.owner.service].name;
  }

  /** Read for each request, so that disconnecting holds at once. */
  async credential(): Promise<Credential> {
    const { candidate, services, owner } = this.connection;
    return candidate ?? readCredential(services, owner);
  }

  async json<Schema extends z.ZodType>(
    path: string,
    schema: Schema,
    call: Call = {},
  ): Promise<z.output<Schema>> {
    const text = await this.persist(async () => {
      const response = await this.send(
        path,
        { ...call, accept: 'application/json' },
        AbortSignal.timeout(TIMEOUT_MS),
      );
      return response.text().catch((error: unknown) => {
        throw new OutboundError(`The answer of ${this.name} broke off: ${messageOf(error)}.`);
      });
    });
    const answer = jsonIn(text);
    if (answer === undefined) {
      throw new ServiceError(`The address answers, but not as ${this.name} does. Check it.`);
    }
    const parsed = schema.safeParse(answer);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    const cause = complaintIn(text) ?? `${issue?.path.join('.')}: ${issue?.message}`;
    throw new ServiceError(`${this.name} gave an unexpected answer to ${path} (${cause}).`);
  }

  /** A path goes on from the base. A whole address gets the token only if it is the tracker's. */
  async download(address: string, size?: number | null): Promise<AsyncIterable<Uint8Array>> {
    return this.bytesOf(await this.persist(() => this.send(address, {})), size);
  }

  /** From this very address, and asked for once: a screen can do without it. */
  async picture(
    address: string,
    { types, kilobytes }: { types: string[]; kilobytes: number },
  ): Promise<Picture> {
    const timeout = AbortSignal.timeout(PICTURE_TIMEOUT_MS);
    const response = await this.send(address, { redirect: 'manual' }, timeout);
    const type = response.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() ?? '';
    if (!types.includes(type)) {
      await response.body?.cancel();
      throw new ServiceError(`${this.name} sent no picture of a kind that is shown here.`);
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of this.bytesOf(response)) {
      size += chunk.length;
      if (size > kilobytes * 1024) {
        throw new ServiceError(`${this.name} sent a picture of more than ${kilobytes} KB.`);
      }
      chunks.push(chunk);
    }
    return { type, bytes: Buffer.concat(chunks) };
  }

  private async *bytesOf(
    { body }: OutboundResponse,
    size?: number | null,
  ): AsyncGenerator<Uint8Array> {
    let count = 0;
    try {
      for await (const bytes of body ?? []) {
        count += bytes.length;
        yield bytes;
      }
    } catch (error) {
      this.connection.patience.signal?.throwIfAborted();
      throw new ServiceError(`The download broke off: ${messageOf(error)}.`);
    }
    // A sign-in proxy answers 200 with a page of its own.
    if (size && count !== size) {
      throw new ServiceError(`${this.name} sent ${count} bytes for a file of ${size}.`);
    }
  }

  private async persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    const { patience, services } = this.connection;
    const { signal } = patience;
    for (let failures = 0, limits = 0, waited = 0; ;) {
      try {
        return await attempt();
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof RateLimited) {
          // Never at once for long, whatever the tracker says.
          const wait = Math.max(
            error.waitMs ?? backOff(limits),
            backOff(limits) - FIRST_BACK_OFF_MS,
          );
          [limits, waited] = [limits + 1, waited + wait];
          if (waited > patience.waitMs) throw this.outOfPatience(wait);
          await patience.onWait?.(new Date(services.now().getTime() + wait));
          await pause(wait, undefined, { signal });
          await patience.onWait?.(null);
        } else if (isPassing(error) && failures < patience.retries) {
          await pause(backOff(failures++), undefined, { signal });
        } else {
          throw error instanceof OutboundError ? new ServiceError(error.message) : error;
        }
      }
    }
  }

  private outOfPatience(wait: number): ServiceError {
    const minutes = Math.ceil(wait / 60_000);
    const when = minutes > 1 ? `${minutes} minutes` : 'a minute';
    return new ServiceError(`${this.name} is limiting requests. Try again in ${when}.`, 429);
  }

  private async send(
    path: string,
    call: Call,
    timeout?: AbortSignal,
    mayRenew = true,
  ): Promise<OutboundResponse> {
    const { query = {}, body, accept = '*/*', redirect = 'follow' } = call;
    const { services, patience } = this.connection;
    const credential = await this.credential();
    const again = async (): Promise<OutboundResponse> => {
      await this.renew(credential);
      return this.send(path, call, timeout, false);
    };
    const canRenew = mayRenew && credential.refresh_token && !this.connection.candidate;
    const lifeLeft = (credential.expires_at || Infinity) - services.now().getTime();
    if (canRenew && lifeLeft < RENEW_EARLY_MS) return again();

    const { base, authorization, filesOrigin } = this.endpointOf(credential);
    const address = path.startsWith('/') ? base + path : path;
    if (!URL.canParse(address)) throw new ServiceError(`${this.name} gave no usable address.`);
    const url = new URL(address);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const isOwn = url.origin === new URL(base).origin || url.origin === filesOrigin;
    // `fetch` drops the Authorization header when a redirect leaves the origin.
    const response = await outbound(services, url, {
      method: body ? 'POST' : 'GET',
      redirect,
      headers: {
        Accept: accept,
        ...(isOwn && authorization && { Authorization: authorization }),
        ...(body !== undefined && { 'Content-Type': 'application/json' }),
      },
      body: body ? JSON.stringify(body) : undefined,
      signal: AbortSignal.any([timeout, patience.signal].filter((one) => one !== undefined)),
    });
    if (response.ok && !isTurnedAway(response)) return response;

    const failure = await this.failureOf(response, url, isOwn);
    if (failure instanceof NotConnected && canRenew) return again();
    throw failure;
  }

  private async failureOf(response: OutboundResponse, url: URL, isOwn: boolean): Promise<Error> {
    const { status, headers } = response;
    const text = await response.text().catch(() => '');
    const wait = askedWait(headers, this.connection.services.now().getTime());
    // Linear reports its limit as a bad request.
    const isLimit = status === 429 || (status === 400 && text.includes('"RATELIMITED"'));
    if (isLimit || (status === 503 && headers.has('retry-after'))) return new RateLimited(wait);

    const complaint = complaintIn(text);
    const cause = complaint ? ` (${complaint})` : '';
    const reached = new URL(response.url);
    if (reached.origin !== url.origin) {
      const place = `${url.origin} redirects to ${reached.origin}`;
      return new ServiceError(`${place}, which answered ${status}${cause}.`, status);
    }
    if (isOwn && (isTurnedAway(response) || text.includes('"AUTHENTICATION_ERROR"'))) {
      const advice = this.connection.candidate ? 'Check it' : 'It may have expired: connect again';
      return new NotConnected(`${this.name} did not accept the token${cause}. ${advice}.`, 401);
    }
    const who = isOwn ? this.name : url.host;
    return new ServiceError(`${who} answered ${status} to ${url.pathname}${cause}.`, status);
  }

  private async renew(spent: Credential): Promise<void> {
    const { services, owner } = this.connection;
    const app = await oauthAppOf(services, owner.service);
    const { refresh_token } = spent;
    if (!app || !refresh_token) {
      throw new NotConnected(`The access to ${this.name} has expired. Connect it again.`);
    }
    await renewCredential(services, owner, spent, () =>
      requestTokens(services, app, { grant_type: 'refresh_token', refresh_token }),
    );
  }
}
