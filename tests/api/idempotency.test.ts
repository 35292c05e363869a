import { expect, test } from 'vitest';
import { formWith, importEnded, jiraCsv } from '../support/jira-csv';
import { allIssues } from '../support/paging';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

async function keyed(person, key, method, path, body) {
  const answer = await person.call(method, path, body, { 'Idempotency-Key': key });
  return { status: answer.status, body: answer.body };
}

test('repeats of a keyed write, at once or after a restart, get the first answer and change nothing', async () => {
  const { admin, P } = await createTeam(server);
  const create = () => keyed(admin, 'one', 'POST', `${P}/issues/`, { name: 'Once' });
  const [first, ...repeats] = await Promise.all([create(), create(), create()]);
  await admin.patch(`${P}/issues/${first.body.id}/`, { name: 'Edited since' });
  await server.restart();
  expect(first.status).toBe(201);
  expect([...repeats, await create()]).toEqual([first, first, first]);
  expect(await allIssues(admin, P)).toMatchObject([{ name: 'Edited since' }]);
});

test('a repeated edit does not undo a later one, and a repeated delete answers as the first', async () => {
  const { admin, P } = await createTeam(server);
  const path = `${P}/issues/${(await admin.post(`${P}/issues/`, { name: 'First' })).id}/`;
  await keyed(admin, 'edit', 'PATCH', path, { name: 'Second' });
  await admin.patch(path, { name: 'Third' });
  expect((await keyed(admin, 'edit', 'PATCH', path, { name: 'Second' })).body.name).toBe('Second');
  expect((await admin.get(path)).name).toBe('Third');
  expect((await keyed(admin, 'delete', 'DELETE', path)).status).toBe(204);
  expect((await keyed(admin, 'delete', 'DELETE', path)).status).toBe(204);
});

test('a repeat gets its answer even when the write has taken away the right to ask', async () => {
  const { admin, member, W, P } = await createTeam(server);
  for (const [person, path] of [
    [member, `${W}/members/${member.id}/`],
    [admin, `${P}/`],
  ]) {
    expect((await keyed(person, 'last', 'DELETE', path)).status).toBe(204);
    expect((await keyed(person, 'last', 'DELETE', path)).status).toBe(204);
  }
});

test('a crash between the commit and storing its answer still doubles nothing', async () => {
  const { admin, W, P } = await createTeam(server);
  const writes = [
    [`${P}/issues/`, { name: 'Once' }],
    [`${W}/api-tokens/`, { label: 'Once' }],
    [`${W}/invitations/`, { emails: [{ email: 'once@example.com' }] }],
    ['/api/workspaces/', { name: 'Once', slug: 'once' }],
  ];
  for (const [path, body] of writes) {
    const first = await keyed(admin, path, 'POST', path, body);
    await server.services.database.db
      .collection('idempotency_keys')
      .updateMany({}, { $unset: { answer: 1 } });
    expect(first.status).toBe(201);
    expect(await keyed(admin, path, 'POST', path, body)).toEqual(first);
  }
});

test('a key belongs to one user and one request', async () => {
  const { admin, member, P } = await createTeam(server);
  await keyed(admin, 'shared', 'POST', `${P}/issues/`, { name: 'Admin’s' });
  expect((await keyed(admin, 'shared', 'POST', `${P}/issues/`, { name: 'Other' })).status).toBe(
    409,
  );
  expect(
    (await keyed(member, 'shared', 'POST', `${P}/issues/`, { name: 'Member’s' })).body.name,
  ).toBe('Member’s');
});

test('a stored answer does not give away its token', async () => {
  const { admin, W } = await createTeam(server);
  const { body } = await keyed(admin, 'token', 'POST', `${W}/api-tokens/`, { label: 'CI' });
  const records = await server.services.database.db.collection('idempotency_keys').find().toArray();
  expect(records.map((record) => record.answer?.toString()).join()).not.toContain(body.token);
});

test('a repeated upload starts one import', async () => {
  const { admin, P } = await createTeam(server);
  const upload = () => keyed(admin, 'upload', 'POST', `${P}/imports/`, formWith(jiraCsv(3)));
  const first = await upload();
  await importEnded(admin, P, first.body.id);
  expect(await upload()).toEqual(first);
  expect(await admin.get(`${P}/imports/`)).toHaveLength(1);
});
