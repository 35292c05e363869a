import { newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team;
let dashboard;

/** On Wednesday, 12 March 2031. */
beforeAll(async () => {
  team = await createTeam(server);
  const { admin, member, W, P, states } = team;
  server.time = '2031-03-12T12:00:00.000Z';
  const mine = { assignee_ids: [member.id] };
  for (const [by, name, fields] of [
    [admin, 'last week', { ...mine, target_date: '2031-03-09', priority: 'low' }],
    [admin, 'monday', { ...mine, target_date: '2031-03-10', state_id: states.started }],
    [admin, 'today', { ...mine, target_date: '2031-03-12', priority: 'urgent' }],
    [admin, 'done', { ...mine, target_date: '2031-03-11', state_id: states.completed }],
    [admin, 'dropped', { ...mine, target_date: '2031-03-11', state_id: states.cancelled }],
    [member, 'delegated', { assignee_ids: [admin.id], target_date: '2031-03-31' }],
    [admin, 'unrelated', {}],
  ]) {
    await by.post(`${P}/issues/`, { name, ...fields });
  }
  const archived = await admin.post(`${P}/issues/`, { name: 'archived', ...mine });
  await admin.post(`${P}/issues/${archived.id}/archive/`);
  const secret = await createProject(team, { network: 0 });
  await admin.post(`${secret.P}/issues/`, { name: 'secret', assignee_ids: [admin.id] });
  dashboard = await member.get(`${W}/dashboard/?dashboard_type=home`);
});

async function shown(query) {
  const { issues, tallies } = await team.member.get(
    `${team.W}/dashboard/${dashboard.id}/?widget_key=${query}`,
  );
  return [...issues.map(({ name }) => name), ...tallies.map(({ count }) => count)];
}

test.each([
  ['assigned_issues', ['last week', 'monday', 'today']],
  ['assigned_issues&tab=upcoming', ['today']],
  ['assigned_issues&tab=completed', ['done']],
  ['assigned_issues&duration=this_week', ['monday', 'today']],
  ['assigned_issues&duration=today&time_zone=Pacific/Auckland', []],
  [`assigned_issues&project_ids=${newId()}`, []],
  ['created_issues&duration=this_month', ['delegated']],
  ['overdue_issues', ['last week', 'monday']],
  ['recent_activity&whose=mine', ['delegated']],
  ['recent_activity&whose=all', ['unrelated', 'delegated', 'dropped', 'done', 'today', 'monday']],
  ['issues_by_state_groups', [2, 0, 1, 1, 1]],
  ['issues_by_priority', [1, 0, 0, 1, 1]],
  ['recent_projects', [5]],
  ['recent_collaborators', [1]],
])('%s', async (query, expected) => {
  expect(await shown(query)).toEqual(expected);
});

test('a widget’s choices are kept for its user alone', async () => {
  const { admin, member, W } = team;
  const path = `/api/dashboard/${dashboard.id}/`;
  const url = `${path}widgets/${dashboard.widgets[0].id}/`;
  await member.patch(url, { filters: { tab: 'overdue' } });
  await member.patch(url, { is_visible: false, filters: { duration: 'this_week' } });
  expect(await shown('assigned_issues')).toEqual(['monday']);
  expect((await member.get(path)).widgets[0].is_visible).toBe(false);
  expect((await admin.get(`${W}/dashboard/`)).widgets[0].is_visible).toBe(true);
  expect((await admin.call('PATCH', url, {})).body.error).toBe('Dashboard not found.');
  expect((await member.call('PATCH', `${path}widgets/${newId()}/`, {})).body.error).toBe(
    'Widget not found.',
  );
});
