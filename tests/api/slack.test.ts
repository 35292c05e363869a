import { newId } from '@slipway/shared-types';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { SLACK_APP, SlackStandIn } from '../stand-ins/slack';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const slack = await SlackStandIn.start();
const server = useServer({ ...SLACK_APP, SLACK_URL: slack.url, OUTBOUND_ALLOW: '127.0.0.1' });
afterAll(() => slack.stop());

const SILO = '/silo/api/slack';
let team, admin, member, guest, W, P, workspaceId;

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });
const appStatus = () => admin.get(`${SILO}/app/status/${workspaceId}`);
const userStatus = (person) => person.get(`${SILO}/user/status/${workspaceId}/${person.id}`);
const textsTo = (channel) => slack.postsTo(channel).map((post) => post.text);
const issuesNamed = async (name) =>
  (await admin.get(`${P}/issues/`)).results.filter((issue) => issue.name === name);

function command(user_id, text, more = {}, options = {}) {
  const fields = { team_id: 'T1', channel_id: 'C2', command: '/slipway', trigger_id: newId() };
  return slack.send(server, 'commands', { ...fields, user_id, text, ...more }, options);
}

function event(fields, event_id = newId()) {
  return slack.send(server, 'events', {
    type: 'event_callback',
    team_id: 'T1',
    event_id,
    event: fields,
  });
}

function interact(user, fields) {
  return slack.send(server, 'interactions', {
    team: { id: 'T1', domain: 'acme' },
    user: { id: user },
    ...fields,
  });
}

/** The form as Slack sends it back when nothing in it was changed. */
function submission({ blocks, ...view }, projectId) {
  const values = Object.fromEntries(
    blocks.map(({ block_id, element }) => [block_id, { value: { value: element.initial_value } }]),
  );
  values.project.value = { selected_option: { value: projectId } };
  return { type: 'view_submission', view: { ...view, id: newId(), state: { values } } };
}

beforeAll(async () => {
  team = await createTeam(server);
  ({ admin, member, guest, W, P } = team);
  workspaceId = team.workspace.id;
});

test('the manifest names this server, and Slack’s check of it is answered if it is signed', async () => {
  const { settings, features, oauth_config } = await admin.get(`${SILO}/manifest`);
  expect(settings.event_subscriptions.request_url).toBe(`${server.url}${SILO}/events`);
  expect(settings.interactivity.request_url).toBe(`${server.url}${SILO}/interactions`);
  expect(features.slash_commands[0].url).toBe(`${server.url}${SILO}/commands`);
  expect(oauth_config.redirect_urls).toEqual([`${server.url}${SILO}/auth/callback`]);

  const check = (options) =>
    slack.send(server, 'events', { type: 'url_verification', challenge: 'abc' }, options);
  expect(await check()).toEqual({ status: 200, body: { challenge: 'abc' } });
  expect((await check({ secret: 'other' })).status).toBe(401);
  expect((await check({ age: 400 })).status).toBe(401);
});

test('an admin connects the workspace, and each person their own account', async () => {
  const failureOf = async (...given) => (await slack.connect(...given)).searchParams.get('failure');
  expect(await failureOf(admin, 'app', workspaceId, undefined)).toContain('access_denied');
  expect(await appStatus()).toMatchObject({ isConfigured: true, isConnected: false });
  expect(await failureOf(admin, 'app', workspaceId, 'UADA')).toBeNull();
  expect(await appStatus()).toMatchObject({ isConnected: true, teamName: 'Acme' });

  const other = await team.outsider.post('/api/workspaces/', { name: 'Other', slug: 'other' });
  expect(await failureOf(team.outsider, 'app', other.id, 'UOZ')).toContain('another workspace');
  slack.team = { id: 'T2', name: 'Elsewhere' };
  expect(await failureOf(member, 'user', workspaceId, 'UBEN')).toContain('Choose yours in Acme');
  slack.team = { id: 'T1', name: 'Acme' };

  const { url } = await admin.post(`${SILO}/user/auth/url`, { workspaceId });
  const state = new URL(url).searchParams.get('state');
  expect((await member.call('GET', `${SILO}/auth/callback?code=x&state=${state}`)).status).toBe(
    400,
  );
  expect((await admin.call('GET', `${SILO}/user/status/${workspaceId}/${member.id}`)).status).toBe(
    403,
  );

  await slack.connect(member, 'user', workspaceId, 'UBEN');
  await slack.connect(guest, 'user', workspaceId, 'UGIL');
  expect(await userStatus(member)).toMatchObject({ isConnected: true, notifies: true });
  expect(await userStatus(admin)).toMatchObject({ isConnected: false });
  const stored = await server.services.database.db.collection('slack_teams').find().toArray();
  expect(JSON.stringify(stored)).not.toContain('xoxb');
});

test('a channel hears of its project alone, in order and once, with people’s text kept as text', async () => {
  const other = await createProject(team);
  await admin.post(`${P}/slack-feeds/`, { channel_id: 'C2' });
  await admin.post(`${P}/slack-feeds/`, { channel_id: 'C1', topics: ['comment'] });
  expect((await admin.call('POST', `${P}/slack-feeds/`, { channel_id: 'C9' })).status).toBe(400);
  slack.troubles = [429, 503];
  const name = '<!channel> *now* <https://evil.example|here> & so';
  await admin.post(`${other.P}/issues/`, { name: 'Elsewhere' });
  const issue = await admin.post(`${P}/issues/`, { name });
  await admin.patch(`${P}/issues/${issue.id}/`, { state_id: team.states.completed });
  await admin.post(`${P}/issues/${issue.id}/comments/`, {
    comment_html: '<p>&lt;@UBEN&gt; done</p>',
  });

  await until(() => expect([textsTo('C2').length, textsTo('C1').length]).toEqual([3, 1]));
  const title = 'ENG-1 &lt;!channel&gt; *now* &lt;https://evil.example|here&gt; &amp; so';
  expect(textsTo('C2')).toEqual(
    ['created it', 'moved it to Done', 'commented'].map((deed) => `${title} · Ada ${deed}`),
  );
  const [{ blocks, mrkdwn }] = slack.postsTo('C1');
  expect(mrkdwn).toBe('false');
  expect(blocks.flatMap((block) => block.text ?? block.elements)).toMatchObject([
    {
      type: 'mrkdwn',
      text: `*<${server.services.address.url()}/${team.slug}/browse/ENG-1|ENG-1>*`,
    },
    { type: 'plain_text', text: name },
    { type: 'plain_text', text: '“<@UBEN> done”' },
    { type: 'plain_text', text: 'Ada commented' },
  ]);
  expect((await appStatus()).lastError.message).toContain('503');
});

test('what an outage holds up is posted after a restart, and a refusal is shown and holds up nothing', async () => {
  await admin.delete(`${W}/slack/last-error/`);
  slack.calls = [];
  slack.troubles = Array(100).fill(500);
  await admin.post(`${P}/issues/`, { name: 'Held up' });
  await until(async () => expect((await appStatus()).lastError).not.toBeNull());
  await server.stop();
  slack.troubles = [];
  await server.start();
  await until(() => expect(textsTo('C2')).toHaveLength(1));

  slack.troubles = ['is_archived'];
  await admin.post(`${P}/issues/`, { name: 'Refused' });
  await admin.post(`${P}/issues/`, { name: 'After' });
  await until(() =>
    expect(textsTo('C2')).toEqual([
      'ENG-2 Held up · Ada created it',
      'ENG-4 After · Ada created it',
    ]),
  );
  expect((await appStatus()).lastError.message).toMatch(/#engine.*archived/);
});

test('a bulk edit is one message', async () => {
  for (const name of ['Five', 'Six', 'Seven']) await admin.post(`${P}/issues/`, { name });
  await until(() => expect(textsTo('C2').at(-1)).toContain('Seven'));
  slack.calls = [];
  const issue_ids = (await admin.get(`${P}/issues/`)).results.map(({ id }) => id);
  await admin.post(`${P}/bulk-operation-issues/`, {
    issue_ids,
    properties: { state_id: team.states.started },
  });
  await until(() =>
    expect(textsTo('C2')).toEqual([expect.stringContaining('7 updates in Engine')]),
  );
});

test('a cycle’s update is posted with its health', async () => {
  const cycle = await admin.post(`${P}/cycles/`, { name: 'Sprint' });
  await member.post(`${P}/cycles/${cycle.id}/updates/`, { status: 'at_risk' });
  await until(() => expect(textsTo('C2').at(-1)).toBe('Cycle Sprint · Ben says it is at risk'));
});

test('notifications come as direct messages, until they are switched off', async () => {
  const issue = await admin.post(`${P}/issues/`, { name: 'Yours', assignee_ids: [member.id] });
  await until(() => expect(textsTo('UBEN')).toEqual(['ENG-8 Yours · Ada assigned you']));
  const comment = (words) =>
    admin.post(`${P}/issues/${issue.id}/comments/`, { comment_html: `<p>${words}</p>` });
  await member.patch(`${W}/slack/account/`, { notifies: false });
  await comment('Unheard');
  await member.patch(`${W}/slack/account/`, { notifies: true });
  await comment('Heard');
  await until(() => expect(JSON.stringify(slack.postsTo('UBEN').at(-1))).toContain('Heard'));
  expect(textsTo('UBEN')).toEqual([
    'ENG-8 Yours · Ada assigned you',
    'ENG-8 Yours · Ada commented',
  ]);
  expect(textsTo('UGIL')).toEqual([]);
});

test('a command creates an issue once, as its user and under their rights', async () => {
  const again = { trigger_id: newId() };
  const [first] = await Promise.all(
    [1, 2].map(() => command('UBEN', 'create eng: A &lt; B', again)),
  );
  expect(first.status).toBe(200);
  expect(await issuesNamed('A < B')).toMatchObject([{ created_by: member.id }]);
  expect((await command('UBEN', 'eng-9')).body).toMatchObject({
    response_type: 'ephemeral',
    text: expect.stringContaining('ENG-9 A &lt; B'),
  });

  expect((await command('UGIL', 'ENG: No')).body.text).toContain('not a member of any project');
  expect((await command('UNEW', 'ENG: No')).body.text).toContain('Connect your Slack account');
  expect((await command('UBEN', 'ENG: No', { team_id: 'T9' })).body.text).toContain(
    'not connected',
  );
  expect((await command('UBEN', 'ENG: No', {}, { secret: 'other' })).status).toBe(401);
  expect((await appStatus()).lastError.message).toContain('signing secret');
  expect(await issuesNamed('No')).toEqual([]);

  await command('UBEN', 'Paint the hull');
  const [project, title] = slack.callsOf('views.open').at(-1).view.blocks;
  expect(project.element.options).toMatchObject([{ value: team.project.id }]);
  expect(title.element.initial_value).toBe('Paint the hull');
});

test('a message becomes an issue that links back to it', async () => {
  const message = {
    ts: '1700000000.000100',
    text: 'It &lt;b&gt;leaks\nsee <https://example.com/a|the log>',
  };
  const shortcut = {
    type: 'message_action',
    callback_id: 'create_issue',
    channel: { id: 'C2' },
    message,
  };
  await interact('UBEN', { ...shortcut, trigger_id: newId() });
  const filled = submission(slack.callsOf('views.open').at(-1).view, team.project.id);

  const refused = await interact('UGIL', filled);
  expect(refused.body).toEqual({
    response_action: 'errors',
    errors: { title: 'Only members of this project can do this.' },
  });
  for (const { body } of [await interact('UBEN', filled), await interact('UBEN', filled)]) {
    expect(body.response_action).toBe('update');
  }
  const [{ id }, ...others] = await issuesNamed('It <b>leaks');
  expect(others).toEqual([]);
  expect((await admin.get(`${P}/issues/${id}/`)).description_html).toMatch(
    /It &lt;b&gt;leaks<br>see the log \(<a /,
  );
  expect(await admin.get(`${P}/issues/${id}/issue-links/`)).toMatchObject([
    { url: 'https://acme.slack.com/archives/C2/p1700000000000100', created_by: member.id },
  ]);
});

test('a link gets a preview only if whoever shares it may read it', async () => {
  const hidden = await createProject(team, { identifier: 'SEC', name: 'Secret', network: 0 });
  const secret = await admin.post(`${hidden.P}/issues/`, { name: 'Secret' });
  const page = await admin.post(`${P}/pages/`, { name: 'Handbook' });
  const diary = await admin.post(`${P}/pages/`, { name: 'Secret', access: 1 });
  const open = [
    `/${team.slug}/browse/ENG-8`,
    `${team.path}/pages/${page.id}`,
    `${team.path}/issues`,
  ];
  const closed = [
    `/${team.slug}/browse/SEC-1`,
    `${hidden.path}/issues/${secret.id}`,
    hidden.path,
    `${team.path}/pages/${diary.id}`,
  ];
  const links = [...open, ...closed].map((path) => ({ url: server.url + path }));
  const shared = { type: 'link_shared', channel: 'C1', message_ts: '1.2', links };

  await event({ ...shared, user: 'UNEW' });
  await event({ ...shared, user: 'UBEN' }, 'Ev1');
  await event({ ...shared, user: 'UBEN' }, 'Ev1');
  const [call, ...repeats] = slack.callsOf('chat.unfurl');
  expect(repeats).toEqual([]);
  expect(Object.keys(call.unfurls)).toEqual(open.map((path) => server.url + path));
  expect(Object.values(call.unfurls).map(({ blocks }) => blocks[1].text.text)).toEqual([
    'Yours',
    'Handbook',
    'Engine',
  ]);
  expect((await command('UBEN', 'SEC-1')).body.text).toBe('You can see no issue SEC-1.');
});

test('connections end from either side', async () => {
  await member.post(`${SILO}/user/disconnect`, { workspaceId, userId: member.id });
  await event({ type: 'tokens_revoked', tokens: { oauth: ['UGIL'] } });
  for (const person of [member, guest]) expect((await userStatus(person)).isConnected).toBe(false);

  const { connectionId } = await appStatus();
  await admin.post(`${SILO}/app/disconnect`, { workspaceId, connectionId });
  expect(slack.callsOf('auth.revoke')).toHaveLength(1);
  expect(await admin.get(`${W}/slack/feeds/`)).toEqual([]);

  await slack.connect(admin, 'app', workspaceId, 'UADA');
  await event({ type: 'app_uninstalled' });
  expect((await appStatus()).isConnected).toBe(false);
});
