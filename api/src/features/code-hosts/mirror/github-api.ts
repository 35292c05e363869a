import { CODE_HOSTS, invalidField } from '@slipway/shared-types';
import { z } from 'zod';
import { outbound, OutboundError, type OutboundResponse } from '../../../core/outbound/outbound';
import type { Services } from '../../../core/services';
import { shortened } from '../../integrations/text';
import { hostTime, webAddress } from '../sightings';

const PAGE = 100;
const TIMEOUT_MS = 20_000;
const MINUTE_MS = 60_000;

/** GitHub has answered, and not as hoped. The message is for the user. */
export class GitHubError extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** How long its rate limit asks to be left alone. */
    readonly waitMs?: number,
  ) {
    super(message);
  }
}

const written = z.object({
  id: z.int(),
  body: z.string().nullish(),
  html_url: webAddress,
  updated_at: hostTime,
  user: z.object({ login: z.string() }).nullish(),
});

export const remoteIssue = written.extend({
  number: z.int(),
  title: z.string(),
  state: z.enum(['open', 'closed']),
  state_reason: z.string().nullish(),
  pull_request: z.unknown().optional(),
});
export type RemoteIssue = z.infer<typeof remoteIssue>;

export const remoteComment = written.extend({ issue_url: z.string() });
export type RemoteComment = z.infer<typeof remoteComment>;

export const remoteRepository = z.object({
  id: z.int(),
  full_name: z.string(),
  html_url: webAddress,
  has_issues: z.boolean().optional(),
});

export function isHostFailure(error: unknown): error is GitHubError | OutboundError {
  return error instanceof GitHubError || error instanceof OutboundError;
}

/** For a form: what GitHub has against a call is shown beside one field. */
export function refusingOn<Answer>(field: string, call: Promise<Answer>): Promise<Answer> {
  return call.catch((error: unknown) => {
    throw isHostFailure(error) ? invalidField(field, error.message) : error;
  });
}

export function apiAddressOf(baseUrl: string): string {
  const { host } = new URL(baseUrl);
  const isHosted = baseUrl === CODE_HOSTS.github.url || host.endsWith('.ghe.com');
  return isHosted ? `https://api.${host}` : `${baseUrl}/api/v3`;
}

function waitOf(
  { status, headers }: OutboundResponse,
  reason: string,
  now: Date,
): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const asked = Number(headers.get('retry-after')) * 1000;
  if (asked > 0) return asked;
  const untilReset = Number(headers.get('x-ratelimit-reset')) * 1000 - now.getTime();
  if (headers.get('x-ratelimit-remaining') === '0' && untilReset > 0) return untilReset;
  return status === 429 || /rate limit/i.test(reason) ? MINUTE_MS : undefined;
}

export class GitHub {
  constructor(
    private readonly services: Services,
    private readonly baseUrl: string,
    private readonly token: string,
    private readonly stopping?: AbortSignal,
  ) {}

  async login(): Promise<string> {
    return (await this.call('GET', '/user', z.object({ login: z.string() }))).login;
  }

  async call<Answer>(
    method: string,
    path: string,
    schema: z.ZodType<Answer>,
    body?: object,
  ): Promise<Answer> {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    const response = await outbound(this.services, apiAddressOf(this.baseUrl) + path, {
      method,
      headers: {
        Accept: 'application/vnd.github+json',
        Authorization: `Bearer ${this.token}`,
        'Content-Type': 'application/json',
        'User-Agent': 'Slipway',
      },
      body: body && JSON.stringify(body),
      signal: this.stopping ? AbortSignal.any([this.stopping, timeout]) : timeout,
    });
    const { ok, status } = response;
    const answer = await response.json().catch(() => undefined);
    if (!ok) {
      const reason = z.object({ message: z.string() }).safeParse(answer).data?.message ?? '';
      const sentence = `GitHub answered ${status}${reason && `: ${shortened(reason, 200)}`}`;
      const waitMs = waitOf(response, reason, this.services.now());
      throw new GitHubError(sentence.replace(/\.?$/, '.'), status, waitMs);
    }
    const parsed = schema.safeParse(answer);
    if (parsed.success) return parsed.data;
    throw new GitHubError(`${this.baseUrl} did not answer as GitHub does.`, status);
  }

  /**
   * What has changed since a time, oldest first. Each page starts at the time that the last has
   * reached: by its number alone it would skip a row whenever an earlier one was edited meanwhile.
   */
  async *changedSince<Item extends { updated_at: string }>(
    path: string,
    schema: z.ZodType<Item>,
    start: string,
    filter: Record<string, string> = {},
  ): AsyncGenerator<Item[]> {
    let [since, page] = [start, 1];
    for (;;) {
      const query = new URLSearchParams({
        ...filter,
        sort: 'updated',
        direction: 'asc',
        since: since.replace(/\.\d+Z$/, 'Z'),
        per_page: String(PAGE),
        page: String(page),
      });
      const items = await this.call('GET', `${path}?${query}`, z.array(schema));
      const last = items.at(-1);
      if (last) yield items;
      if (!last || items.length < PAGE) return;
      const next = new Date(Date.parse(last.updated_at) - 1000).toISOString();
      [since, page] = next > since ? [next, 1] : [since, page + 1];
    }
  }
}
