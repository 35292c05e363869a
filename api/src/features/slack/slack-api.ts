import type { WebClient } from '@slack/web-api';
import { Refusal } from '@slipway/shared-types';
import { configOf } from '../../core/config/instance-config';
import { messageOf } from '../../core/config/start-error';
import { AddressRefused, outbound } from '../../core/outbound/outbound';
import type { Services } from '../../core/services';
import { unsealed } from '../integrations/sealing';
import type { Team } from './slack-stores';

const TIMEOUT_MS = 10_000;

const PASSING_FAULTS = new Set([
  'fatal_error',
  'internal_error',
  'rate_limited',
  'ratelimited',
  'request_timeout',
  'service_unavailable',
]);

const ADVICE: Record<string, string> = {
  channel_not_found: 'The channel is gone, or is private and Slipway has not been invited.',
  not_in_channel: 'Invite Slipway to the channel.',
  is_archived: 'The channel is archived.',
  invalid_auth: 'Connect Slack again.',
  token_revoked: 'Connect Slack again.',
  account_inactive: 'Connect Slack again.',
  missing_scope: 'Compare the Slack app with the manifest, and connect again.',
  bad_client_secret: 'Check the Slack app’s credentials.',
  invalid_client_id: 'Check the Slack app’s credentials.',
};

/** The message is for the user. */
export class SlackFailure extends Refusal {
  constructor(
    message: string,
    /** The least time after which another try may succeed. Without it, none will. */
    readonly retryMs?: number,
  ) {
    super('invalid', message);
  }
}

export interface SlackApp {
  client_id: string;
  client_secret: string;
  signing_secret: string;
}

export async function slackAppOf(services: Services): Promise<SlackApp | undefined> {
  const {
    SLACK_CLIENT_ID: client_id,
    SLACK_CLIENT_SECRET: client_secret,
    SLACK_SIGNING_SECRET: signing_secret,
  } = await configOf(services);
  if (!client_id || !client_secret || !signing_secret) return undefined;
  return { client_id, client_secret, signing_secret };
}

export async function demandSlackApp(services: Services): Promise<SlackApp> {
  const app = await slackAppOf(services);
  if (app) return app;
  throw new Refusal(
    'invalid',
    'This server has no Slack app yet. Its admin sets one up in /god-mode/.',
  );
}

/** One try, with the team's token if one is given. Every failure is thrown as a `SlackFailure`. */
export async function askSlack<Answer>(
  services: Services,
  team: Team | null,
  ask: (client: WebClient) => Promise<Answer>,
): Promise<Answer> {
  const slack = await import('@slack/web-api');
  const client = new slack.WebClient(team ? unsealed(services, team.sealed_token) : undefined, {
    slackApiUrl: `${services.settings.SLACK_URL}/api/`,
    fetch: (url, init) => outbound(services, url, { ...init, body: String(init?.body ?? '') }),
    timeout: TIMEOUT_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    logLevel: slack.LogLevel.ERROR,
  });
  try {
    return await ask(client);
  } catch (error) {
    if (error instanceof slack.WebAPIRateLimitedError) {
      throw new SlackFailure('Slack has asked to slow down.', error.retryAfter * 1000);
    }
    if (error instanceof slack.WebAPIPlatformError) {
      const code = error.data.error;
      const sentence = `Slack answered “${code}”. ${ADVICE[code] ?? ''}`.trim();
      throw new SlackFailure(sentence, PASSING_FAULTS.has(code) ? 0 : undefined);
    }
    if (error instanceof slack.WebAPIHTTPError) {
      const { statusCode } = error;
      throw new SlackFailure(`Slack answered ${statusCode}.`, statusCode >= 500 ? 0 : undefined);
    }
    const cause = error instanceof slack.WebAPIRequestError ? error.original : error;
    throw new SlackFailure(messageOf(cause), cause instanceof AddressRefused ? undefined : 0);
  }
}
