import { MEMBER, newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { formWith, importFile, jiraCsv } from '../support/jira-csv';
import { PASSWORD, Person } from '../support/person';
import { createProject, createTeam, invite } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

const CALLERS = ['signed out', 'outsider', 'guest', 'member', 'admin'];

const anyone = (status) => [status, status, status, status, status];
const signedIn = (status) => [401, status, status, status, status];
const guests = (status) => [401, 404, status, status, status];
const members = (status) => [401, 404, 403, status, status];
const admins = (status) => [401, 404, 403, 403, status];

const unique = () => `x${newId().slice(0, 8)}`;
const named = () => ({ name: unique() });
const sending = (body) => async () => ({ body: body() });
const create = (path) => team.admin.post(`${team.P}/${path}/`, named());
const existing = (path, body) => async () => ({ id: (await create(path)).id, body: body?.() });

async function colleague() {
  const person = await Person.signUp(server);
  await invite(team, person, MEMBER);
  return person.id;
}

async function membership() {
  const body = { members: [{ member_id: await colleague(), role: MEMBER }] };
  return (await team.admin.post(`${team.P}/members/`, body))[0].id;
}

async function invitation(email = `${unique()}@example.com`) {
  return (await team.admin.post(`${team.W}/invitations/`, { emails: [{ email }] }))[0];
}

/** A token of the caller's own, where they can have one. */
async function token(caller) {
  const owner = caller === team.member ? caller : team.admin;
  return { id: (await owner.post(`${team.W}/api-tokens/`, { label: 'CI' })).id };
}

async function spareProject() {
  const people = [
    [team.member, MEMBER],
    [team.guest, 5],
  ];
  return (await createProject(team, {}, people)).project.id;
}

function crud(path, remove = members) {
  return {
    [`GET P/${path}/`]: [guests(200)],
    [`POST P/${path}/`]: [members(201), sending(named)],
    [`GET P/${path}/{id}/`]: [guests(200), existing(path)],
    [`PATCH P/${path}/{id}/`]: [members(200), existing(path, named)],
    [`DELETE P/${path}/{id}/`]: [remove(204), existing(path)],
  };
}

/** For each route: the status that each caller gets, and what to set up for one call. */
const TABLE = {
  'GET /healthz': [anyone(200)],
  'GET /readyz': [anyone(200)],
  'GET /api/instances/': [anyone(200)],
  'GET /api/openapi.json': [anyone(200)],
  'GET /auth/get-csrf-token/': [anyone(200)],
  'POST /auth/sign-up/': [
    anyone(201),
    async () => ({ alone: true, body: { email: `${unique()}@example.com`, password: PASSWORD } }),
  ],
  'POST /auth/sign-in/': [
    anyone(200),
    async () => ({ alone: true, body: { email: team.member.email, password: PASSWORD } }),
  ],
  'POST /auth/sign-out/': [anyone(200), async () => ({ alone: true })],
  'GET /api/users/me/': [signedIn(200)],
  'GET /api/users/me/workspaces/': [signedIn(200)],
  'POST /api/workspaces/': [signedIn(201), sending(() => ({ name: 'Other', slug: unique() }))],

  'GET W/': [guests(200)],
  'PATCH W/': [admins(200), sending(named)],
  'GET W/sets/{set}/': [guests(200)],
  'GET W/members/': [guests(200)],
  'PATCH W/members/{id}/': [
    admins(200),
    async () => ({ id: await colleague(), body: { role: 5 } }),
  ],
  'DELETE W/members/{id}/': [admins(204), async () => ({ id: await colleague() })],
  'GET W/invitations/': [admins(200)],
  'POST W/invitations/': [
    admins(201),
    sending(() => ({ emails: [{ email: `${unique()}@example.com` }] })),
  ],
  'DELETE W/invitations/{id}/': [admins(204), () => invitation()],
  'GET W/invitations/{id}/join/': [
    anyone(200),
    () => invitation().then(({ id, token }) => ({ id, query: `?token=${token}` })),
  ],
  'POST W/invitations/{id}/join/': [
    signedIn(200),
    () => invitation().then(({ id, token }) => ({ id, body: { token, accepted: false } })),
  ],
  'GET W/api-tokens/': [members(200)],
  'POST W/api-tokens/': [members(201), sending(() => ({ label: 'CI' }))],
  'GET W/api-tokens/{id}/': [members(200), token],
  'DELETE W/api-tokens/{id}/': [members(204), token],

  'GET W/projects/': [guests(200)],
  'POST W/projects/': [members(201), sending(() => ({ ...named(), identifier: unique() }))],
  'GET P/': [guests(200)],
  'PATCH P/': [admins(200), sending(named)],
  'DELETE P/': [admins(204), async () => ({ project_id: await spareProject() })],
  'POST P/join/': [
    [401, 404, 404, 200, 200],
    async () => ({ project_id: (await createProject(team)).project.id }),
  ],
  'GET P/members/': [guests(200)],
  'POST P/members/': [
    admins(201),
    async () => ({ body: { members: [{ member_id: await colleague(), role: MEMBER }] } }),
  ],
  'GET P/members/{id}/': [guests(200), async () => ({ id: await membership() })],
  'PATCH P/members/{id}/': [
    admins(200),
    async () => ({ id: await membership(), body: { role: 5 } }),
  ],
  'DELETE P/members/{id}/': [admins(204), async () => ({ id: await membership() })],

  ...crud('states'),
  ...crud('issue-labels'),
  ...crud('issues'),
  ...crud('pages', admins),
  'POST P/issues/{id}/move/': [
    members(200),
    async () => ({
      id: (await create('issues')).id,
      body: { after_id: (await create('issues')).id },
    }),
  ],
  'GET P/issue-preview/': [guests(200)],
  'GET P/v2/issues/': [guests(200)],
  'GET P/deleted-issues/': [members(200)],
  'GET P/imports/': [admins(200)],
  'POST P/imports/': [
    admins(202),
    async () => ({ project_id: await spareProject(), body: formWith(jiraCsv(1)) }),
  ],
  'GET P/imports/{id}/': [admins(200), () => importFile(team.admin, team.P, jiraCsv(1))],
};

const W = '/api/workspaces/{slug}';
const P = `${W}/projects/{project_id}`;

/** A second sign-in of the same person, for a call that changes cookies. */
async function standIn(person) {
  const other = new Person(server);
  if (person.email) await other.post('/auth/sign-in/', { email: person.email, password: PASSWORD });
  await other.fetchCsrfToken();
  return other;
}

async function attempt(route, prepare, person, overrides = {}) {
  const [method, template] = route.split(' ');
  const { body, query = '', alone, ...given } = (await prepare?.(person)) ?? {};
  const values = {
    slug: team.slug,
    project_id: team.project.id,
    set: 'reference',
    ...given,
    ...overrides,
  };
  const path = template
    .replace(/^P/, P)
    .replace(/^W/, W)
    .replaceAll(/\{(\w+)\}/g, (_, name) => values[name]);
  const caller = alone ? await standIn(person) : person;
  return (await caller.call(method, path + query, body)).status;
}

test('every route has a row in the table', async () => {
  const { paths } = await team.admin.get('/api/openapi.json');
  const served = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map(
      (method) => `${method.toUpperCase()} ${path.replace(P, 'P').replace(W, 'W')}`,
    ),
  );
  expect(Object.keys(TABLE).toSorted()).toEqual(served.toSorted());
});

test.each(Object.entries(TABLE))(
  '%s answers each role as it should',
  async (route, [statuses, prepare]) => {
    const people = [new Person(server), team.outsider, team.guest, team.member, team.admin];
    const got = {};
    for (const [index, person] of people.entries())
      got[CALLERS[index]] = await attempt(route, prepare, person);
    expect(got).toEqual(Object.fromEntries(CALLERS.map((name, index) => [name, statuses[index]])));
  },
);

test('every route of a private project is not found by those outside it', async () => {
  const { project } = await createProject(team, { network: 0 });
  for (const [route, [, prepare]] of Object.entries(TABLE).filter(([name]) =>
    name.includes(' P/'),
  )) {
    for (const person of [team.guest, team.member]) {
      const status = await attempt(route, prepare, person, { project_id: project.id });
      expect([route, status]).toEqual([route, 404]);
    }
  }
});

test('a row is not found through another project’s address', async () => {
  const { project } = await createProject(team);
  for (const [route, [, prepare]] of Object.entries(TABLE).filter(([name]) =>
    / P\/.*\{id\}/.test(name),
  )) {
    const status = await attempt(route, prepare, team.admin, { project_id: project.id });
    expect([route, status]).toEqual([route, 404]);
  }
});
