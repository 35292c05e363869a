import {
  authRefusal,
  localPath,
  providerId,
  Refusal,
  type AuthErrorName,
  type ProviderId,
} from '@slipway/shared-types';
import { z } from 'zod';
import { configOf } from '../../core/config/instance-config';
import { publicRoute, type Route } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { enter, FLOW_MINUTES, startFlow } from './entering';
import { userOfIdentity } from './identities';
import {
  authorizationUrl,
  identify,
  providersOf,
  reasonOf,
  type Checks,
  type Provider,
} from './providers';
import { issueTicket, tryTicket } from './tickets';

const ERRORS: Record<ProviderId, Record<'unset' | 'failed', AuthErrorName>> = {
  google: { unset: 'GOOGLE_NOT_CONFIGURED', failed: 'GOOGLE_OAUTH_PROVIDER_ERROR' },
  github: { unset: 'GITHUB_NOT_CONFIGURED', failed: 'GITHUB_OAUTH_PROVIDER_ERROR' },
  gitlab: { unset: 'GITLAB_NOT_CONFIGURED', failed: 'GITLAB_OAUTH_PROVIDER_ERROR' },
  oidc: { unset: 'OAUTH_NOT_CONFIGURED', failed: 'OIDC_PROVIDER_ERROR' },
};

async function providerOf({ services, ctx }: PublicScope, id: ProviderId): Promise<Provider> {
  await services.limits.spend('signIn', ctx.ip);
  const provider = providersOf(await configOf(services)).find((one) => one.id === id);
  if (!provider) throw authRefusal(ERRORS[id].unset);
  return provider;
}

function checksOf({ services: { secret } }: PublicScope, flow: string): Checks {
  return { state: secret.derive('state', flow), verifier: secret.derive('verifier', flow) };
}

/** The log gets the cause of a provider's failure, and the user a sentence. */
function asking<Answer>(
  scope: PublicScope,
  id: ProviderId,
  call: Promise<Answer>,
): Promise<Answer> {
  return call.catch((error: unknown) => {
    const answer = z.object({ error: z.string() }).safeParse(error).data?.error;
    scope.services.log.warn(
      { provider: id, reason: reasonOf(error), answer },
      'A provider did not confirm a sign-in',
    );
    throw authRefusal(ERRORS[id].failed);
  });
}

/** These requests are the browser's own, so a refusal goes to the sign-in screen as its number. */
async function redirecting(
  { services, ctx }: PublicScope,
  next_path: string | undefined,
  work: () => Promise<string>,
): Promise<void> {
  try {
    ctx.redirect(await work());
  } catch (error) {
    if (!(error instanceof Refusal && error.details.error_code)) throw error;
    const query = new URLSearchParams({ error_code: String(error.details.error_code) });
    if (next_path) query.set('next_path', next_path);
    ctx.redirect(services.address.url(`/sign-in?${query}`, ctx.req));
  }
}

function routesOf(id: ProviderId): Route[] {
  const callbackOf = ({ services, ctx }: PublicScope): string =>
    services.address.url(`/auth/${id}/callback/`, ctx.req);
  return [
    publicRoute({
      method: 'GET',
      path: `/auth/${id}`,
      summary: 'Send the browser to the provider, to sign in there',
      query: z.strictObject({ next_path: z.string().max(2000).optional() }),
      sendsFile: true,
      async handle(request) {
        const next_path = localPath(request.query.next_path);
        await redirecting(request, next_path, async () => {
          const provider = await providerOf(request, id);
          const flow = startFlow(request);
          const content = { provider: id, ...(next_path && { next_path }) };
          await issueTicket(request.services, 'provider', flow, content, FLOW_MINUTES);
          const finding = authorizationUrl(provider, callbackOf(request), checksOf(request, flow));
          return (await asking(request, id, finding)).href;
        });
      },
    }),
    publicRoute({
      method: 'GET',
      path: `/auth/${id}/callback`,
      summary: 'Where the provider sends the browser back to',
      query: z.looseObject({}),
      sendsFile: true,
      async handle(request) {
        const { services, ctx } = request;
        const flow = services.cookies.read(ctx.req, 'flow') ?? '';
        const ticket = await tryTicket(services, 'provider', flow);
        const next_path = ticket?.content.next_path;
        await redirecting(request, next_path, async () => {
          const provider = await providerOf(request, id);
          const isOpen = ticket?.content.provider === id && !ticket.isExpired;
          if (!isOpen || !(await ticket.spend())) throw authRefusal('SIGN_IN_EXPIRED');
          const callback = new URL(callbackOf(request) + ctx.search);
          const asked = identify(provider, callback, checksOf(request, flow));
          const user = await userOfIdentity(request, provider, await asking(request, id, asked));
          await enter(request, user, { method: provider.name });
          return services.address.url(next_path ?? '/', ctx.req);
        });
      },
    }),
  ];
}

export const providerRoutes: Route[] = providerId.options.flatMap(routesOf);
