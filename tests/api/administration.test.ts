import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sendDueMail } from '../../api/src/features/notifications/send-mail';
import {
  clearWorkspace,
  GRACE_MS,
  Remains,
} from '../../api/src/features/workspaces/delete-workspace';
import { listenOnLoopback } from '../stand-ins/loopback-server';
import { FeedClient } from '../support/feed-client';
import { CONFIG, pictureForm, useInstance } from '../support/instance';
import { PASSWORD, Person } from '../support/person';
import { createTeam } from '../support/team';

const instance = useInstance({ MAIL_FROM: 'slipway@example.com' });
const { server, smtp, configure } = instance;
const I = '/api/instances';

async function collectionsHolding(text) {
  const found = [];
  for (const collection of await server.services.database.db.collections()) {
    if (JSON.stringify(await collection.find().toArray()).includes(text))
      found.push(collection.collectionName);
  }
  return found;
}

test('secrets are stored sealed and never shown, and the environment wins', async () => {
  const entries = await configure({ OIDC_CLIENT_SECRET: 'hush-hush' });
  expect(JSON.stringify([entries, await instance.root.get(CONFIG)])).not.toMatch(/hush|smtp:/);
  expect(entries).toContainEqual(
    expect.objectContaining({ key: 'OIDC_CLIENT_SECRET', is_set: true }),
  );
  expect(await collectionsHolding('hush-hush')).toEqual([]);
  await expect(configure({ MAIL_FROM: 'a@example.com' })).rejects.toThrow('in the environment');
  await expect(configure({ OIDC_ISSUER: 'file:///etc' })).rejects.toThrow('must be a web address');
});

test('the mail test gives the server’s answer, and a failed mail can be retried', async () => {
  const { root } = instance;
  const { admin, member, P } = await createTeam(server);
  const check = () => root.post(`${I}/email-credentials-check/`, { receiver_email: root.email });
  expect(await check()).toEqual({ is_accepted: true, answer: expect.stringMatching(/^250 /) });
  smtp.refusal = 'Mailbox busy';
  expect(await check()).toEqual({
    is_accepted: false,
    answer: expect.stringContaining('451 Mailbox busy'),
  });

  await admin.post(`${P}/issues/`, { name: 'Pump', assignee_ids: [member.id] });
  server.time = new Date(Date.now() + 180_000).toISOString();
  await sendDueMail(server.services);
  const [failure] = await root.get(`${I}/failed-jobs/`);
  expect(failure.error).toContain('Mailbox busy');
  smtp.refusal = undefined;
  await root.post(`${I}/failed-jobs/${failure.id}/retry/`);
  await expect.poll(() => root.get(`${I}/failed-jobs/`)).toEqual([]);
  expect(smtp.to(member)).toHaveLength(1);
});

test('an invitation whose mail is refused says why, and can be mailed again', async () => {
  const { admin, W } = await createTeam(server);
  const invitee = { email: 'late@example.com', role: 15 };
  smtp.refusal = 'Mailbox full';
  const [{ id }] = await admin.post(`${W}/invitations/`, { emails: [invitee] });
  const mail_error = expect.stringContaining('Mailbox full');
  await expect
    .poll(async () => (await admin.get(`${W}/sets/reference/`)).rows.invitation)
    .toMatchObject([{ mail_status: 'failed', mail_error }]);
  smtp.refusal = undefined;
  await admin.patch(`${W}/invitations/${id}/`, { send_mail: true });
  expect(await instance.mailed(invitee, /invites you/)).toBe('invites you');
});

test('a deactivated admin is told so at the admins’ sign-in', async () => {
  const former = await Person.signUp(server);
  await instance.root.patch(`${I}/users/${former.id}/`, {
    is_instance_admin: true,
    is_deactivated: true,
  });
  const { body } = await new Person(server).call('POST', `${I}/admins/sign-in/`, {
    email: former.email,
    password: PASSWORD,
  });
  expect(body.error_code).toBe(5190);
});

test('the last admin stays, also when two remove each other at once', async () => {
  const { root } = instance;
  const flag = (by, { id }, body) => by.call('PATCH', `${I}/users/${id}/`, body);
  expect((await flag(root, root, { is_instance_admin: false })).body.error).toContain(
    'needs an admin',
  );
  expect((await root.call('DELETE', '/api/users/me/')).body.error).toContain('needs an admin');
  const other = await Person.signUp(server);
  await flag(root, other, { is_instance_admin: true });
  const off = { is_instance_admin: false };
  const answers = await Promise.all([flag(root, other, off), flag(other, root, off)]);
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
  await flag(other, root, { is_instance_admin: true });
  expect(await root.get(`${I}/users/?search=${other.email}`)).toHaveLength(1);
  expect(await root.get(`${I}/users/?search=.*(`)).toEqual([]);
});

test('the update check asks only where an address is set', async () => {
  expect(await instance.root.get(`${I}/check-updates/`)).toMatchObject({ latest_version: null });
  const releases = await listenOnLoopback((_request, response) =>
    response.end('{"tag_name":"v10.2.0"}'),
  );
  onTestFinished(releases.stop);
  server.services.settings.UPDATE_CHECK_URL = releases.url;
  expect(await instance.root.get(`${I}/check-updates/`)).toMatchObject({
    latest_version: '10.2.0',
    is_update_available: true,
  });
});

test('a profile reaches its workspaces, and its statistics and activity follow the reader’s rights', async () => {
  const { admin, member, guest, W, P, states } = await createTeam(server);
  await admin.patch('/api/users/me/', { display_name: 'Ada L', user_timezone: 'Asia/Tokyo' });
  const first = await admin.post('/api/users/me/avatar/', pictureForm());
  const { avatar_url } = await admin.post('/api/users/me/avatar/', pictureForm());
  await expect(admin.post('/api/users/me/avatar/', pictureForm('<svg/>'))).rejects.toThrow(
    'must be a PNG',
  );
  expect((await guest.get(`${W}/user-profile/${admin.id}/`)).user_data).toMatchObject({
    display_name: 'Ada L',
    avatar_url,
  });
  expect([
    (await guest.call('GET', avatar_url)).status,
    (await guest.call('GET', first.avatar_url)).status,
  ]).toEqual([200, 404]);

  const { id } = await admin.post(`${P}/issues/`, { name: '=1+1', assignee_ids: [admin.id] });
  await admin.patch(`${P}/issues/${id}/`, { state_id: states.completed });
  const hidden = await admin.post(`${W}/projects/`, {
    name: 'Hidden',
    identifier: 'HID',
    network: 0,
  });
  await admin.post(`${W}/projects/${hidden.id}/issues/`, { name: 'Secret' });
  expect(await member.get(`${W}/user-stats/${admin.id}/`)).toMatchObject({
    created_issues: 1,
    completed_issues: 1,
    pending_issues: 0,
  });
  expect((await admin.get('/api/users/me/activities/')).map((one) => one.issue_detail.key)).toEqual(
    ['HID-1', 'ENG-1', 'ENG-1'],
  );
  const csv = await member.post(`${W}/user-activity/${admin.id}/export/`);
  expect(csv).toContain("ENG-1,'=1+1,updated,state,Backlog,Done");
  expect(csv).not.toContain('Secret');
  expect((await admin.call('DELETE', '/api/users/me/')).body.error).toContain(
    'only admin of Test team',
  );
});

test('the audit log has each kind of event, filters, pages and exports, and names no issue', async () => {
  const { admin, member, W, P } = await createTeam(server);
  await new Person(server).call('POST', '/auth/sign-in/', {
    email: member.email,
    password: 'wrong',
  });
  await admin.patch(`${W}/members/${member.id}/`, { role: 20 });
  await admin.patch(`${W}/`, { name: '@Team' });
  await admin.post(`${P}/project-deploy-boards/`);
  await member.post(`${W}/api-tokens/`, { label: 'CI' });
  await admin.delete(`${P}/issues/${(await admin.post(`${P}/issues/`, { name: 'Secret' })).id}/`);
  const csv = await admin.get(`${W}/audit-log/export/`);
  expect(csv).toContain("'@Team: name");
  expect(csv).not.toContain('Secret');

  const events = await admin.get(`${W}/audit-log/?per_page=7`);
  expect(events.map(({ event, detail }) => `${event}: ${detail}`)).toEqual([
    'Audit log exported: ',
    'Issue deleted: ENG-1',
    'API token created: CI',
    'Published: A board in Engine',
    'Workspace updated: @Team: name',
    'Member role changed: Ben: Member to Admin',
    'Sign-in failed: Wrong password',
  ]);
  expect(await admin.get(`${W}/audit-log/?per_page=2&before=${events[1].id}`)).toEqual(
    events.slice(2, 4),
  );
  expect(await admin.get(`${W}/audit-log/?kind=token,export&actor_id=${member.id}`)).toEqual([
    events[2],
  ]);

  await admin.patch(`${P}/`, { is_time_tracking_enabled: true });
  await admin.post(`${P}/default-issue-types/`);
  expect(await admin.get(`${W}/audit-log/?per_page=2`)).toMatchObject([
    { event: 'Issue type created', detail: 'In Engine' },
    { event: 'Project updated', detail: 'Engine: time tracking' },
  ]);
});

test('deleting a workspace closes it at once, and then leaves no row, document or file', async () => {
  const [doomed, kept] = [await createTeam(server), await createTeam(server)];
  for (const { admin, P, W } of [doomed, kept]) {
    await admin.post(`${P}/issues/`, { name: 'Pump', description_html: '<p>Leaks</p>' });
    const page = await admin.post(`${P}/pages/`, { name: 'Plan', description_html: '<p>One</p>' });
    await admin.patch(`${P}/pages/${page.id}/`, { description_html: '<p>Two</p>' });
    await admin.post(`${W}/files/`, pictureForm());
    await admin.post(`${W}/logo/`, pictureForm());
    await admin.get(`${W}/search/?search=pump`);
  }
  const { admin, member, workspace, slug, P, W } = doomed;
  const [page] = await admin.get(`${P}/pages/`);
  const { anchor } = await admin.post(`${P}/project-deploy-boards/`);
  const script = Person.withToken(
    server,
    (await admin.post(`${W}/api-tokens/`, { label: 'CI' })).token,
  );
  expect((await script.call('DELETE', `${W}/`)).status).toBe(403);
  const feed = await FeedClient.subscribed(member, slug);
  await admin.delete(`${W}/`);
  await feed.closed;
  expect((await member.call('GET', `${P}/issues/`)).status).toBe(404);
  expect((await script.call('GET', `${W}/`)).status).toBe(401);
  expect((await member.call('GET', `/api/public/anchor/${anchor}/issues/`)).status).toBe(404);
  await admin.post('/api/workspaces/', { name: 'Again', slug });

  const [remains] = await server.services.tables.findEverywhere(Remains, {});
  await server.services.documents.saver.saveAll();
  server.time = new Date(Date.now() + GRACE_MS).toISOString();
  await clearWorkspace(server.services, remains, new AbortController().signal);
  await expect.poll(() => collectionsHolding(workspace.id)).toEqual([]);
  expect(await collectionsHolding(page.id)).toEqual([]);
  const folders = await readdir(join(server.dataDir, 'files'));
  expect([folders.includes(workspace.id), folders.includes(kept.workspace.id)]).toEqual([
    false,
    true,
  ]);
  expect((await kept.admin.get(`${kept.P}/issues/`)).results).toHaveLength(1);
  expect(await instance.root.get(`${I}/audit-log/?kind=deletion&per_page=1`)).toMatchObject([
    { event: 'Workspace deleted', detail: slug },
  ]);
});

test.each(['/healthz', '/api/users/me/', '/api/nothing', '/socket.io/?EIO=4&transport=polling'])(
  '%s has the security headers',
  async (path) => {
    const { headers } = await new Person(server).call('GET', path);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
  },
);
