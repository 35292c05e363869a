import type { ProviderId } from '@slipway/shared-types';
import * as openid from 'openid-client';
import { z } from 'zod';
import type { Config } from '../../core/config/settings';
import { messageOf } from '../../core/config/start-error';

const PATIENCE_SECONDS = 15;
const GITHUB = 'https://github.com';

export interface Provider {
  id: ProviderId;
  name: string;
  /** The issuer, or GitHub's address. */
  url: string;
  clientId: string;
  clientSecret: string;
  /** It vouches for addresses without saying so in a claim. */
  isTrusted: boolean;
}

/** Who a provider says has signed in. `email` is missing unless the provider has verified it. */
export interface Outsider {
  subject: string;
  email?: string;
  name?: string;
}

/** Both are derived from the browser's flow cookie. */
export interface Checks {
  state: string;
  verifier: string;
}

export function providersOf(config: Config): Provider[] {
  const all = [
    ['google', 'Google', config.GOOGLE_ISSUER ?? 'https://accounts.google.com', 'GOOGLE'],
    ['github', 'GitHub', config.GITHUB_URL ?? GITHUB, 'GITHUB'],
    ['gitlab', 'GitLab', config.GITLAB_URL ?? 'https://gitlab.com', 'GITLAB'],
    ['oidc', config.OIDC_NAME ?? 'single sign-on', config.OIDC_ISSUER, 'OIDC'],
  ] as const;
  return all.flatMap(([id, name, url, prefix]) => {
    const clientId = config[`${prefix}_CLIENT_ID`];
    const clientSecret = config[`${prefix}_CLIENT_SECRET`];
    const isTrusted = id === 'oidc' && config.OIDC_TRUST_EMAIL === 'on';
    return url && clientId && clientSecret
      ? { id, name, url, clientId, clientSecret, isTrusted }
      : [];
  });
}

/** A failed fetch keeps what went wrong in its cause. */
export function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause;
  return [error, ...(cause instanceof Error ? [cause] : [])].map(messageOf).join(': ');
}

/** GitHub speaks plain OAuth, and so has nothing to discover. */
export async function serverOf({ id, url, clientId }: Provider): Promise<openid.ServerMetadata> {
  if (id === 'github') {
    const issuer = `${new URL(url).origin}/login/oauth`;
    return {
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/access_token`,
      token_endpoint_auth_methods_supported: ['client_secret_post'],
    };
  }
  const execute = url.startsWith('http:') ? [openid.allowInsecureRequests] : [];
  const options = { execute, timeout: PATIENCE_SECONDS };
  const found = await openid.discovery(new URL(url), clientId, undefined, undefined, options);
  return found.serverMetadata() as openid.ServerMetadata;
}

async function clientOf(provider: Provider): Promise<openid.Configuration> {
  const { url, clientId, clientSecret } = provider;
  const server = await serverOf(provider);
  const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
  const proof = (takesPost ? openid.ClientSecretPost : openid.ClientSecretBasic)(clientSecret);
  const client = new openid.Configuration(server, clientId, undefined, proof);
  client.timeout = PATIENCE_SECONDS;
  if (url.startsWith('http:')) openid.allowInsecureRequests(client);
  return client;
}

export async function authorizationUrl(
  provider: Provider,
  redirect_uri: string,
  { state, verifier }: Checks,
): Promise<URL> {
  return openid.buildAuthorizationUrl(await clientOf(provider), {
    redirect_uri,
    scope: provider.id === 'github' ? 'read:user user:email' : 'openid email profile',
    state,
    code_challenge: await openid.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
}

const githubUser = z.object({ id: z.int(), login: z.string(), name: z.string().nullish() });
const githubEmails = z.array(
  z.object({ email: z.string(), primary: z.boolean(), verified: z.boolean() }),
);

async function readGithub(
  client: openid.Configuration,
  { url }: Provider,
  token: string,
): Promise<Outsider> {
  const { origin } = new URL(url);
  const api = origin === GITHUB ? 'https://api.github.com' : `${origin}/api/v3`;
  async function get(path: string): Promise<unknown> {
    const answer = await openid.fetchProtectedResource(client, token, new URL(api + path), 'GET');
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}.`);
    return answer.json();
  }
  const user = githubUser.parse(await get('/user'));
  const emails = githubEmails.parse(await get('/user/emails'));
  const email = emails.find(({ primary, verified }) => primary && verified)?.email;
  return { subject: String(user.id), email, name: user.name ?? user.login };
}

const claimsSchema = z.object({
  sub: z.string(),
  name: z.string().nullish(),
  email: z.string().nullish(),
  email_verified: z.unknown().optional(),
});

/** `callback` is the whole address that the provider has sent the browser back to. */
export async function identify(
  provider: Provider,
  callback: URL,
  checks: Checks,
): Promise<Outsider> {
  const client = await clientOf(provider);
  const tokens = await openid.authorizationCodeGrant(client, callback, {
    expectedState: checks.state,
    pkceCodeVerifier: checks.verifier,
    idTokenExpected: provider.id !== 'github',
  });
  if (provider.id === 'github') return readGithub(client, provider, tokens.access_token);

  let claims = claimsSchema.parse(tokens.claims());
  const isWhole = claims.email && claims.name && claims.email_verified !== undefined;
  if (!isWhole && client.serverMetadata().userinfo_endpoint) {
    const more = claimsSchema.parse(
      await openid.fetchUserInfo(client, tokens.access_token, claims.sub),
    );
    // An address and the word that it is verified must come from the same answer.
    claims = more.email ? more : { ...claims, name: claims.name ?? more.name };
  }
  const isVerified = String(claims.email_verified ?? provider.isTrusted) === 'true';
  const email = isVerified ? (claims.email ?? undefined) : undefined;
  return { subject: claims.sub, email, name: claims.name ?? undefined };
}
