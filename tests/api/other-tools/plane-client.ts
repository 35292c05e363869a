import { PlaneClient } from '@makeplane/plane-node-sdk';
import { Person } from '../../support/person';
import { createTeam } from '../../support/team';

export const day = (offset) =>
  new Date(Date.now() + offset * 24 * 3600_000).toISOString().slice(0, 10);
export const names = ({ results }) => results.map(({ name }) => name);
export const refusal = (call) =>
  call.then(
    () => 'accepted',
    ({ statusCode, response }) => ({ status: statusCode, ...response }),
  );

/** A team, with its admin's token in the SDK and in a plain script. `V` is its project's path. */
export async function connectPlane(server) {
  const team = await createTeam(server);
  const { admin, slug, project, W, P } = team;
  const { token } = await admin.post(`${W}/api-tokens/`, { label: 'SDK' });
  const plane = new PlaneClient({ baseUrl: server.url, apiKey: token });
  const script = Person.withToken(server, token);
  return { team, plane, script, slug, at: [slug, project.id], V: P.replace('/api', '/api/v1') };
}
