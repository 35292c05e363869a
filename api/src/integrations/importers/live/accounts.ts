import { z } from 'zod';
import { AsanaApi } from './asana/asana-api';
import type { Credential } from './credentials';
import { JiraApi } from './jira/jira-api';
import { LinearApi } from './linear/linear-api';
import { ServiceClient, type Connection } from './service-client';
import { NotConnected, ServiceError } from './service-error';

/** The name of the account behind a credential. Fails, with the cause, unless it works. */
export async function accountOf(connection: Connection): Promise<string> {
  const { service } = connection.owner;
  if (service === 'linear') return new LinearApi(connection).account();
  if (service === 'asana') return new AsanaApi(connection).account();
  const [site] = await new JiraApi(connection).resources();
  if (!site) throw new ServiceError('This Atlassian account has no Jira site.');
  return new JiraApi(connection, site.id).account();
}

/** A Jira Cloud token with scopes is refused by its site, and works through Atlassian's gateway. */
async function throughGateway(connection: Connection, refused: Credential): Promise<Credential> {
  const site = new ServiceClient({ ...connection, candidate: refused }, () => ({
    base: refused.site ?? '',
  }));
  const tenant = z.object({ cloudId: z.string().regex(/^[\w-]+$/) });
  const candidate = {
    ...refused,
    cloud_id: (await site.json('/_edge/tenant_info', tenant)).cloudId,
  };
  return { ...candidate, account: await accountOf({ ...connection, candidate }) };
}

/** Gives the credential as it should be stored. */
export async function tryOut(connection: Connection, candidate: Credential): Promise<Credential> {
  try {
    return { ...candidate, account: await accountOf({ ...connection, candidate }) };
  } catch (error) {
    const mayBeScoped = connection.owner.service === 'jira' && candidate.kind === 'token';
    if (!mayBeScoped || !(error instanceof NotConnected)) throw error;
    return throughGateway(connection, candidate).catch(() => Promise.reject(error));
  }
}
