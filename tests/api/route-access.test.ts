import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { htmlIn, whatCanRun } from '../support/markup';
import { PASSWORD, Person } from '../support/person';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { hostileArguments, MUTATIONS, rowsOf } from './hostile-input/pushes';
import { hostileRequests } from './hostile-input/requests';
import { DEPTH, SEED, stayOnLoopback } from './hostile-input/runs';
import { storedHtml } from './hostile-input/stored-html';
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
stayOnLoopback();
let hidden, other, operations;
beforeAll(async () => {
  const root = await Person.signUp(server);
  Object.assign(team, { server, root }, await createTeam(server));
  hidden = await createProject(team, { network: 0 });
  other = await createProject(team);
  const { paths } = await team.admin.get('/api/openapi.json');
  operations = new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(P, 'P').replace(W, 'W')}`,
        operation,
      ]),
    ),
  );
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
  return caller.call(method, path + query, body);
}

test('every route has a row in the table', () => {
  expect(Object.keys(TABLE).toSorted()).toEqual([...operations.keys()].toSorted());
});

/** What was prepared for each route's latest call. */
const lastPrepared = new Map();

/** A read or a refusal changes nothing, so what was prepared for it serves the next call too. */
function callerOf(route, prepare) {
  const spares = new Map();
  return async (person, overrides) => {
    const owner = prepare?.length > 0 ? person : 'anyone';
    const prepared = spares.get(owner) ?? (await prepare?.(person));
    const { status } = await attempt(route, prepared, person, overrides);
    lastPrepared.set(route, prepared);
    spares.set(owner, status >= 400 || route.startsWith('GET') ? prepared : undefined);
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

/** Takes out what the server has logged, but for the crash reports that the table sends it. */
const takeFaults = () =>
  server.faults.splice(0).flatMap(({ crash, err, msg }) => (crash ? [] : [err?.stack ?? msg]));

async function expectHarmlessStore(...holders) {
  const texts = await storedHtml(server);
  expect(texts.filter(([, html]) => whatCanRun(html).length > 0)).toEqual([]);
  const accepted = texts.filter(([, html]) => html.includes('Hostile')).map(([where]) => where);
  expect([...new Set(accepted)]).toEqual(expect.arrayContaining(holders));
  expect({}.isPolluted).toBeUndefined();
}

// These come last and reuse what was prepared above, which hostile values may spoil.
describe(`with hostile values from seed ${SEED}`, { timeout: 120_000 * DEPTH }, () => {
  test.each(Object.entries(TABLE))('%s does not fail', async (route, [statuses, prepare]) => {
    const person = statuses.at(-1) === 403 ? team.root : team.admin;
    let prepared = lastPrepared.get(route);
    let mayBeUsedUp = !route.startsWith('GET');
    async function send({ apply }) {
      if (!prepared) [prepared, mayBeUsedUp] = [(await prepare?.(team.admin)) ?? {}, false];
      return attempt(route, { ...prepared, ...apply(prepared) }, person);
    }

    const failures = [];
    for (const request of hostileRequests(route, operations.get(route))) {
      let answer = await send(request);
      if (mayBeUsedUp && [403, 404, 409].includes(answer.status) && !request.sent.inPath) {
        prepared = undefined;
        answer = await send(request);
      }
      const { status, body } = answer;
      const found = [...takeFaults(), ...htmlIn(body).flatMap(whatCanRun)];
      if (status >= 500 || found.length > 0) failures.push({ ...request.sent, status, found });
      mayBeUsedUp ||= status < 300 && !route.startsWith('GET');
    }
    expect(failures).toEqual([]);
  });

  test('lists can still be read with all that they have accepted', async () => {
    const lists = Object.keys(TABLE).filter((route) => /^GET [WP]\/[^{]*$/.test(route));
    for (const route of lists) {
      const { status } = await attempt(route, lastPrepared.get(route), team.admin);
      expect([route, status < 500, takeFaults()]).toEqual([route, true, []]);
    }
  });

  test('the routes have accepted hostile markup, and stored nothing that can run', () =>
    expectHarmlessStore(
      'issue',
      'page',
      'comment',
      'draft',
      'template',
      'intake_request',
      'version',
    ));

  test('no pushed mutation fails, or stores anything that can run', async () => {
    const feed = await FeedClient.subscribed(team.admin, team.slug);
    const rows = await rowsOf(team);
    const failures = [];
    let accepted = 0;
    for (const mutation of MUTATIONS) {
      const calls = hostileArguments(mutation, rows).map((args) =>
        feed.number(mutation.name, args),
      );
      while (calls.length > 0) {
        const sent = calls.splice(0, 100);
        const outcomes = await feed.push(...sent);
        const failed = sent.filter((_, at) => outcomes[at].refusal?.code === 'internal');
        failures.push(...failed, ...takeFaults());
        accepted += outcomes.filter(({ refusal }) => !refusal).length;
      }
    }
    expect(failures).toEqual([]);
    expect(accepted).toBeGreaterThan(20);
    expect(htmlIn(feed.changes).flatMap(whatCanRun)).toEqual([]);
    await expectHarmlessStore();
  });
});
