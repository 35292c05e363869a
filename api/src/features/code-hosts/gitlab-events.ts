import { createHmac } from 'node:crypto';
import { parseOrRefuse } from '@slipway/shared-types';
import type { Context } from 'koa';
import { z } from 'zod';
import { isSameToken } from '../../core/config/secret';
import {
  hostTime,
  pushSchema,
  pushSightings,
  requestSighting,
  webAddress,
  type Sighting,
} from './sightings';

export const SIGNING_PREFIX = 'whsec_';

const project = z.object({ path_with_namespace: z.string(), web_url: webAddress });

const gitLabPush = pushSchema.extend({ project, user_username: z.string().default('') });

const requestSchema = z.object({
  project,
  user: z.object({ username: z.string() }),
  object_attributes: z.object({
    iid: z.int(),
    title: z.string(),
    description: z.string().nullish(),
    url: webAddress,
    state: z.string(),
    draft: z.boolean().optional(),
    work_in_progress: z.boolean().optional(),
    source_branch: z.string(),
    updated_at: hostTime,
  }),
});

/** The one secret serves as GitLab's secret token, or as its signing token. */
export function isFromGitLab(ctx: Context, body: string, secret: string): boolean {
  if (isSameToken(ctx.get('X-Gitlab-Token'), secret)) return true;
  const signature = createHmac('sha256', Buffer.from(secret.slice(SIGNING_PREFIX.length), 'base64'))
    .update(`${ctx.get('webhook-id')}.${ctx.get('webhook-timestamp')}.${body}`)
    .digest('base64');
  const given = ctx.get('webhook-signature').split(' ');
  return given.some((one) => isSameToken(one, `v1,${signature}`));
}

export function gitLabSightings(payload: unknown, at: string): Sighting[] {
  const { object_kind } = parseOrRefuse(z.object({ object_kind: z.string().optional() }), payload);
  if (object_kind === 'push') {
    const push = parseOrRefuse(gitLabPush, payload);
    const { path_with_namespace: repository, web_url } = push.project;
    const origin = { repository, treeUrl: `${web_url}/-/tree`, author: push.user_username, at };
    return pushSightings(origin, push);
  }
  if (object_kind !== 'merge_request') return [];
  const { object_attributes: request, ...event } = parseOrRefuse(requestSchema, payload);
  const whileOpen = (request.draft ?? request.work_in_progress) ? 'draft' : 'open';
  const link = {
    repository: event.project.path_with_namespace,
    reference: `!${request.iid}`,
    title: request.title,
    url: request.url,
    author: event.user.username,
    status: request.state === 'merged' || request.state === 'closed' ? request.state : whileOpen,
    reported_at: request.updated_at,
  } as const;
  return [requestSighting(link, request.source_branch, request.description ?? '')];
}
