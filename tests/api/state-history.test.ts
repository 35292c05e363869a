import { expect, test } from 'vitest';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const noon = (day) => `2027-03-0${day}T12:00:00.000Z`;

test('the history has each change of group, also out of a state that is gone', async () => {
  const { admin, P, states } = await createTeam(server);
  const review = await admin.post(`${P}/states/`, {
    name: 'Review',
    group: 'started',
    color: '#888888',
  });
  server.time = noon(1);
  const { id } = await admin.post(`${P}/issues/`, { name: 'Worked on' });
  await admin.post(`${P}/issues/`, { name: 'Untouched', state_id: states.started });
  const path = [review.id, states.started, review.id, states.completed, states.unstarted];
  for (const [index, state_id] of path.entries()) {
    server.time = noon(index + 2);
    await admin.patch(`${P}/issues/${id}/`, { state_id });
  }
  await admin.delete(`${P}/states/${review.id}/`);

  const later = [
    [noon(5), 'started'],
    [noon(6), 'completed'],
  ];
  expect(await admin.get(`${P}/state-history/`)).toEqual({
    departures: { [id]: [[noon(2), 'backlog'], ...later] },
    started_at: { [id]: noon(2) },
  });
  expect(await admin.get(`${P}/state-history/?since=2027-03-05T12:00:00Z`)).toEqual({
    departures: { [id]: later },
    started_at: { [id]: noon(2) },
  });
  expect((await admin.call('GET', `${P}/state-history/?since=March`)).status).toBe(400);
});
