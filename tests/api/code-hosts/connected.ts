import { createTeam } from '../../support/team';

export const minute = (n) => `2026-01-02T03:${n}:00Z`;

/** A team whose project is connected, with states for opening and merging. */
export async function connected(server, host, base_url) {
  const team = await createTeam(server);
  const { admin, W, P, states } = team;
  const hook = await admin.post(`${W}/workspace-integrations/`, { host, base_url });
  await admin.patch(`${P}/pull-request-states/`, {
    opened_state_id: states.started,
    merged_state_id: states.completed,
  });
  const read = ({ id }) => admin.get(`${P}/issues/${id}/`);
  return {
    ...team,
    hook,
    read,
    create: (name, more) => admin.post(`${P}/issues/`, { name, ...more }),
    status: async () => (await admin.get(`${W}/workspace-integrations/`))[0],
    linksOf: ({ id }) => admin.get(`${P}/issues/${id}/code-links/`),
    async groupOf(issue) {
      const { state_id } = await read(issue);
      return Object.keys(states).find((group) => states[group] === state_id);
    },
  };
}
