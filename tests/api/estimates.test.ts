import { beforeAll, expect, test } from 'vitest';
import { importFile, jiraCsv } from '../support/jira-csv';
import { allIssues } from '../support/paging';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

const system = (type, values, more) => ({
  type,
  points: values.map((value) => ({ value })),
  ...more,
});
const valuesOf = (estimate) => estimate.points.map((point) => point.value);

test.each([
  [system('Points', [8, '0,5', '03']), ['0.5', '3', '8']],
  [system('time', ['2h', '1h 30m', '15m', 4]), ['0.25', '1.5', '2', '4']],
  [system('categories', ['S', 'XS', 'L']), ['S', 'XS', 'L']],
  [system('points', [1]), /2 to 12 values/],
  [system('points', [...Array(13).keys()]), /2 to 12 values/],
  [system('points', [1, 'large']), /“large” is not a number/],
  [system('points', [1, -2]), /“-2” is not a number/],
  [system('time', ['90m', '1.5']), /1h 30m is in the system twice/],
])('system %# gives %s', async (body, expected) => {
  const answer = await team.admin.call('POST', `${team.P}/estimates/`, body);
  if (Array.isArray(expected)) expect(valuesOf(answer.body)).toEqual(expected);
  else expect(answer.body.error).toMatch(expected);
});

test('switching a system asks where the values of many issues go, and archives the old one', async () => {
  const { admin } = team;
  const { P } = await createProject(team);
  const old = await admin.post(`${P}/estimates/`, system('points', [1, 2, 3]));
  await importFile(admin, P, jiraCsv(260));
  const [single, ...many] = (await allIssues(admin, P)).map((issue) => issue.id);
  await admin.patch(`${P}/issues/${single}/`, { estimate_point: old.points[0].id });
  await admin.post(`${P}/bulk-operation-issues/`, {
    issue_ids: many,
    properties: { estimate_point: old.points[2].id },
  });

  const moves = [{ estimate_point_id: old.points[0].id, value: null }];
  const sizes = system('categories', ['S', 'L'], { moves });
  expect((await admin.call('POST', `${P}/estimates/`, sizes)).body.error).toMatch(
    /estimated at 3. Choose/,
  );
  moves.push({ estimate_point_id: old.points[2].id, value: 'L' });
  const { id, points } = await admin.post(`${P}/estimates/`, sizes);
  const count = async (value) => (await admin.get(`${P}/issues/?estimate=${value}`)).total_count;
  await expect.poll(() => count(points[1].id)).toBe(259);
  expect(await count('None')).toBe(1);
  expect(await admin.get(`${P}/estimates/`)).toMatchObject([
    { id, last_used: true },
    { id: old.id, last_used: false },
  ]);
  const stale = await admin.call('PATCH', `${P}/issues/${single}/`, {
    estimate_point: old.points[1].id,
  });
  expect(stale.body.error).toMatch(/no longer in use/);
});

test('removing a value asks where its issues go, and categories keep the order that they are given', async () => {
  const { admin } = team;
  const { P } = await createProject(team);
  const { id, points } = await admin.post(`${P}/estimates/`, system('categories', ['S', 'M', 'L']));
  const E = `${P}/estimates/${id}`;
  const issue = await admin.post(`${P}/issues/`, { name: 'Sized', estimate_point: points[1].id });
  expect((await admin.call('DELETE', `${E}/estimate-points/${points[1].id}/`)).body.error).toMatch(
    /Choose the value/,
  );
  await admin.delete(`${E}/estimate-points/${points[1].id}/?move_to=${points[2].id}`);
  expect((await admin.get(`${P}/issues/${issue.id}/`)).estimate_point).toBe(points[2].id);

  await admin.post(`${E}/estimate-points/`, { value: 'XS', key: 1 });
  await admin.patch(`${E}/estimate-points/${points[2].id}/`, { value: 'Huge', key: 2 });
  const stored = await admin.get(`${E}/`);
  expect(valuesOf(stored)).toEqual(['XS', 'Huge', 'S']);
  const owners = { workspace: stored.workspace_id, project: stored.project_id };
  expect(stored).toMatchObject(owners);
  expect(stored.points[0]).toMatchObject({ ...owners, estimate: stored.id });
  await admin.delete(`${E}/`);
  expect((await admin.get(`${P}/issues/${issue.id}/`)).estimate_point).toBeNull();
});
