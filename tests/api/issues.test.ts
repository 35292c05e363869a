import { newId } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { importFile, jiraCsv } from '../support/jira-csv';
import { allIssues } from '../support/paging';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

test('50 simultaneous creates get 50 distinct numbers, and a deleted issue’s is not given again', async () => {
  const { admin, P } = await createTeam(server);
  const issues = await Promise.all(
    Array.from({ length: 50 }, () => admin.post(`${P}/issues/`, { name: 'Same' })),
  );
  const numbers = issues.map((issue) => issue.sequence_id).toSorted((a, b) => a - b);
  expect(numbers).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));
  expect(new Set(issues.map((issue) => issue.sort_order)).size).toBe(50);
  await admin.delete(`${P}/issues/${issues.find((issue) => issue.sequence_id === 50).id}/`);
  expect((await admin.post(`${P}/issues/`, { name: 'Next' })).sequence_id).toBe(51);
});

test('100 cards, each dropped just below the first, keep their order', async () => {
  const { admin, P } = await createTeam(server);
  const first = await admin.post(`${P}/issues/`, { name: 'First' });
  const cards = await Promise.all(
    Array.from({ length: 100 }, () => admin.post(`${P}/issues/`, { name: 'Card' })),
  );
  for (const { id } of cards) await admin.post(`${P}/issues/${id}/move/`, { after_id: first.id });
  const stored = await allIssues(admin, P, 'order_by=sort_order');
  expect(stored.map((issue) => issue.id)).toEqual(
    [first, ...cards.toReversed()].map((issue) => issue.id),
  );
  expect(new Set(stored.map((issue) => issue.sort_order)).size).toBe(101);
});

test('a write that the database turns down fails alone, and its batch goes through', async () => {
  const [ours, theirs] = [await createTeam(server), await createTeam(server)];
  const { id } = await theirs.admin.post(`${theirs.P}/issues/`, {
    name: 'Theirs',
    description_html: '<p>Secret</p>',
  });
  const bodies = [{ name: 'A' }, { id, name: 'Stolen' }, { name: 'B' }, { name: 'C' }];
  const answers = await Promise.all(
    bodies.map((body) => ours.admin.call('POST', `${ours.P}/issues/`, body)),
  );
  expect(answers.map((answer) => answer.status)).toEqual([201, 409, 201, 201]);
  expect((await allIssues(ours.admin, ours.P)).map((issue) => issue.sequence_id)).toEqual([
    1, 2, 3,
  ]);
  expect((await theirs.admin.get(`${theirs.P}/issues/${id}/`)).description_html).toBe(
    '<p>Secret</p>',
  );
});

test('bad input is refused by name, and changes nothing', async () => {
  const team = await createTeam(server);
  const { admin, outsider, P } = team;
  const other = await createProject(team);
  const issue = await admin.post(`${P}/issues/`, { name: 'Kept', target_date: '2027-03-12' });
  const cases = [
    ['name', { name: '  ' }],
    ['name', { name: 'x'.repeat(256) }],
    ['name', { name: { $gt: '' } }],
    ['priority', { priority: 'highest' }],
    ['target_date', { target_date: '2027-02-30' }],
    ['start_date', { start_date: '2027-03-13' }],
    ['state_id', { state_id: other.states.started }],
    ['label_ids', { label_ids: [newId()] }],
    ['assignee_ids', { assignee_ids: [outsider.id] }],
    ['colour', { colour: 'red' }],
  ];
  for (const [field, patch] of cases) {
    const { status, body } = await admin.call('PATCH', `${P}/issues/${issue.id}/`, patch);
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  expect(await admin.get(`${P}/issues/${issue.id}/`)).toEqual(issue);
});

test('a body that is not JSON, an unknown route and a wrong method each say so', async () => {
  const { admin, P } = await createTeam(server);
  const post = (text, type) => admin.call('POST', `${P}/issues/`, text, { 'Content-Type': type });
  expect(await post('{"name":', 'application/json')).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('JSON') },
  });
  expect(await post('{"name":"x"}', 'text/plain')).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('Content-Type') },
  });
  expect(await admin.call('GET', `${P}/nothing/`)).toMatchObject({
    status: 404,
    body: { code: 'not_found' },
  });
  expect(await admin.call('GET', `${P}/issues/7/`)).toMatchObject({
    status: 404,
    body: { code: 'not_found' },
  });
  expect(await admin.call('PUT', `${P}/issues`, {})).toMatchObject({
    status: 405,
    body: { code: 'method_not_allowed' },
  });
});

test('an issue can be sent back as it was read, and its own fields cannot be forged', async () => {
  const { admin, member, P, states } = await createTeam(server);
  const issue = await admin.post(`${P}/issues/`, { name: '$where 修复 <b>' });
  const forged = { ...issue, sequence_id: 99, created_by: member.id, state_id: states.completed };
  expect(await member.patch(`${P}/issues/${issue.id}`, forged)).toMatchObject({
    name: '$where 修复 <b>',
    sequence_id: 1,
    created_by: admin.id,
    updated_by: member.id,
    completed_at: expect.any(String),
  });
});

test('each state that an issue enters is recorded', async () => {
  const { admin, P, states } = await createTeam(server);
  const { id } = await admin.post(`${P}/issues/`, { name: 'Moving' });
  await admin.patch(`${P}/issues/${id}/`, { state_id: states.started });
  await admin.patch(`${P}/issues/${id}/`, { name: 'Renamed' });
  const transitions = await server.services.database.db
    .collection('state_transitions')
    .find({ issue_id: id })
    .toArray();
  expect(transitions.map((one) => [one.from_state_id, one.to_group])).toEqual([
    [null, 'backlog'],
    [states.backlog, 'started'],
  ]);
});

test('deleting a state asks where its issues go, and moves all of many', async () => {
  const { admin, P, states } = await createTeam(server);
  await importFile(admin, P, jiraCsv(1200));
  const open = (await admin.get(`${P}/states/`)).find((state) => state.name === 'Open');
  expect((await admin.call('DELETE', `${P}/states/${open.id}/`)).body.fields).toHaveProperty(
    'move_to',
  );
  await admin.delete(`${P}/states/${open.id}/?move_to=${states.started}`);
  await expect
    .poll(async () => (await admin.call('GET', `${P}/states/${open.id}/`)).status)
    .toBe(404);
  expect(await allIssues(admin, P, `state=${states.started}`)).toHaveLength(600);
});

test('the trash is emptied of what has been there too long, text and all', async () => {
  const { admin, P } = await createTeam(server);
  const { id } = await admin.post(`${P}/issues/`, { name: 'Old', description_html: '<p>Old</p>' });
  await admin.delete(`${P}/issues/${id}/`);
  await emptyTrash(server.services, '2020-01-01T00:00:00.000Z');
  expect(await admin.get(`${P}/deleted-issues/`)).toEqual([id]);
  await emptyTrash(server.services, '2999-01-01T00:00:00.000Z');
  expect(await admin.get(`${P}/deleted-issues/`)).toEqual([]);
  expect(
    await server.services.database.db
      .collection('documents')
      .countDocuments({ _id: `issue:${id}` }),
  ).toBe(0);
});
