import { ADMIN, GUEST, MEMBER } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { Person } from '../support/person';
import { createProject, createTeam, invite } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

test.each(['api', 'auth', 'mcp', 'assets', 'healthz', 'live', 'sign-in', 'API'])(
  'the slug %s is reserved',
  async (slug) => {
    const person = await Person.signUp(server);
    const answer = await person.call('POST', '/api/workspaces/', { name: 'Mine', slug });
    expect(answer).toMatchObject({
      status: 400,
      body: { fields: { slug: expect.stringContaining('reserved') } },
    });
  },
);

test('of two who ask for one slug at once, one gets it', async () => {
  const people = [await Person.signUp(server), await Person.signUp(server)];
  const asking = people.map((person) =>
    person.call('POST', '/api/workspaces/', { name: 'Ours', slug: 'ours' }),
  );
  expect((await Promise.all(asking)).map((answer) => answer.status).toSorted()).toEqual([201, 409]);
});

test('an invitation needs its token, gives its role, and works once', async () => {
  const { admin, outsider, W } = await createTeam(server);
  const [{ id, token, link }] = await admin.post(`${W}/invitations/`, {
    emails: [{ email: outsider.email, role: GUEST }],
  });
  const join = (person, body) => person.call('POST', `${W}/invitations/${id}/join/`, body);
  expect(new URL(link).searchParams.get('token')).toBe(token);

  expect((await join(outsider, { accepted: true })).status).toBe(404);
  expect((await join(admin, { token })).status).toBe(200);
  expect((await admin.get(`${W}/`)).role).toBe(ADMIN);
  expect((await join(outsider, { token })).status).toBe(200);
  expect((await outsider.get(`${W}/`)).role).toBe(GUEST);
  expect((await join(await Person.signUp(server), { token })).status).toBe(404);
});

test('a workspace keeps an admin, even when two step down at once', async () => {
  const { admin, member, W } = await createTeam(server);
  expect((await admin.call('DELETE', `${W}/members/${admin.id}/`)).status).toBe(400);
  await admin.patch(`${W}/members/${member.id}/`, { role: ADMIN });
  const steppingDown = [admin, member].map((one) =>
    one.call('PATCH', `${W}/members/${one.id}/`, { role: MEMBER }),
  );
  expect((await Promise.all(steppingDown)).map((answer) => answer.status).toSorted()).toEqual([
    200, 400,
  ]);
});

test('a guest is shown no address but their own', async () => {
  const { admin, member, guest, W } = await createTeam(server);
  const seen = JSON.stringify([
    await guest.get(`${W}/members/`),
    await guest.get(`${W}/sets/reference/`),
  ]);
  expect(seen).toContain(guest.email);
  expect(seen).not.toContain(admin.email);
  expect(JSON.stringify(await member.get(`${W}/members/`))).toContain(admin.email);
  const own = await member.get(`${W}/workspace-members/me/`);
  expect(own).toHaveProperty('joining_date', own.created_at);
  expect(own.member).toMatchObject({ id: member.id, email: member.email, is_bot: false });
});

test('a removed member is unassigned, and comes back without their projects', async () => {
  const team = await createTeam(server);
  const { admin, member, W, P } = team;
  const issue = await admin.post(`${P}/issues/`, { name: 'Theirs', assignee_ids: [member.id] });
  await admin.delete(`${W}/members/${member.id}/`);
  expect((await member.call('GET', `${P}/issues/`)).status).toBe(404);
  expect((await admin.get(`${P}/issues/${issue.id}/`)).assignee_ids).toEqual([]);
  await invite(team, member, MEMBER);
  expect((await member.call('GET', `${P}/issues/`)).status).toBe(403);
});

test.each([
  ['Ödeme', 'ÖDEME'],
  ['R&D - Phase 1', 'RD1'],
])('a project can be named %s', async (name, identifier) => {
  const { project, states } = await createProject(await createTeam(server), { name, identifier });
  expect(project).toMatchObject({ name, identifier, member_role: ADMIN });
  expect(Object.keys(states)).toEqual([
    'backlog',
    'unstarted',
    'started',
    'completed',
    'cancelled',
  ]);
});

test('a public project opens on joining; an admin sees a private one’s name and may join it', async () => {
  const team = await createTeam(server);
  const { admin, member, W } = team;
  const open = await createProject(team);
  expect((await member.get(`${open.P}/`)).is_member).toBe(false);
  expect((await member.call('GET', `${open.P}/issues/`)).status).toBe(403);
  await member.post(`${open.P}/join/`);
  expect((await member.call('GET', `${open.P}/issues/`)).status).toBe(200);

  const closed = await createProject({ ...team, admin: member }, { name: 'Closed', network: 0 });
  expect((await admin.get(`${W}/projects/`)).map((project) => project.name)).toContain('Closed');
  expect((await admin.call('GET', `${closed.P}/issues/`)).status).toBe(403);
  await admin.post(`${closed.P}/join/`);
  expect((await admin.call('GET', `${closed.P}/issues/`)).status).toBe(200);
});

test('a private page is its owner’s alone', async () => {
  const { admin, member, W, P } = await createTeam(server);
  const page = await member.post(`${P}/pages/`, { name: 'Diary', access: 1 });
  expect((await admin.call('GET', `${P}/pages/${page.id}/`)).status).toBe(404);
  expect(
    JSON.stringify([await admin.get(`${P}/pages/`), await admin.get(`${W}/sets/reference/`)]),
  ).not.toContain('Diary');
  expect(await member.get(`${P}/pages/`)).toMatchObject([{ name: 'Diary' }]);
});

test('a deleted project leaves nothing behind, and its id cannot be claimed', async () => {
  const { admin, member, W, P, project } = await createTeam(server);
  await admin.post(`${P}/issues/`, { name: 'Gone', description_html: '<p>Gone</p>' });
  await admin.delete(`${P}/`);
  const claim = await member.call('POST', `${W}/projects/`, {
    id: project.id,
    name: 'Mine',
    identifier: 'M',
  });
  expect(claim.status).toBe(409);

  const { db } = server.services.database;
  const names = ['issue_rows', 'state_rows', 'documents', 'state_transitions', 'sweep_rows'];
  const counts = () =>
    Promise.all(
      names.map((name) => db.collection(name).countDocuments({ project_id: project.id })),
    );
  await expect.poll(counts).toEqual([0, 0, 0, 0, 0]);
});
