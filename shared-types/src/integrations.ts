import { z } from 'zod';
import { codeHost, type CodeHost } from './entities/code-link/code-link';
import { id, instant } from './fields';

const LONGEST_BRANCH_WORDS = 50;

export const CODE_HOSTS: Record<CodeHost, { name: string; url: string; request: string }> = {
  github: { name: 'GitHub', url: 'https://github.com', request: 'pull request' },
  gitlab: { name: 'GitLab', url: 'https://gitlab.com', request: 'merge request' },
};

/** A name that Git accepts, and by which a code host's events lead back to the issue. */
export function branchNameOf(key: string, title: string): string {
  const plain = title.normalize('NFKD').replaceAll(/[\p{M}'’]/gu, '');
  let words = '';
  for (const word of plain.toLowerCase().match(/[a-z\d]+/g) ?? []) {
    if (words.length + word.length >= LONGEST_BRANCH_WORDS) break;
    words += `-${word}`;
  }
  return key.toLowerCase() + words;
}

const lastErrorSchema = z.object({ message: z.string(), at: instant });
export type LastError = z.infer<typeof lastErrorSchema>;

export const codeConnectionSchema = z.object({
  id,
  host: codeHost,
  base_url: z.string(),
  webhook_url: z.string(),
  secret: z.string().optional().describe('The webhook’s; given only when it is new'),
  account: z.string().nullable().describe('Whose access token repository sync uses'),
  last_event_at: instant.nullable(),
  last_error: lastErrorSchema.nullable(),
});
export type CodeConnection = z.infer<typeof codeConnectionSchema>;

export const pullRequestStatesSchema = z.strictObject({
  opened_state_id: id.nullable(),
  merged_state_id: id.nullable(),
});
export type PullRequestStates = z.infer<typeof pullRequestStatesSchema>;

export const repositorySyncSchema = z.object({
  id,
  project_id: id,
  repository: z.string(),
  url: z.string(),
  synced_at: instant.nullable(),
});
export type RepositorySyncSummary = z.infer<typeof repositorySyncSchema>;

export const slackAppStatusSchema = z.object({
  isConfigured: z.boolean().describe('Whether the server has a Slack app’s credentials'),
  isConnected: z.boolean(),
  connectionId: id.nullable(),
  teamName: z.string().nullable(),
  lastError: lastErrorSchema.nullable(),
});
export type SlackAppStatus = z.infer<typeof slackAppStatusSchema>;

export const slackUserStatusSchema = z.object({
  isConnected: z.boolean(),
  teamName: z.string().nullable().describe('Null until the workspace is connected'),
  notifies: z.boolean(),
  lastError: lastErrorSchema.nullable(),
});
export type SlackUserStatus = z.infer<typeof slackUserStatusSchema>;

export const slackTopic = z.enum(['created', 'state', 'comment', 'cycle_update']);
export type SlackTopic = z.infer<typeof slackTopic>;

export const slackChannelSchema = z.object({ id: z.string(), name: z.string() });
export type SlackChannel = z.infer<typeof slackChannelSchema>;

export const slackFeedSchema = z.object({
  id,
  project_id: id,
  channel: slackChannelSchema,
  topics: z.array(slackTopic),
});
export type SlackFeedSummary = z.infer<typeof slackFeedSchema>;
