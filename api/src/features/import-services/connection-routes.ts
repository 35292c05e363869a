import {
  can,
  IMPORT_SERVICES,
  importService,
  invalidField,
  serviceConnection,
  type ImportService,
  type ServiceConnection,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import type { Route } from '../../core/http/route';
import type { UserScope, WorkspaceScope } from '../../core/http/scopes';
import { accountOf, tryOut } from '../../integrations/importers/live/accounts';
import {
  findCredential,
  removeCredential,
  saveCredential,
  type Credential,
} from '../../integrations/importers/live/credentials';
import { jiraSiteOf } from '../../integrations/importers/live/jira/jira-site';
import { oauthAppOf } from '../../integrations/importers/live/oauth';
import { connectionOf, inWorkspace, serviceName, siloRoute } from './silo-route';

const tokenForm = inWorkspace.extend({
  personalAccessToken: z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(4000)
    .regex(/^[!-~]*$/, 'must have no spaces or accents'),
  userEmail: z.string().trim().max(320).optional().describe('Jira Cloud needs it'),
  hostname: z.string().max(2000).optional().describe('For both kinds of Jira'),
});

function credentialOf(service: ImportService, form: z.infer<typeof tokenForm>): Credential {
  const credential = { kind: 'token', token: form.personalAccessToken } as const;
  if (service === 'linear' || service === 'asana') return credential;
  if (service === 'jira' && !form.userEmail) {
    throw invalidField('userEmail', 'Give the address of the account that made the token.');
  }
  const site = jiraSiteOf(form.hostname ?? '', service === 'jira');
  if (site) return { ...credential, site, email: form.userEmail };
  const example = service === 'jira' ? 'acme.atlassian.net' : 'https://jira.example.com';
  throw invalidField('hostname', `Give the address of your Jira, such as ${example}.`);
}

async function describe(scope: WorkspaceScope, service: ImportService): Promise<ServiceConnection> {
  const credential = await findCredential(scope.services, connectionOf(scope, service).owner);
  return {
    isAuthenticated: credential !== undefined,
    isOAuthEnabled: (await oauthAppOf(scope.services, service)) !== undefined,
    account: credential?.account ?? null,
    email: credential?.email || null,
    site: credential?.site ?? null,
  };
}

/** Only a credential that works is stored. */
export async function connect(
  scope: WorkspaceScope,
  service: ImportService,
  candidate: Credential,
): Promise<void> {
  const connection = connectionOf(scope, service);
  await saveCredential(scope.services, connection.owner, await tryOut(connection, candidate));
  const detail = IMPORT_SERVICES[service].name;
  await audit(scope, { kind: 'settings', event: 'Importer connected', detail });
}

const PATH = '/credentials/{workspace_id}/{user_id}';

const ofCredential = {
  query: z.strictObject({ source: serviceName }),
  locate: ({ param }: UserScope) => ({
    workspaceId: param('workspace_id'),
    userId: param('user_id'),
  }),
};

export const connectionRoutes: Route[] = [
  ...importService.options.map((service) =>
    siloRoute({
      method: 'POST',
      path: `/${service}/auth/pat`,
      summary: `Connect ${IMPORT_SERVICES[service].name} with a personal token`,
      body: tokenForm,
      answer: serviceConnection,
      async handle(request) {
        can.use.demand(request.rights, 'IMPORTERS');
        await connect(request, service, credentialOf(service, request.body));
        return describe(request, service);
      },
    }),
  ),
  siloRoute({
    ...ofCredential,
    method: 'GET',
    path: PATH,
    summary: 'Read whether you have connected a tracker. The token is never given',
    answer: serviceConnection,
    handle: (request) => describe(request, request.query.source),
  }),
  siloRoute({
    ...ofCredential,
    method: 'POST',
    path: `${PATH}/token-verify`,
    summary: 'Ask the tracker whether your stored token still works',
    answer: z.object({ message: z.string() }),
    async handle(request) {
      const account = await accountOf(connectionOf(request, request.query.source));
      return { message: `The token of ${account} works.` };
    },
  }),
  siloRoute({
    ...ofCredential,
    method: 'POST',
    path: `${PATH}/deactivate`,
    summary: 'Delete your stored token',
    answer: serviceConnection,
    async handle(request) {
      const { source } = request.query;
      await removeCredential(request.services, connectionOf(request, source).owner);
      const detail = IMPORT_SERVICES[source].name;
      await audit(request, { kind: 'settings', event: 'Importer disconnected', detail });
      return describe(request, source);
    },
  }),
];
