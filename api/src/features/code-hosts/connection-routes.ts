import { randomBytes } from 'node:crypto';
import {
  can,
  clashingField,
  CODE_HOSTS,
  codeConnectionSchema,
  codeHost,
  invalidField,
  newId,
  notFound,
  type CodeConnection,
  type CodeHost,
} from '@slipway/shared-types';
import { z } from 'zod';
import { audit } from '../../core/audit/audit-store';
import { randomToken } from '../../core/config/secret';
import { isDuplicateKey } from '../../core/database/database';
import { workspaceRoute, type Route } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { sealed } from '../integrations/sealing';
import { connectionStore, type Connection } from './connections';
import { eventPath } from './event-routes';
import { SIGNING_PREFIX } from './gitlab-events';
import { GitHub, refusingOn } from './mirror/github-api';
import { askForTurns, stopSyncs } from './mirror/sync-rows';

const path = '/workspace-integrations';
const one = `${path}/{integration_id}`;
const permission = can.manageWorkspace;

const ADDRESS_RULE = 'must be a web address, such as https://git.example.com';
const baseUrl = z
  .url({ protocol: /^https?$/, error: ADDRESS_RULE })
  .max(255)
  .regex(/^[^?#@]+$/, ADDRESS_RULE);

function newSecret(host: CodeHost): string {
  return host === 'github' ? randomToken() : SIGNING_PREFIX + randomBytes(32).toString('base64');
}

function present({ services, ctx }: WorkspaceScope, connection: Connection): CodeConnection {
  const { _id: id, host, base_url, account, last_event_at, last_error } = connection;
  const webhook_url = services.address.url(eventPath(host, id), ctx.req);
  return { id, host, base_url, webhook_url, account, last_event_at, last_error };
}

export async function connectionOf(request: WorkspaceScope): Promise<Connection> {
  const connection = await request.services.database
    .collection(connectionStore)
    .findOne({ _id: request.param('integration_id'), workspace_id: request.workspaceId });
  if (!connection) throw notFound('Connection');
  return connection;
}

async function change(
  request: WorkspaceScope,
  connection: Connection,
  $set: Partial<Connection>,
): Promise<CodeConnection> {
  const connections = request.services.database.collection(connectionStore);
  await connections.updateOne({ _id: connection._id }, { $set });
  return present(request, { ...connection, ...$set });
}

function record(
  request: WorkspaceScope,
  { host, base_url }: Connection,
  deed: string,
): Promise<void> {
  const event = `${CODE_HOSTS[host].name} ${deed}`;
  return audit(request, { kind: 'settings', event, detail: base_url });
}

export const connectionRoutes: Route[] = [
  workspaceRoute({
    method: 'GET',
    path,
    summary: 'List the workspace’s GitHub and GitLab connections',
    permission,
    answer: z.array(codeConnectionSchema),
    async handle(request) {
      const connections = request.services.database.collection(connectionStore);
      const found = await connections.find({ workspace_id: request.workspaceId }).toArray();
      return found.map((connection) => present(request, connection));
    },
  }),
  workspaceRoute({
    method: 'POST',
    path,
    summary: 'Connect GitHub or GitLab, and get the address and secret for its webhook',
    permission,
    body: z.strictObject({ host: codeHost, base_url: baseUrl.optional() }),
    answer: codeConnectionSchema,
    status: 201,
    async handle(request) {
      can.use.demand(request.rights, 'INTEGRATIONS');
      const { services, body } = request;
      const secret = newSecret(body.host);
      const connection: Connection = {
        _id: newId(),
        workspace_id: request.workspaceId,
        host: body.host,
        base_url: new URL(body.base_url ?? CODE_HOSTS[body.host].url).href.replace(/\/+$/, ''),
        sealed_secret: sealed(services, secret),
        sealed_token: null,
        account: null,
        last_event_at: null,
        last_error: null,
      };
      try {
        await services.database.collection(connectionStore).insertOne(connection);
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
        throw clashingField('base_url', 'This server is connected already.');
      }
      await record(request, connection, 'connected');
      return { ...present(request, connection), secret };
    },
  }),
  workspaceRoute({
    method: 'PATCH',
    path: one,
    summary: 'Give a GitHub connection its access token, or dismiss a connection’s last error',
    permission,
    body: z.strictObject({
      token: z
        .string()
        .trim()
        .regex(/^[!-~]{1,500}$/, 'must be a token as GitHub shows it')
        .optional(),
      last_error: z.null().optional(),
    }),
    answer: codeConnectionSchema,
    async handle(request) {
      const { services, body } = request;
      const connection = await connectionOf(request);
      if (!body.token) return change(request, connection, { last_error: null });
      if (connection.host !== 'github') throw invalidField('token', 'GitLab needs no token.');
      const github = new GitHub(services, connection.base_url, body.token);
      const account = await refusingOn('token', github.login());
      const patch = { account, sealed_token: sealed(services, body.token), last_error: null };
      const changed = await change(request, connection, patch);
      await askForTurns(services, { connection_id: connection._id });
      await record(request, connection, 'token changed');
      return changed;
    },
  }),
  workspaceRoute({
    method: 'POST',
    path: `${one}/regenerate`,
    summary: 'Replace the secret of a connection’s webhook',
    permission,
    answer: codeConnectionSchema,
    async handle(request) {
      const connection = await connectionOf(request);
      const secret = newSecret(connection.host);
      const sealed_secret = sealed(request.services, secret);
      await record(request, connection, 'secret replaced');
      return { ...(await change(request, connection, { sealed_secret })), secret };
    },
  }),
  workspaceRoute({
    method: 'DELETE',
    path: one,
    summary: 'Disconnect GitHub or GitLab. Issues keep their links',
    permission,
    async handle(request) {
      const connection = await connectionOf(request);
      const { _id } = connection;
      await request.mutate(stopSyncs, { connection_id: _id });
      await request.services.database.collection(connectionStore).deleteOne({ _id });
      await record(request, connection, 'disconnected');
    },
  }),
];
