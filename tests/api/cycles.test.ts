import {
  CycleFigures,
  CycleUpdate,
  MEMBER,
  reorderCycle,
  restoreCycle,
} from '@slipway/shared-types';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team, admin, P;
beforeAll(async () => {
  team = await createTeam(server);
  admin = team.admin;
});
beforeEach(async () => {
  server.time = '2027-04-10T12:00:00Z';
  ({ P } = await createProject(team, { timezone: 'America/Bogota' }, [[team.member, MEMBER]]));
});

const during = (from, to) => ({ start_date: `2027-${from}`, end_date: `2027-${to}` });
const create = (name, fields = {}) => admin.post(`${P}/cycles/`, { name, ...fields });
const namesAt = async (path) => (await admin.get(path)).map((cycle) => cycle.name);
const mutate = (mutation, args) =>
  server.services.pipeline.mutate(
    { workspace_id: team.workspace.id, user_id: admin.id },
    mutation,
    args,
  );

async function refusal(method, path, body, person = admin) {
  const answer = await person.call(method, `${P}${path}`, body);
  return [answer.status, answer.body.error];
}

test('a cycle runs from the start of its first day to the end of its last, in the project’s zone', async () => {
  const { id, version } = await create('May', during('05-01', '05-14'));
  const statuses = [];
  for (const time of ['04-30T23:59', '05-01T00:00', '05-14T12:00', '05-14T23:59', '05-15T00:00']) {
    server.time = `2027-${time}:00-05:00`;
    statuses.push((await admin.get(`${P}/cycles/${id}/`)).status);
  }
  expect(statuses).toEqual(['upcoming', 'current', 'current', 'current', 'completed']);
  expect(version).toBe(2);
});

test('a cycle may start the day after another ends, five hours behind UTC, but not share a day', async () => {
  const april = await create('April', during('04-01', '04-30'));
  const may = during('05-01', '05-14');
  expect(await admin.post(`${P}/cycles/date-check/`, may)).toEqual({ status: true });
  const next = await create('May', may);
  expect(next).toMatchObject(may);

  const clash = [409, 'These dates overlap the cycle “April” (2027-04-01 to 2027-04-30).'];
  expect(await refusal('POST', '/cycles/', { name: 'x', ...during('03-20', '04-01') })).toEqual(
    clash,
  );
  expect(await refusal('PATCH', `/cycles/${next.id}/`, { start_date: '2027-04-30' })).toEqual(
    clash,
  );
  const inside = during('04-05', '04-06');
  expect(await admin.post(`${P}/cycles/date-check/`, inside)).toMatchObject({
    status: false,
    cycle_id: april.id,
  });
  expect(await admin.post(`${P}/cycles/date-check/`, { ...inside, cycle_id: april.id })).toEqual({
    status: true,
  });
});

test('dates come as a pair, in order, and are fixed once the cycle is over', async () => {
  expect(await refusal('POST', '/cycles/', { name: 'x', start_date: '2027-05-01' })).toEqual([
    400,
    'A cycle has both a start and an end date, or neither.',
  ]);
  expect(await refusal('POST', '/cycles/', { name: 'x', ...during('05-02', '05-01') })).toEqual([
    400,
    'A cycle cannot end before it starts.',
  ]);
  const { id } = await create('April', during('04-01', '04-30'));
  await admin.post(`${P}/issues/`, { name: 'Work', cycle_id: id });
  const over = await admin.patch(`${P}/cycles/${id}/`, { end_date: '2027-04-08' });
  expect(over).toMatchObject({ status: 'completed', total_issues: 1 });
  expect(await refusal('PATCH', `/cycles/${id}/`, { end_date: '2027-04-30' })).toEqual([
    400,
    'The dates of a completed cycle cannot change.',
  ]);
  expect((await admin.patch(`${P}/cycles/${id}/`, { ...over, name: 'Short' })).name).toBe('Short');
});

test('lists are ordered by status, and archived cycles are apart', async () => {
  await create('Draft 10');
  const draft = await create('Draft 9');
  await create('A later one', during('06-01', '06-14'));
  await create('Soon', during('05-01', '05-14'));
  const now = await create('Now', during('04-01', '04-14'));
  const old = await create('Before', during('03-01', '03-14'));
  expect(await namesAt(`${P}/cycles/`)).toEqual([
    'Now',
    'Soon',
    'A later one',
    'Draft 9',
    'Draft 10',
    'Before',
  ]);
  expect(await namesAt(`${P}/cycles/?cycle_view=current`)).toEqual(['Now']);

  expect(await refusal('POST', `/cycles/${now.id}/archive/`)).toEqual([
    400,
    'The cycle “Now” is running. End it before archiving it.',
  ]);
  for (const { id } of [old, draft]) await admin.post(`${P}/cycles/${id}/archive/`);
  await admin.delete(`${P}/cycles/${draft.id}/archive/`);
  expect(await namesAt(`${P}/archived-cycles/`)).toEqual(['Before']);
  expect(await namesAt(`${P}/cycles/`)).toEqual([
    'Now',
    'Soon',
    'A later one',
    'Draft 9',
    'Draft 10',
  ]);
});

test('the manual order holds however often two cycles change places', async () => {
  const [, b, c] = [await create('a'), await create('b'), await create('c')];
  for (let turn = 0; turn < 61; turn += 1) {
    const [moved, next] = turn % 2 ? [b, c] : [c, b];
    await mutate(reorderCycle, { id: moved.id, next_cycle_id: next.id });
  }
  const cycles = (await admin.get(`${P}/cycles/`)).toSorted((x, y) => x.sort_order - y.sort_order);
  expect(cycles.map(({ name }) => name)).toEqual(['a', 'c', 'b']);
});

test('a workspace’s active cycles are paged, found by search, and hidden with the feature', async () => {
  server.time = '2027-09-05T12:00:00Z';
  const { W } = team;
  const other = await createProject(team);
  const { id } = await create('Harvest one', during('09-01', '09-14'));
  await admin.post(`${other.P}/cycles/`, { name: 'Harvest two', ...during('09-01', '09-14') });
  const first = await admin.get(`${W}/active-cycles/?per_page=1`);
  const second = await admin.get(`${W}/active-cycles/?cursor=${first.next_cursor}`);
  expect([first.total_count, first.next_page_results, second.next_page_results]).toEqual([
    2,
    true,
    false,
  ]);
  expect([...first.results, ...second.results].map(({ name }) => name).toSorted()).toEqual([
    'Harvest one',
    'Harvest two',
  ]);
  const found = async (person) => (await person.get(`${W}/search/?search=harvest`)).results.cycle;
  expect(await found(team.member)).toMatchObject([{ id }]);

  await admin.patch(`${P}/`, { cycle_view: false });
  expect((await admin.get(`${W}/active-cycles/`)).results).toMatchObject([{ name: 'Harvest two' }]);
  expect(await found(team.member)).toEqual([]);
  for (const [method, path, body] of [
    ['POST', '/cycles/', { name: 'x' }],
    ['PATCH', `/cycles/${id}/`, { name: 'x' }],
    ['DELETE', `/cycles/${id}/`],
    ['POST', `/cycles/${id}/transfer-issues/`, {}],
    ['POST', `/cycles/${id}/updates/`, { status: 'on_track' }],
  ]) {
    expect(await refusal(method, path, body)).toEqual([
      403,
      'Cycles are switched off in this project.',
    ]);
  }
});

test('a deleted cycle lets go of its issues, and keeps its figures and updates until it is purged', async () => {
  const { id } = await create('April', during('04-01', '04-14'));
  const C = `${P}/cycles/${id}`;
  const issue = await admin.post(`${P}/issues/`, { name: 'Work' });
  expect(await admin.post(`${C}/cycle-issues/`, { issues: [issue.id] })).toMatchObject([
    { cycle_id: id },
  ]);
  const update = await admin.post(`${C}/updates/`, { status: 'off_track' });
  await admin.post(`${C}/transfer-issues/`, {});
  await admin.delete(`${C}/`);
  expect((await admin.get(`${P}/issues/${issue.id}/`)).cycle_id).toBeNull();

  await mutate(restoreCycle, { id });
  expect((await admin.get(`${C}/`)).total_issues).toBe(1);
  expect(await admin.get(`${C}/updates/`)).toEqual([update]);

  await admin.delete(`${C}/`);
  await emptyTrash(server.services, '2028-01-01T00:00:00.000Z');
  const { tables } = server.services;
  expect(await tables.get(CycleFigures, team.workspace.id, id)).toBeUndefined();
  expect(await tables.get(CycleUpdate, team.workspace.id, update.id)).toBeUndefined();
});

test('an update is edited by its author alone, and takes one reaction of a kind from each person', async () => {
  const { member } = team;
  const { id } = await create('Draft');
  const list = `${P}/cycles/${id}/updates/`;
  const update = await member.post(list, { status: 'at_risk', description: '<b>Late</b>' });
  const path = `/cycles/${id}/updates/${update.update_id}`;
  expect(await refusal('PATCH', `${path}/`, { status: 'on_track' })).toEqual([
    403,
    'Only the author of an update can edit it.',
  ]);
  await member.patch(`${P}${path}/`, { status: 'on_track' });

  const react = (person) => person.post(`${P}${path}/reactions/`, { reaction: '👍' });
  const [own, again, theirs] = [await react(admin), await react(admin), await react(member)];
  expect(again).toEqual(own);
  expect((await refusal('DELETE', `${path}/reactions/${theirs.id}/`))[0]).toBe(403);
  await admin.delete(`${P}${path}/reactions/${own.id}/`);
  expect(await admin.get(list)).toMatchObject([
    {
      status: 'on_track',
      description: '<b>Late</b>',
      edited_at: expect.any(String),
      reactions: [theirs],
    },
  ]);
  await admin.delete(`${P}${path}/`);
  expect(await admin.get(list)).toEqual([]);
});

test('display choices are remembered for each cycle and person', async () => {
  const [one, other] = [await create('One'), await create('Other')];
  const pathOf = ({ id }) => `${P}/cycles/${id}/user-properties/`;
  await admin.patch(pathOf(one), { display_filters: { layout: 'kanban' } });
  expect((await admin.get(pathOf(one))).display_filters).toEqual({ layout: 'kanban' });
  expect((await admin.get(pathOf(other))).display_filters).toEqual({});
  expect((await team.member.get(pathOf(one))).display_filters).toEqual({});
});
