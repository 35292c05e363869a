import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD, Person } from '../support/person';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { ACCOUNTS } from './route-access/accounts';
import { ANALYTICS } from './route-access/analytics';
import { COMMENTS } from './route-access/comments';
import { CORE } from './route-access/core';
import { CYCLES } from './route-access/cycles';
import { MODULES } from './route-access/modules';
import { ESTIMATES } from './route-access/estimates';
import { PAGE_COMMENTS } from './route-access/page-comments';
import { PAGES } from './route-access/pages';
import { PORTFOLIO } from './route-access/portfolio';
import { HOME } from './route-access/home';
import { IMPORT_SERVICES } from './route-access/import-services';
import { INBOX } from './route-access/inbox';
import { ISSUES } from './route-access/issues';
import { PROCESS } from './route-access/process';
import { team } from './route-access/rows';
import { TRANSFERS } from './route-access/transfers';
import { WIDGETS } from './route-access/widgets';

const server = useServer();
beforeAll(async () => {
  const root = await Person.signUp(server);
  Object.assign(team, { server, root }, await createTeam(server));
});

afterAll(() => {
  server.faults = server.faults.filter((fault) => !fault.crash);
});

const CALLERS = ['signed out', 'outsider', 'guest', 'member', 'admin'];

const TABLE = {
  ...CORE,
  ...ACCOUNTS,
  ...ISSUES,
  ...CYCLES,
  ...MODULES,
  ...ESTIMATES,
  ...ANALYTICS,
  ...PORTFOLIO,
  ...COMMENTS,
  ...WIDGETS,
  ...TRANSFERS,
  ...PAGES,
  ...INBOX,
  ...IMPORT_SERVICES,
  ...PROCESS,
  ...HOME,
  ...PAGE_COMMENTS,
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
  const { body, query = '', alone, asNewcomer, ...given } = (await prepare?.(person)) ?? {};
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
  const someone = asNewcomer && person.email ? await Person.signUp(server) : person;
  const caller = alone ? await standIn(someone) : someone;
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
