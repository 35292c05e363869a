import {
  MEMBER,
  ModuleLink,
  reorderModule,
  restoreModule,
  setModuleMember,
} from '@slipway/shared-types';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team, admin, member, P, states;
beforeAll(async () => {
  team = await createTeam(server);
  ({ admin, member } = team);
});
beforeEach(async () => {
  server.time = '2027-04-10T12:00:00Z';
  ({ P, states } = await createProject(team, { timezone: 'Asia/Tokyo' }, [[member, MEMBER]]));
});

const create = (name, fields = {}) => admin.post(`${P}/modules/`, { name, ...fields });
const addIssue = (name, fields = {}) => admin.post(`${P}/issues/`, { name, ...fields });
const read = ({ id }) => admin.get(`${P}/modules/${id}/`);
const modulesOf = async ({ id }) => (await admin.get(`${P}/issues/${id}/`)).module_ids;
const namesAt = async (path) => (await admin.get(path)).map(({ name }) => name);
const mutate = (mutation, args) =>
  server.services.pipeline.mutate(
    { workspace_id: team.workspace.id, user_id: admin.id },
    mutation,
    args,
  );

async function refusal(method, path, body) {
  const { status, body: answer } = await admin.call(method, `${P}${path}`, body);
  return `${status} ${answer.error}`;
}

async function removeMember() {
  const { id } = (await admin.get(`${P}/members/`)).find((row) => row.member_id === member.id);
  await admin.delete(`${P}/members/${id}/`);
}

test('a module can be sent back with PUT as it was read', async () => {
  const module = await create('Hull', { lead_id: member.id, start_date: '2027-04-01' });
  expect(module).toMatchObject({ status: 'planned', total_issues: 0, link_module: [] });
  const put = await admin.call('PUT', `${P}/modules/${module.id}/`, {
    ...module,
    status: 'paused',
  });
  expect(put.body).toMatchObject({ name: 'Hull', status: 'paused', lead_id: member.id });
});

test('bad dates, statuses and people are refused with their cause', async () => {
  const { id } = await create('Hull', { target_date: '2027-04-05' });
  const change = (patch) => refusal('PATCH', `/modules/${id}/`, patch);
  expect(await change({ start_date: '2027-04-06' })).toBe(
    '400 The start date cannot be after the due date.',
  );
  expect(await change({ status: 'soon' })).toMatch(/^400 .*status/i);
  expect(await change({ lead_id: team.guest.id })).toBe(
    '400 The lead must be a member of this project.',
  );
  expect(await change({ member_ids: [member.id, team.outsider.id] })).toBe(
    '400 Only members of this project can be in its modules.',
  );
  expect(await read({ id })).toMatchObject({ start_date: null, lead_id: null, member_ids: [] });
  expect((await admin.call('GET', `${team.P}/modules/${id}/`)).status).toBe(404);
});

test('whoever leaves the project leaves its modules, a deleted one too', async () => {
  const people = { lead_id: member.id, member_ids: [member.id] };
  const [kept, deleted] = [await create('Kept', people), await create('Deleted', people)];
  await mutate(setModuleMember, { id: kept.id, member_id: admin.id, is_member: true });
  await admin.delete(`${P}/modules/${deleted.id}/`);
  await removeMember();
  await mutate(restoreModule, { id: deleted.id });
  expect(await read(kept)).toMatchObject({ lead_id: null, member_ids: [admin.id] });
  expect(await read(deleted)).toMatchObject({ lead_id: null, member_ids: [] });
});

test('an issue is in several modules, and leaves one without leaving the others', async () => {
  const [hull, mast, sail] = [await create('Hull'), await create('Mast'), await create('Sail')];
  const issue = await addIssue('Paint');
  await addIssue('Elsewhere');
  for (const { id } of [hull, mast, mast])
    await admin.post(`${P}/modules/${id}/issues/`, { issues: [issue.id] });
  expect(await modulesOf(issue)).toEqual([hull.id, mast.id]);

  const body = { modules: [sail.id], removed_modules: [hull.id] };
  const moved = await admin.post(`${P}/issues/${issue.id}/modules/`, body);
  expect(moved.module_ids).toEqual([mast.id, sail.id]);
  await admin.delete(`${P}/modules/${mast.id}/issues/${issue.id}/`);
  expect(await refusal('DELETE', `/modules/${mast.id}/issues/${issue.id}/`)).toMatch(/^404/);

  const { results } = await admin.get(`${P}/modules/${sail.id}/issues/`);
  expect(results.map(({ name }) => name)).toEqual(['Paint']);
  expect((await admin.get(`${P}/modules/`)).map((one) => one.total_issues)).toEqual([0, 0, 1]);
});

test('the burndown follows each day of the project’s zone, by count and by estimate', async () => {
  const { points } = await admin.post(`${P}/estimates/`, {
    type: 'points',
    points: [{ value: 2 }, { value: 5 }],
  });
  const hull = await create('Hull', { start_date: '2027-04-11', target_date: '2027-04-16' });
  const sized = (index) => ({ module_ids: [hull.id], estimate_point: points[index].id });
  const [small, large] = [await addIssue('Small', sized(0)), await addIssue('Large', sized(1))];
  const setState = ({ id }, group) =>
    admin.patch(`${P}/issues/${id}/`, { state_id: states[group] });

  server.time = '2027-04-12T00:30:00+09:00';
  await setState(large, 'completed');
  server.time = '2027-04-13T23:30:00+09:00';
  const late = await addIssue('Late', sized(0));
  await setState(large, 'started');
  server.time = '2027-04-14T09:00:00+09:00';
  await setState(small, 'cancelled');
  await admin.delete(`${P}/modules/${hull.id}/issues/${late.id}/`);
  server.time = '2027-04-15T09:00:00+09:00';

  const figures = await read(hull);
  const days = ({ completion_chart }) => Object.values(completion_chart);
  expect(days(figures.distribution)).toEqual([2, 1, 3, 1, 1, null]);
  expect(days(figures.estimate_distribution)).toEqual([7, 2, 9, 5, 5, null]);
  expect(figures).toMatchObject({ total_issues: 2, cancelled_issues: 1, total_estimate_points: 7 });
});

test('an archived module leaves the lists and the search, keeps its issues and takes no more', async () => {
  const { id } = await create('Keel');
  const [inside, outside] = [await addIssue('In', { module_ids: [id] }), await addIssue('Out')];
  const found = async () => (await admin.get(`${team.W}/search/?search=keel`)).results.module;
  await admin.post(`${P}/modules/${id}/archive/`);
  expect([await namesAt(`${P}/modules/`), await found()]).toEqual([[], []]);
  expect(await namesAt(`${P}/archived-modules/`)).toEqual(['Keel']);
  expect(await modulesOf(inside)).toEqual([id]);
  expect(await refusal('POST', `/modules/${id}/issues/`, { issues: [outside.id] })).toBe(
    '400 The module “Keel” is archived.',
  );

  await admin.delete(`${P}/modules/${id}/archive/`);
  expect(await found()).toMatchObject([{ id }]);
  expect(await refusal('GET', `/archived-modules/${id}/`)).toMatch(/^404/);
});

test('links are web addresses, each once, and belong to their module', async () => {
  const [hull, mast] = [await create('Hull'), await create('Mast')];
  const links = `/modules/${hull.id}/module-links/`;
  const link = await admin.post(P + links, { url: 'example.com/plan' });
  await admin.patch(`${P}${links}${link.id}/`, { title: 'Plan' });
  expect(await refusal('POST', links, { url: 'javascript:alert(1)' })).toMatch(/^400 .*http/);
  expect(await refusal('POST', links, { url: 'https://example.com/plan' })).toBe(
    '409 This module already has a link to that address.',
  );
  expect(await refusal('DELETE', `/modules/${mast.id}/module-links/${link.id}/`)).toMatch(/^404/);
  expect((await read(hull)).link_module).toMatchObject([
    { url: 'https://example.com/plan', title: 'Plan' },
  ]);
  await admin.delete(`${P}${links}${link.id}/`);
  expect((await read(hull)).link_module).toEqual([]);
});

test('deleting a module keeps its issues, and its links wait until the trash is emptied', async () => {
  const [hull, mast] = [await create('Hull'), await create('Mast')];
  const issue = await addIssue('Paint', { module_ids: [hull.id, mast.id] });
  const link = await admin.post(`${P}/modules/${hull.id}/module-links/`, { url: 'example.com' });
  await admin.delete(`${P}/modules/${hull.id}/`);
  expect(await modulesOf(issue)).toEqual([mast.id]);
  await mutate(restoreModule, { id: hull.id });
  expect((await read(hull)).link_module).toHaveLength(1);

  await admin.delete(`${P}/modules/${hull.id}/`);
  await emptyTrash(server.services, '2028-01-01T00:00:00.000Z');
  expect(await server.services.tables.get(ModuleLink, team.workspace.id, link.id)).toBeUndefined();
});

test('a module can be put before another in the manual order', async () => {
  const [, mast, sail] = [await create('Hull'), await create('Mast'), await create('Sail')];
  await mutate(reorderModule, { id: sail.id, next_module_id: mast.id });
  const listed = (await admin.get(`${P}/modules/`)).toSorted((a, b) => a.sort_order - b.sort_order);
  expect(listed.map(({ name }) => name)).toEqual(['Hull', 'Sail', 'Mast']);
});

test('with modules switched off they are hidden across the workspace, and writes are refused', async () => {
  const { id } = await create('Rudder');
  const issue = await addIssue('Paint', { module_ids: [id] });
  await admin.patch(`${P}/`, { module_view: false });
  for (const [method, path, body] of [
    ['POST', '/modules/', { name: 'Mast' }],
    ['PATCH', `/modules/${id}/`, { name: 'Mast' }],
    ['DELETE', `/modules/${id}/`],
    ['POST', `/modules/${id}/archive/`],
    ['POST', `/modules/${id}/module-links/`, { url: 'example.com' }],
    ['DELETE', `/modules/${id}/issues/${issue.id}/`],
    ['POST', `/issues/${issue.id}/modules/`, { removed_modules: [id] }],
  ]) {
    expect(await refusal(method, path, body)).toBe('403 Modules are switched off in this project.');
  }
  expect(await namesAt(`${team.W}/modules/`)).not.toContain('Rudder');
  expect((await admin.get(`${team.W}/search/?search=rudder`)).results.module).toEqual([]);
  await admin.patch(`${P}/`, { module_view: true });
  expect(await namesAt(`${team.W}/modules/`)).toContain('Rudder');
});
