import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD, Person } from '../support/person';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { ACCOUNTS } from './route-access/accounts';
import { ANALYTICS } from './route-access/analytics';
import { ASSISTANT } from './route-access/assistant';
import { BILLING } from './route-access/billing';
import { COMMENTS } from './route-access/comments';
import { CORE } from './route-access/core';
import { CYCLES } from './route-access/cycles';
import { MODULES } from './route-access/modules';
import { ESTIMATES } from './route-access/estimates';
import { OTHER_TOOLS } from './route-access/other-tools';
import { PAGE_COMMENTS } from './route-access/page-comments';
import { PAGES } from './route-access/pages';
import { PORTFOLIO } from './route-access/portfolio';
import { HOME } from './route-access/home';
import { IMPORT_SERVICES } from './route-access/import-services';
import { INBOX } from './route-access/inbox';
import { INTEGRATIONS } from './route-access/integrations';
import { ISSUES } from './route-access/issues';
import { PROCESS } from './route-access/process';
import { team } from './route-access/rows';
import { TRANSFERS } from './route-access/transfers';
import { WIDGETS } from './route-access/widgets';

const server = useServer({ OUTBOUND_ALLOW: '127.0.0.1' });
let hidden, other;
beforeAll(async () => {
  const root = await Person.signUp(server);
  Object.assign(team, { server, root }, await createTeam(server));
  hidden = await createProject(team, { network: 0 });
  other = await createProject(team);
});

afterAll(() => {
  server.faults = server.faults.filter((fault) => !fault.crash);
});

const CALLERS = ['signed out', 'outsider', 'guest', 'member', 'admin'];

const TABLE = {
  ...CORE,
  ...ACCOUNTS,
  ...ASSISTANT,
  ...BILLING,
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
  ...INTEGRATIONS,
  ...PROCESS,
  ...HOME,
  ...PAGE_COMMENTS,
  ...OTHER_TOOLS,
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

async function attempt(route, prepared, person, overrides = {}) {
  const [method, template] = route.split(' ');
  const { body, query = '', alone, asNewcomer, ...given } = prepared ?? {};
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

/** A refusal changes nothing, so what was prepared for it serves the next caller too. */
function callerOf(route, prepare) {
  let spare;
  return async (person, overrides) => {
    const prepared = spare ?? (await prepare?.(person));
    const status = await attempt(route, prepared, person, overrides);
    const isUnused = status >= 400 && prepare?.length === 0;
    spare = isUnused ? prepared : undefined;
    return status;
  };
}

test.each(Object.entries(TABLE))(
  '%s answers each role as it should, and only in its own project',
  async (route, [statuses, prepare]) => {
    const call = callerOf(route, prepare);
    for (const person of / P\/|\/v1\/.*\{project_id\}/.test(route)
      ? [team.guest, team.member]
      : []) {
      expect(
        await call(person, { project_id: hidden.project.id }),
        'outside a private project',
      ).toBe(404);
    }
    if (/( P|\/v1\/.*\{project_id\})\/.*\{id\}/.test(route)) {
      expect(
        await call(team.admin, { project_id: other.project.id }),
        'through another project',
      ).toBe(404);
    }
    const people = [new Person(server), team.outsider, team.guest, team.member, team.admin];
    const got = {};
    for (const [index, person] of people.entries()) got[CALLERS[index]] = await call(person);
    expect(got).toEqual(Object.fromEntries(CALLERS.map((name, index) => [name, statuses[index]])));
  },
);
