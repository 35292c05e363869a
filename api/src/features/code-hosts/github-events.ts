import { parseOrRefuse } from '@slipway/shared-types';
import type { Context } from 'koa';
import { z } from 'zod';
import {
  branchSighting,
  hostTime,
  pushSchema,
  pushSightings,
  requestSighting,
  webAddress,
  type Sighting,
} from './sightings';

const user = z.object({ login: z.string() });

const eventSchema = z.object({
  repository: z.object({ full_name: z.string(), html_url: webAddress }),
  sender: user,
});

const refSchema = z.object({ ref: z.string(), ref_type: z.string() });

const requestSchema = z.object({
  pull_request: z.object({
    number: z.int(),
    title: z.string(),
    body: z.string().nullish(),
    html_url: webAddress,
    state: z.enum(['open', 'closed']),
    draft: z.boolean().optional(),
    merged_at: z.string().nullish(),
    updated_at: hostTime,
    user,
    head: z.object({ ref: z.string() }),
  }),
});

export async function isFromGitHub(ctx: Context, body: string, secret: string): Promise<boolean> {
  const signature = ctx.get('X-Hub-Signature-256');
  const { verify } = await import('@octokit/webhooks-methods');
  return body !== '' && /^sha256=[\da-f]{64}$/.test(signature) && verify(secret, body, signature);
}

export function gitHubSightings(event: string, payload: unknown, at: string): Sighting[] {
  if (!['push', 'create', 'delete', 'pull_request'].includes(event)) return [];
  const { repository: source, sender } = parseOrRefuse(eventSchema, payload);
  const repository = source.full_name;
  const origin = { repository, treeUrl: `${source.html_url}/tree`, author: sender.login, at };
  if (event === 'push') return pushSightings(origin, parseOrRefuse(pushSchema, payload));
  if (event !== 'pull_request') {
    const { ref, ref_type } = parseOrRefuse(refSchema, payload);
    return ref_type === 'branch' ? [branchSighting(origin, ref, event === 'delete')] : [];
  }
  const request = parseOrRefuse(requestSchema, payload).pull_request;
  const whileOpen = request.draft ? 'draft' : 'open';
  const onceClosed = request.merged_at ? 'merged' : 'closed';
  const link = {
    repository,
    reference: `#${request.number}`,
    title: request.title,
    url: request.html_url,
    author: request.user.login,
    status: request.state === 'open' ? whileOpen : onceClosed,
    reported_at: request.updated_at,
  } as const;
  return [requestSighting(link, request.head.ref, request.body ?? '')];
}
