import { expect, test } from 'vitest';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

test('a view lists what passes its filter, in its order, for whoever is looking', async () => {
  const { admin, member, P } = await createTeam(server);
  for (const [name, priority, person] of [
    ['Low', 'low', member],
    ['Urgent', 'urgent', member],
    ['Unranked', 'none', member],
    ['Theirs', 'high', admin],
  ]) {
    await admin.post(`${P}/issues/`, { name, priority, assignee_ids: [person.id] });
  }
  const { id } = await admin.post(`${P}/views/`, {
    filters: { assignees: ['me'], labels: null, not: { priority: ['none'] } },
    display_filters: { order_by: 'priority' },
  });
  const names = async (person, query = '') =>
    (await person.get(`${P}/views/${id}/issues/${query}`)).results.map((issue) => issue.name);
  expect(await names(member)).toEqual(['Low', 'Urgent']);
  expect(await names(member, '?priority=urgent,none')).toEqual(['Urgent']);
  expect(await names(admin)).toEqual(['Theirs']);

  const plain = await admin.post(`${P}/views/`, {});
  expect(plain).toMatchObject({ project: plain.project_id, workspace: plain.workspace_id });
  const { results } = await admin.get(`${P}/views/${plain.id}/issues/`);
  const manual = await admin.get(`${P}/issues/?order_by=sort_order`);
  expect(results).toEqual(manual.results);
});

test.each(['P', 'W'])(
  'a private view of %s is its owner’s alone, and a locked one stays as it is',
  async (base) => {
    const team = await createTeam(server);
    const { admin, member } = team;
    const { id } = await member.post(`${team[base]}/views/`, { name: 'Mine' });
    const V = `${team[base]}/views/${id}`;
    await member.post(`${V}/lock/`);
    for (const [method, body] of [['PATCH', { filters: { priority: ['high'] } }], ['DELETE']]) {
      expect((await member.call(method, `${V}/`, body)).body.error).toMatch(/locked/);
    }
    await admin.delete(`${V}/lock/`);
    await admin.patch(`${V}/`, { name: 'Ours' });
    expect((await admin.call('POST', `${V}/access/`, { access: 1 })).status).toBe(403);

    await member.post(`${V}/access/`, { access: 1 });
    expect((await admin.call('GET', `${V}/`)).status).toBe(404);
    expect((await admin.get(`${team.W}/sets/reference/`)).rows.view).toEqual([]);
    expect(await member.get(`${team[base]}/views/`)).toMatchObject([{ name: 'Ours' }]);
    expect(await member.get(`${team[base === 'P' ? 'W' : 'P']}/views/`)).toEqual([]);
  },
);

test('a project whose views are switched off takes no new one', async () => {
  const { admin, P } = await createTeam(server);
  await admin.patch(`${P}/`, { issue_views_view: false });
  expect((await admin.call('POST', `${P}/views/`, { name: 'No' })).body.error).toMatch(
    /switched off/,
  );
});

test('display choices are merged, and kept for each user', async () => {
  const { admin, member, P } = await createTeam(server);
  await member.patch(`${P}/user-properties/`, {
    filters: { priority: ['high'] },
    display_filters: { layout: 'kanban' },
  });
  await member.post(`${P}/project-views/`, {
    view_props: { display_filters: { group_by: 'labels' } },
  });
  await member.post(`${P}/issue-display-properties/`, { properties: { key: false } });
  expect(await member.get(`${P}/user-properties/`)).toMatchObject({
    filters: { priority: ['high'] },
    display_filters: { layout: 'kanban', group_by: 'labels' },
    display_properties: { key: false },
  });
  expect((await admin.get(`${P}/user-properties/`)).display_filters).toEqual({});
  const faulty = await member.call('PATCH', `${P}/user-properties/`, {
    display_filters: { layout: 'wall' },
  });
  expect(faulty.body.error).toMatch(/display_filters.layout” must be one of list, kanban/);
});
