import { IMPORT_SERVICES, type ImportService } from '@slipway/shared-types';
import { z } from 'zod';
import { configOf } from '../../../core/config/instance-config';
import type { Config, Settings } from '../../../core/config/settings';
import { outbound } from '../../../core/outbound/outbound';
import type { Services } from '../../../core/services';
import type { Tokens } from './credentials';
import { complaintIn, jsonIn } from './replies';
import { NotConnected, ServiceError } from './service-error';

const TIMEOUT_MS = 30_000;

export interface OAuthApp {
  name: string;
  client_id: string;
  client_secret: string;
  authorizeUrl: string;
  tokenUrl: string;
  /** What the authorisation asks for, beside the standard parameters. */
  asks: Record<string, string>;
  takesJson?: boolean;
}

type KnownApp = Omit<OAuthApp, 'name' | 'client_id' | 'client_secret'> & Partial<OAuthApp>;

function describe(
  service: ImportService,
  config: Config,
  settings: Settings,
): KnownApp | undefined {
  if (service === 'jira') {
    return {
      client_id: config.JIRA_CLIENT_ID,
      client_secret: config.JIRA_CLIENT_SECRET,
      authorizeUrl: `${settings.JIRA_AUTH_URL}/authorize`,
      tokenUrl: `${settings.JIRA_AUTH_URL}/oauth/token`,
      asks: {
        audience: 'api.atlassian.com',
        scope: 'read:jira-work read:jira-user offline_access',
        prompt: 'consent',
      },
      takesJson: true,
    };
  }
  if (service === 'linear') {
    return {
      client_id: config.LINEAR_CLIENT_ID,
      client_secret: config.LINEAR_CLIENT_SECRET,
      authorizeUrl: `${settings.LINEAR_AUTH_URL}/oauth/authorize`,
      tokenUrl: `${settings.LINEAR_API_URL}/oauth/token`,
      asks: { scope: 'read', prompt: 'consent' },
    };
  }
  if (service !== 'asana') return undefined;
  return {
    client_id: config.ASANA_CLIENT_ID,
    client_secret: config.ASANA_CLIENT_SECRET,
    authorizeUrl: `${settings.ASANA_URL}/-/oauth_authorize`,
    tokenUrl: `${settings.ASANA_URL}/-/oauth_token`,
    // Asana names no narrower scope for reading a project's sections.
    asks: { scope: 'default' },
  };
}

/** Undefined until the instance's admin has given both a client id and a secret. */
export async function oauthAppOf(
  services: Services,
  service: ImportService,
): Promise<OAuthApp | undefined> {
  const app = describe(service, await configOf(services), services.settings);
  const { client_id, client_secret } = app ?? {};
  if (!app || !client_id || !client_secret) return undefined;
  return { ...app, client_id, client_secret, name: IMPORT_SERVICES[service].name };
}

export function authorizationUrl(app: OAuthApp, redirect_uri: string, state: string): string {
  const { client_id, asks } = app;
  const query = { ...asks, client_id, redirect_uri, state, response_type: 'code' };
  return `${app.authorizeUrl}?${new URLSearchParams(query)}`;
}

const tokenReply = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().nullish(),
  expires_in: z.coerce.number().optional(),
});

type Grant =
  | { grant_type: 'authorization_code'; code: string; redirect_uri: string }
  | { grant_type: 'refresh_token'; refresh_token: string };

export async function requestTokens(
  services: Services,
  app: OAuthApp,
  grant: Grant,
): Promise<Tokens> {
  const fields = { ...grant, client_id: app.client_id, client_secret: app.client_secret };
  const response = await outbound(services, app.tokenUrl, {
    method: 'POST',
    headers: app.takesJson ? { 'Content-Type': 'application/json' } : {},
    body: app.takesJson ? JSON.stringify(fields) : new URLSearchParams(fields),
    // A redirect would carry the secret in the body elsewhere.
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const text = await response.text();
  const reply = tokenReply.safeParse(jsonIn(text)).data;
  if (!reply) {
    const { status } = response;
    const refusal = `${app.name} gave no access token (${complaintIn(text) ?? status}).`;
    if (status === 429 || status >= 500) throw new ServiceError(refusal, status);
    throw new NotConnected(`${refusal} Connect ${app.name} again.`, status);
  }
  const { access_token: token, refresh_token, expires_in } = reply;
  return {
    token,
    expires_at: expires_in && services.now().getTime() + expires_in * 1000,
    ...(refresh_token && { refresh_token }),
  };
}
