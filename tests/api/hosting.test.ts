import { issueSchema } from '@slipway/shared-types';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../api/src/core/database/migrations';
import { MIGRATIONS } from '../../api/src/migrations/migrations';
import { loadDemo } from '../../api/src/demo/load-demo';
import { setupTokenOf } from '../../api/src/features/auth/accounts';
import { FeedClient } from '../support/feed-client';
import { allIssues } from '../support/paging';
import { PASSWORD, Person } from '../support/person';
import { createTeam } from '../support/team';
import { TestServer, useServer } from '../support/test-server';

async function ownServer(settings) {
  const server = new TestServer(settings);
  onTestFinished(() => server.destroy());
  return server.start();
}

describe('behind a TLS proxy on port 8443, under /tracker', () => {
  const PUBLIC_URL = 'https://tracker.example:8443/tracker';
  const server = useServer({ PUBLIC_URL });

  test('links, cookies and the API description use the public address', async () => {
    const { admin, W } = await createTeam(server);
    const [{ link }] = await admin.post(`/tracker${W}/invitations/`, {
      emails: [{ email: 'new@example.com' }],
    });
    expect(link).toMatch(`${PUBLIC_URL}/workspace-invitations?`);
    expect((await admin.get('/tracker/api/openapi.json')).servers).toEqual([{ url: PUBLIC_URL }]);
    const { headers } = await admin.call('POST', '/tracker/auth/sign-in/', {
      email: admin.email,
      password: PASSWORD,
    });
    expect(headers.get('Set-Cookie')).toMatch(/Path=\/tracker;.*HttpOnly; SameSite=Lax; Secure/);
  });

  test('the feed takes a cookie from the public origin, and from no other', async () => {
    const { admin } = await createTeam(server);
    const from = (Origin) =>
      new FeedClient(admin, {
        path: '/tracker/socket.io',
        extraHeaders: { Cookie: admin.cookie, Origin },
      }).opened;
    expect(await from('https://tracker.example:8443')).toBeUndefined();
    expect(await from('https://tracker.example')).toMatchObject({ code: 'forbidden' });
  });
});

test('where others can reach the server, the first account needs the set-up link', async () => {
  const server = await ownServer();
  // The socket stays on loopback; only the setting that the rule reads is changed.
  server.services.settings.HOST = '0.0.0.0';
  const signUp = (email, setup_token) =>
    new Person(server).call('POST', '/auth/sign-up/', { email, password: PASSWORD, setup_token });
  expect(await new Person(server).get('/api/instances/')).toMatchObject({
    is_setup_done: false,
    is_setup_token_required: true,
  });
  expect((await signUp('first@example.com', 'guess')).status).toBe(403);
  expect(
    (await signUp('first@example.com', setupTokenOf(server.services))).body.is_instance_admin,
  ).toBe(true);
  expect((await signUp('second@example.com')).body.is_instance_admin).toBe(false);
});

test('migrations run once, in order, go on after a failure, and a newer database is refused', async () => {
  const server = await ownServer();
  const ran = [];
  const step = (name) => ({ description: name, run: async () => void ran.push(name) });
  const failing = { description: 'b', run: () => Promise.reject(new Error('The disk is full.')) };
  const run = (...steps) =>
    migrate(server.services.database, pino({ level: 'silent' }), [...MIGRATIONS, ...steps]);

  await expect(run(step('a'), failing, step('c'))).rejects.toThrow('The disk is full.');
  await run(step('a'), step('b'), step('c'));
  await run(step('a'), step('b'), step('c'));
  expect(ran).toEqual(['a', 'b', 'c']);
  await expect(server.restart()).rejects.toThrow(
    `newer Slipway (format ${MIGRATIONS.length + 4}; this release reads up to ${MIGRATIONS.length + 1})`,
  );
});

test('the demo has fictional accounts, loads once, and leaves the instance to its first real user', async () => {
  const server = await ownServer();
  const { emails, password, slug } = await loadDemo(server.services);
  const maya = new Person(server);
  await maya.fetchCsrfToken();
  expect(await maya.post('/auth/sign-in/', { email: emails[0], password })).toMatchObject({
    is_fictional: true,
    is_instance_admin: false,
  });
  const W = `/api/workspaces/${slug}`;
  expect((await maya.get(`${W}/members/`)).map((member) => member.is_fictional)).toEqual(
    emails.map(() => true),
  );

  const P = `${W}/projects/${(await maya.get(`${W}/projects/`))[0].id}`;
  const [deleted, ...rest] = await allIssues(maya, P);
  expect(rest.filter((issue) => !issueSchema.safeParse(issue).success)).toEqual([]);
  await maya.delete(`${P}/issues/${deleted.id}/`);
  await loadDemo(server.services);
  expect(await allIssues(maya, P)).toEqual(rest);
  expect(await (await Person.signUp(server)).get('/api/users/me/')).toMatchObject({
    is_instance_admin: true,
  });
});

test('two servers on one database number issues apart, and hear of each other’s writes and sign-outs', async () => {
  const one = await ownServer();
  const two = await ownServer({ MONGODB_URI: one.settings.MONGODB_URI });
  const { admin, slug, W, P } = await createTeam(one);
  const { id, token } = await admin.post(`${W}/api-tokens/`, { label: 'Both' });
  const scripts = [one, two].map((server) => Person.withToken(server, token));
  const feed = new FeedClient(scripts[1], { auth: { token } });
  await feed.subscribe({ workspace: slug });

  const creating = Array.from({ length: 40 }, (_, index) =>
    scripts[index % 2].post(`${P}/issues/`, { name: 'Either' }),
  );
  expect(new Set((await Promise.all(creating)).map((issue) => issue.sequence_id)).size).toBe(40);
  await expect.poll(() => feed.changes.length).toBe(40);
  await admin.delete(`${W}/api-tokens/${id}/`);
  await feed.closed;
  await two.stop();
});
