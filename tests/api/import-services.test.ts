import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { credentialStore } from '../../api/src/integrations/importers/live/credentials';
import { SVG_AVATAR } from '../stand-ins/jira';
import { listenOnLoopback } from '../stand-ins/loopback-server';
import { PICTURE, Reply } from '../stand-ins/tracker';
import { useTrackers } from '../stand-ins/trackers';
import { Person } from '../support/person';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { TrackerAdmin } from '../support/tracker-admin';

const { trackers, settings } = await useTrackers();
const server = useServer(settings);
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

const using = (service) => new TrackerAdmin(team, service, trackers[service]);
const any = () => true;

describe.each(Object.keys(trackers))('%s', (service) => {
  const tracker = trackers[service];

  test('a token is checked, kept sealed and never given back, until it is deactivated', async () => {
    const user = using(service);
    const refused = await user.tryToken({ personalAccessToken: 'wrong' });
    expect([refused.status, refused.body.error]).toEqual([
      400,
      expect.stringContaining('did not accept the token'),
    ]);
    const asMember = Object.assign(using(service), { admin: team.member });
    expect((await asMember.tryToken()).status).toBe(403);
    expect(await team.admin.get(user.credentialPath())).toMatchObject({ isAuthenticated: false });

    const { body } = await user.tryToken();
    expect(body).toMatchObject({ isAuthenticated: true, account: 'Kim Lee' });
    const stored = await server.services.database.collection(credentialStore).find().toArray();
    const readable = stored.map(({ sealed }) => atob(sealed));
    expect(JSON.stringify([body, stored, readable])).not.toContain(tracker.personalToken);
    expect((await user.pull()).issues.length).toBeGreaterThanOrEqual(5);

    await team.admin.post(user.credentialPath('deactivate/'));
    const verified = await team.admin.call('POST', user.credentialPath('token-verify/'));
    expect(verified.body.error).toContain('is not connected');
  });

  test('the source gives 65 users of 25 a page, and all of an issue whose lists are cut off', async () => {
    const { pages, issues, bytes } = await (await using(service).connect()).pull();
    expect(new Set(pages[0].people.map(({ id }) => id)).size).toBe(65);
    const skipped = pages.flatMap(({ skips }) => skips ?? []);
    expect(issues.length + skipped.length).toBe(pages.at(-1).total);

    const named = (name) => issues.find((issue) => issue.name === name);
    const refer = (name) => named(name).key ?? named(name).external_id;
    const issue = named('Card payments fail');
    expect(issue).toMatchObject({
      status: { name: 'In Review', group: 'started' },
      priority: 'urgent',
      labels: ['api', 'ui'],
      author: { name: 'Kim Lee' },
      assignees: [{ name: 'Noor Haddad' }],
      created_at: '2024-03-05T03:00:00.000Z',
      target_date: '2024-03-20',
      parent: refer('Checkout'),
      relations: [{ type: 'blocking', issue: refer('Launch') }],
      modules: [{ name: 'Payments' }],
      estimate: 5,
      fields: [{ kind: 'option', value: service === 'linear' ? 'Beta' : 'Acme' }],
    });
    expect(issue.description_html).toContain(
      `<span data-source-person="${issue.assignees[0].id}">@Noor Haddad`,
    );
    expect(issue.description_html).toContain('<strong>Cards fail</strong>');
    const [file] = issue.attachments;
    const shown = /<img data-source-attachment="([^"]*)"/.exec(issue.description_html)[1];
    expect([file.id, file.name]).toContain(shown);
    expect([file.name, bytes]).toEqual(['screen.png', PICTURE]);
    expect(new Set(issue.comments.map(({ html }) => html)).size).toBe(23);
    expect(issue.worklogs?.length).toBe(service === 'linear' ? undefined : 22);
    const cycle = { start_date: '2024-03-04', end_date: '2024-03-15' };
    expect(issue.cycles ?? []).toMatchObject(service === 'asana' ? [] : [cycle]);
    expect(named('Set up the shop').status.group).toBe('completed');
    expect(tracker.fileHostSaw.filter(Boolean)).toEqual([]);
  });

  test('the source goes on from the cursor of any page', async () => {
    const user = await using(service).connect();
    const { pages } = await user.pull();
    for (const [index, { cursor }] of pages.entries()) {
      expect((await user.pull(cursor)).pages).toEqual(pages.slice(index + 1));
    }
  });
});

test.each([
  ['jira', 'stale', 5],
  ['asana', '2 stale', 6],
])('%s starts again when its cursor has expired', async (service, cursor, count) => {
  const { issues, pages } = await (await using(service).connect()).pull(cursor);
  expect([issues.length, pages.at(-1).total]).toEqual([count, count]);
});

test.each(['jira', 'linear', 'asana'])(
  '%s tells of a rate limit, and renews a token once for all who need it',
  async (service) => {
    const tracker = trackers[service];
    const user = await using(service).connect();
    const { grants } = tracker;
    tracker.troubleNextImport();
    const { waits, issues } = await user.pull();
    expect(waits).toEqual([expect.any(Date), null]);
    expect(issues).toEqual((await user.pull()).issues);

    tracker.expireTokens();
    await Promise.all(
      [1, 2, 3, 4].map(() => team.admin.post(user.credentialPath('token-verify/'))),
    );
    expect(tracker.grants).toBe(grants + 2);

    tracker.expireTokens();
    tracker.refreshToken = 'revoked';
    await expect(user.pull()).rejects.toThrow(
      /gave no access token \(The grant is invalid\)\. Connect .* again/,
    );
  },
);

test('Jira’s empty answer to a token that died on the way is no finished import', async () => {
  const user = using('jira');
  await user.tryToken();
  trackers.jira.troubleNextImport();
  await expect(user.pull()).rejects.toThrow('Jira Cloud did not accept the token');
});

test('a sign-in page that comes in place of a file is not taken for it', async () => {
  const user = await using('jira-server').connect();
  const page = () => new Reply(200, Buffer.from('<html>Sign in'));
  trackers['jira-server'].once(({ path }) => path.includes('/attachment/'), page);
  await expect(user.pull()).rejects.toThrow('Jira Server sent 13 bytes for a file of 70.');
});

describe.each(['jira', 'jira-server'])('the pictures of %s', (service) => {
  const tracker = trackers[service];
  let user, cloudId;
  beforeAll(async () => {
    user = await using(service).connect();
    cloudId = (await user.origin()).workspace.id;
  });

  test('come through the server, in a way that lets no script run', async () => {
    const [site] = await user.post(`${service}/resources`);
    const [project] = await user.post(`${service}/projects`, { cloudId });
    const icon = await team.admin.call('GET', site.avatarUrl);
    expect([icon.status, icon.headers.get('Content-Type')]).toEqual([200, 'image/png']);
    const { body, headers } = await team.admin.call('GET', project.avatarUrls['48x48']);
    expect([body, tracker.calls.at(-1).query.size]).toEqual([String(SVG_AVATAR), 'large']);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'image/svg+xml',
      'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
    });
  });

  test('are refused when they are no picture, too large, or on another host', async () => {
    const sized = (bytes, type) => new Reply(200, Buffer.alloc(bytes), { 'Content-Type': type });
    async function answerTo(reply) {
      tracker.once(
        ({ path }) => path.includes('avatar'),
        () => reply,
      );
      const { status, body } = await user.picture({ cloudId, projectId: '100' });
      return `${status} ${body.error}`;
    }
    expect(await answerTo(sized(9, 'text/html'))).toMatch(/^400 .* no picture of a kind/);
    expect(await answerTo(sized(256 * 1024, 'image/png'))).toMatch(/^200/);
    expect(await answerTo(sized(256 * 1024 + 1, 'image/png'))).toMatch(/^400 .* more than 256 KB/);
    const before = tracker.fileHostSaw.length;
    const moved = new Reply(302, undefined, { Location: tracker.fileHost.url });
    expect(await answerTo(moved)).toMatch(/^400 .* answered 302/);
    expect(tracker.fileHostSaw).toHaveLength(before);
    expect((await user.picture({ cloudId, projectId: '../myself' })).status).toBe(400);
  });
});

test('a Jira site whose picture is on another host is shown by its own icon', async () => {
  const { jira } = trackers;
  const user = await using('jira').connect();
  const site = { id: jira.cloudId, name: 'acme', url: jira.url, avatarUrl: jira.fileHost.url };
  jira.once(any, () => new Reply(200, [site]));
  const before = jira.fileHostSaw.length;
  expect((await user.picture({ cloudId: jira.cloudId })).status).toBe(200);
  expect([jira.calls.at(-1).path, jira.fileHostSaw.length]).toEqual(['/favicon.ico', before]);
});

test('a scoped Jira token is used through the gateway', async () => {
  trackers.jira.isTokenScoped = true;
  onTestFinished(() => void (trackers.jira.isTokenScoped = false));
  const user = using('jira');
  await user.tryToken();
  expect((await user.pull()).bytes).toEqual(PICTURE);
});

test('a form is told at once of a long rate limit, and a passing fault is tried again', async () => {
  const user = await using('asana').connect();
  trackers.asana.once(any, () => new Reply(429, {}, { 'Retry-After': '600' }));
  const { body } = await team.admin.call('POST', user.credentialPath('token-verify/'));
  expect(body.error).toBe('Asana is limiting requests. Try again in 10 minutes.');
  trackers.asana.once(any, () => new Reply(502));
  expect(await user.get('asana/workspaces')).toHaveLength(2);
});

test('an OAuth state works once, and only for the user who asked for it', async () => {
  const user = using('linear');
  await team.admin.post(user.credentialPath('deactivate/'));
  const callback = await user.grantAccess();
  expect((await team.member.call('GET', callback)).status).toBe(400);
  expect((await team.admin.call('GET', callback.replace('state=', 'state=0'))).status).toBe(400);
  expect((await team.admin.call('GET', callback.replace('linear', 'asana'))).status).toBe(400);
  const { headers } = await team.admin.call(
    'GET',
    callback.replace('code=granted', 'error=access_denied'),
  );
  expect(new URL(headers.get('Location')).searchParams.get('failure')).toBe(
    'Linear did not grant access (access_denied).',
  );
  expect((await team.admin.call('GET', callback)).status).toBe(400);
  expect(await team.admin.get(user.credentialPath())).toMatchObject({ isAuthenticated: false });
});

test('an address outside OUTBOUND_ALLOW is not called, typed or redirected to', async () => {
  let calls = 0;
  const unlisted = createServer((_request, response) => response.end(String((calls += 1))));
  await once(unlisted.listen(0, '127.0.0.2'), 'listening');
  const Location = `http://127.0.0.2:${unlisted.address().port}`;
  const listed = await listenOnLoopback((_request, response) =>
    response.writeHead(302, { Location }).end(),
  );
  onTestFinished(() => void [unlisted.close(), listed.stop()]);
  for (const hostname of [Location, listed.url]) {
    const { status, body } = await using('jira-server').tryToken({ hostname });
    expect([status, body.error]).toEqual([
      400,
      expect.stringMatching(/^127\.0\.0\.2 is a private.*OUTBOUND_ALLOW/),
    ]);
  }
  expect(calls).toBe(0);
});

test('a site that is not Jira is named as the cause', async () => {
  const other = await listenOnLoopback((_request, response) => response.end('<html>Welcome'));
  onTestFinished(other.stop);
  const { body } = await using('jira-server').tryToken({ hostname: other.url });
  expect(body.error).toBe('The address answers, but not as Jira Server does. Check it.');
});

test('an API token serves its own workspace, and nobody reads another’s connection', async () => {
  const { token } = await team.admin.post(`${team.W}/api-tokens/`, { label: 'Script' });
  const script = Person.withToken(server, token);
  await using('linear').connect();
  expect(await script.post('/silo/api/linear/teams/')).toHaveLength(2);
  const other = await team.admin.post('/api/workspaces/', {
    name: 'Other',
    slug: `${team.slug}-2`,
  });
  expect(
    (await script.call('POST', '/silo/api/linear/teams/', { workspaceId: other.id })).status,
  ).toBe(404);
  expect((await using('linear').call('linear/teams', { userId: team.member.id })).status).toBe(403);
});

test('an import that waits for a rate limit can be cancelled, and resumes after a restart', async () => {
  const { linear } = trackers;
  const user = await using('linear').connect();
  const { project, P } = await createProject(team);
  const meta = { planeProject: project, teamId: 'team-1', teamName: 'Alphabet' };
  const config = (await user.post('job-configs', { meta })).insertedId;
  const job = {
    workspace_id: team.workspace.id,
    project_id: project.id,
    migration_type: 'LINEAR',
    config,
  };
  const { insertedId: id } = await user.post('jobs', job);
  const read = async () => (await user.get('jobs', { id }))[0];
  expect(await read()).toMatchObject({
    status: 'created',
    workspace_slug: team.slug,
    initiator_email: team.admin.email,
    config: { meta: { planeProject: { name: project.name }, teamDetail: { name: 'Alphabet' } } },
  });
  async function runIntoLimit() {
    const limited = () => new Reply(429, {}, { 'Retry-After': '3600' });
    linear.once((call) => linear.isLaterPageOfIssues(call), limited);
    await user.post('jobs/run', { jobId: id });
    await expect.poll(read).toMatchObject({ status: 'pulling', waiting_until: expect.any(String) });
  }

  await runIntoLimit();
  await team.admin.post(`${P}/imports/${id}/cancel/`);
  await expect.poll(read).toMatchObject({ status: 'error', is_cancelled: true });
  await runIntoLimit();
  await server.restart();
  await expect.poll(read).toMatchObject({
    status: 'finished',
    report: { issues: { source: 6, imported: 5, skipped: 1 } },
  });
});
