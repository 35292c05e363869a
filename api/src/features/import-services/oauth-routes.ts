import {
  can,
  IMPORT_SERVICES,
  Refusal,
  Workspace,
  type ImportService,
} from '@slipway/shared-types';
import { z } from 'zod';
import { userRoute, type Route } from '../../core/http/route';
import { demandSignIn, type PublicScope, type WorkspaceScope } from '../../core/http/scopes';
import {
  authorizationUrl,
  oauthAppOf,
  requestTokens,
  type OAuthApp,
} from '../../integrations/importers/live/oauth';
import { connect } from './connection-routes';
import { keepPending, takePending } from './pending-store';
import { enterAsAdmin, inWorkspace, isTrackerFailure, SILO, siloRoute } from './silo-route';

const STATE_MINUTES = 15;

const callbackQuery = z.looseObject({
  state: z.string().default(''),
  code: z.string().optional(),
  error: z.string().optional(),
});

async function appOf({ services }: PublicScope, service: ImportService): Promise<OAuthApp> {
  const app = await oauthAppOf(services, service);
  if (app) return app;
  const { name } = IMPORT_SERVICES[service];
  throw new Refusal('invalid', `OAuth is not set up for ${name}. Connect with a token instead.`);
}

function callbackOf({ services, ctx }: PublicScope, service: ImportService): string {
  return services.address.url(`${SILO}/${service}/auth/callback`, ctx.req);
}

/** Resolves to the cause of a failure. */
async function finish(
  scope: WorkspaceScope,
  service: ImportService,
  { code, error }: z.infer<typeof callbackQuery>,
): Promise<string | undefined> {
  const app = await appOf(scope, service);
  if (!code) return `${app.name} did not grant access (${error ?? 'no code came back'}).`;
  try {
    const redirect_uri = callbackOf(scope, service);
    const grant = { grant_type: 'authorization_code', code, redirect_uri } as const;
    const tokens = await requestTokens(scope.services, app, grant);
    await connect(scope, service, { kind: 'oauth', ...tokens });
    return undefined;
  } catch (failure) {
    if (!isTrackerFailure(failure)) throw failure;
    return failure.message;
  }
}

function routesOf(service: ImportService): Route[] {
  const { name } = IMPORT_SERVICES[service];
  const purpose = `oauth ${service}`;
  return [
    siloRoute({
      method: 'POST',
      path: `/${service}/auth/url`,
      summary: `Get the address at which you grant access to ${name}`,
      body: inWorkspace,
      answer: z.object({ url: z.string() }),
      async handle(request) {
        can.use.demand(request.rights, 'IMPORTERS');
        demandSignIn(request.caller);
        const app = await appOf(request, service);
        const state = await keepPending(request, purpose, null, STATE_MINUTES);
        return { url: authorizationUrl(app, callbackOf(request, service), state) };
      },
    }),
    userRoute({
      method: 'GET',
      path: `${SILO}/${service}/auth/callback`,
      summary: `Where ${name} sends the browser back to`,
      query: callbackQuery,
      sendsFile: true,
      async handle(request) {
        const { services, ctx, query } = request;
        // A state is good once, and only for the user who asked for it.
        const pending = await takePending(request, purpose, query.state);
        if (!pending) {
          throw new Refusal(
            'invalid',
            `This attempt to connect ${name} has expired, or is not yours. Go back and connect again.`,
          );
        }
        const scope = await enterAsAdmin(request, { workspaceId: pending.workspace_id });
        const failure = await finish(scope, service, query);
        const { slug } = await scope.reader.read(Workspace, scope.workspaceId);
        const search = new URLSearchParams({ source: service, ...(failure && { failure }) });
        ctx.redirect(services.address.url(`/${slug}/settings/imports?${search}`, ctx.req));
      },
    }),
  ];
}

export const oauthRoutes: Route[] = (['jira', 'linear', 'asana'] as const).flatMap(routesOf);
