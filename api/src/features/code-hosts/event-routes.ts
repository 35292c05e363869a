import {
  CODE_HOSTS,
  codeHost,
  notFound,
  planNeededFor,
  Refusal,
  type CodeHost,
} from '@slipway/shared-types';
import { publicRoute, type Route } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { SILO } from '../import-services/silo-route';
import { payloadOf, readSignedBody, unlessRepeated } from '../integrations/incoming';
import { unsealed } from '../integrations/sealing';
import { connectionStore, noteError, type Connection } from './connections';
import { gitHubSightings, isFromGitHub } from './github-events';
import { gitLabSightings, isFromGitLab } from './gitlab-events';
import { linkSightings } from './link-issues';
import { hearOfIssues } from './mirror/hear';

/** As large as GitHub sends them. */
const LARGEST_EVENT_MB = 25;

export function eventPath(host: CodeHost, connectionId: string): string {
  return `${SILO}/${host}/events/${connectionId}`;
}

async function receive({ services, ctx }: PublicScope, connection: Connection): Promise<void> {
  const { _id, host } = connection;
  const body = await readSignedBody(ctx, LARGEST_EVENT_MB);
  const isSigned = host === 'github' ? isFromGitHub : isFromGitLab;
  if (!(await isSigned(ctx, body, unsealed(services, connection.sealed_secret)))) {
    const sentence = `An event was not signed with this connection’s secret. Check the webhook in ${CODE_HOSTS[host].name}.`;
    throw new Refusal('unauthenticated', sentence);
  }
  if (!(await services.access.planHas(connection.workspace_id, 'INTEGRATIONS'))) {
    throw new Refusal('forbidden', planNeededFor('INTEGRATIONS'));
  }
  const payload = payloadOf(ctx, body);
  const event = ctx.get('X-GitHub-Event');
  const at = services.now().toISOString();
  // A delivery's id is not signed, so the body says what is a repeat.
  await unlessRepeated(services, [_id, event, body], async () => {
    const sightings =
      host === 'github' ? gitHubSightings(event, payload, at) : gitLabSightings(payload, at);
    if (sightings.length > 0) await linkSightings(services, connection, sightings);
    if (host === 'github') await hearOfIssues(services, connection, event, payload);
  });
  const connections = services.database.collection(connectionStore);
  await connections.updateOne({ _id }, { $set: { last_event_at: at } });
}

export const eventRoutes: Route[] = codeHost.options.map((host) =>
  publicRoute({
    method: 'POST',
    path: eventPath(host, '{id}'),
    summary: `Where ${CODE_HOSTS[host].name} sends a webhook’s signed events`,
    sendsFile: true,
    async handle(request) {
      const { services, ctx, param } = request;
      const connections = services.database.collection(connectionStore);
      const connection = await connections.findOne({ _id: param('id'), host });
      if (!connection) throw notFound('Connection');
      try {
        await receive(request, connection);
      } catch (error) {
        if (error instanceof Refusal) await noteError(services, connection._id, error.message);
        throw error;
      }
      ctx.status = 204;
    },
  }),
);
