import { generateKeyPairSync } from 'node:crypto';
import Provider from 'oidc-provider';
import { listenOnLoopback } from './loopback-server';

export const CLIENT = { id: 'slipway', secret: 'the client secret' };

/** As the vendors' discovery documents have them. Google puts the claims in the ID token. */
const VENDORS = {
  oidc: {},
  google: {
    conformIdTokenClaims: false,
    routes: {
      authorization: '/o/oauth2/v2/auth',
      userinfo: '/v1/userinfo',
      jwks: '/oauth2/v3/certs',
    },
  },
  gitlab: {
    routes: {
      authorization: '/oauth/authorize',
      token: '/oauth/token',
      userinfo: '/oauth/userinfo',
      jwks: '/oauth/discovery/keys',
    },
  },
};

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

/** A real OpenID provider, at which whoever is in `user` is signed in and consents. */
export async function startOpenIdProvider(vendor, slipwayUrl) {
  const standIn = await listenOnLoopback(async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return provider.callback()(request, response);
    const accountId = standIn.user.sub;
    const grant = new provider.Grant({ accountId, clientId: CLIENT.id });
    grant.addOIDCScope('openid email profile');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });
  const provider = new Provider(standIn.url, {
    ...VENDORS[vendor],
    clients: [
      {
        client_id: CLIENT.id,
        client_secret: CLIENT.secret,
        redirect_uris: [`${slipwayUrl}/auth/${vendor}/callback/`],
      },
    ],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_ctx, accountId) => ({ accountId, claims: () => standIn.user }),
  });
  return standIn;
}
