import { DECLINED } from '@slipway/shared-types';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sendDueMail } from '../../api/src/features/notifications/send-mail';
import { MailServer } from '../support/mail-server';
import { Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const PREFERENCES = '/api/users/me/notification-preferences/';

const smtp = new MailServer();
beforeAll(async () => void (server.settings.SMTP_URL = await smtp.start()));
afterAll(() => smtp.stop());
const server = useServer({ MAIL_FROM: 'Tracker <tracker@example.com>' });

async function after(seconds) {
  server.time = new Date(Date.parse(server.time) + seconds * 1000).toISOString();
  await sendDueMail(server.services);
}

async function setUp(name = 'Pump') {
  server.time ??= new Date().toISOString();
  const team = await createTeam(server);
  const { id } = await team.member.post(`${team.P}/issues/`, { name });
  return { ...team, url: `${team.P}/issues/${id}/`, mails: () => smtp.to(team.member) };
}

test('a burst is one mail once the issue is quiet, in which what people wrote stays text', async () => {
  const { admin, member, slug, url, mails } = await setUp('<b>Pump</b>\r\nBcc: eve@example.com');
  await admin.patch(url, { priority: 'high' });
  await after(100);
  await admin.post(`${url}comments/`, { comment_html: '<p>Try &lt;img src=x&gt; ✓</p>' });
  await after(100);
  expect(mails()).toEqual([]);
  await after(20);
  await after(600);
  expect(mails()).toMatchObject([
    {
      recipients: [member.email],
      from: { value: [{ name: 'Tracker', address: 'tracker@example.com' }] },
      subject: 'ENG-1 <b>Pump</b> Bcc: eve@example.com',
      text: expect.stringContaining(
        'Ada set the priority to High\n\nAda commented\n> Try <img src=x> ✓',
      ),
      html: expect.stringContaining(`/${slug}/browse/ENG-1"`),
    },
  ]);
  expect(mails()[0].html).not.toMatch(/<(b|img)\b/);
  expect(smtp.to(admin)).toEqual([]);

  await admin.patch(url, { name: 'Valve' });
  await after(120);
  expect(mails()[1].text).toMatch(/^ENG-1 Valve\n\nAda renamed it\n\nhttp/);
});

test('a mail about a comment on a page leads to its thread', async () => {
  const { admin, member, P, mails } = await setUp();
  const page = await member.post(`${P}/pages/`, { name: 'Plan' });
  const { id } = await admin.post(`${P}/pages/${page.id}/comments/`, { comment_html: '<p>Hm</p>' });
  await after(120);
  expect(mails()[0].text).toContain(`/pages/${page.id}?thread=${id}\n`);
});

test('admins are mailed each intake request, and its filer the verdict', async () => {
  const { admin, guest, P, slug, mails } = await setUp();
  await admin.patch(`${P}/`, { inbox_view: true });
  const { anchor } = await admin.patch(`${P}/intake-settings/`, { is_form_enabled: true });
  const { id } = await guest.post(`${P}/inbox-issues/`, { issue: { name: 'Louder horn' } });
  await after(120);
  await new Person(server).post(`/api/public/anchor/${anchor}/intake/`, {
    name: '<b>Wi-Fi</b>',
    email: 'kim@example.com',
  });
  await after(120);
  await admin.patch(`${P}/inbox-issues/${id}/`, { status: DECLINED });
  await after(120);
  expect(smtp.to(admin)).toMatchObject([
    {
      subject: 'Request in Engine: Louder horn',
      text: expect.stringContaining(`/${slug}/inbox?open=`),
    },
    { subject: 'Request in Engine: <b>Wi-Fi</b>', html: expect.not.stringContaining('<b>') },
  ]);
  expect(smtp.to(guest)).toMatchObject([{ text: expect.stringContaining('Ada declined') }]);
  expect([mails(), smtp.to({ email: 'kim@example.com' })]).toEqual([[], []]);
});

test('a mail about a bulk edit says how many issues it leaves out', async () => {
  const { admin, member, P, mails } = await setUp();
  const issues = await Promise.all(
    Array.from({ length: 23 }, () => admin.post(`${P}/issues/`, { name: 'Rivet' })),
  );
  await admin.post(`${P}/bulk-operation-issues/`, {
    issue_ids: issues.map(({ id }) => id),
    properties: { assignee_ids: [member.id] },
  });
  await after(120);
  expect(mails()).toMatchObject([
    { subject: '23 issues in Engine', text: expect.stringContaining('Rivet\n\nAnd 3 more\n') },
  ]);
});

test('nothing is mailed that has been read, deleted, or can no longer be read', async () => {
  const { admin, member, W, P, url, mails } = await setUp();
  await admin.patch(url, { priority: 'high' });
  await member.post(`${W}/users/notifications/mark-all-read/`);
  await after(120);
  const { id } = await admin.post(`${url}comments/`, { comment_html: '<p>Oops</p>' });
  await admin.delete(`${url}comments/${id}/`);
  await after(120);
  await admin.patch(url, { priority: 'low' });
  const joined = (await admin.get(`${P}/members/`)).find((row) => row.member_id === member.id);
  await admin.delete(`${P}/members/${joined.id}/`);
  await after(120);
  expect(mails()).toEqual([]);
});

test('preferences choose what is mailed, and the link in a mail stops it all', async () => {
  const { admin, member, states, url, mails } = await setUp();
  await member.patch(PREFERENCES, { property_change: false, state_change: false });
  await admin.patch(url, { priority: 'high', state_id: states.started });
  await after(120);
  await admin.patch(url, { priority: 'low', state_id: states.completed });
  await after(120);
  expect(mails().map(({ text }) => text.split('\n\n').slice(1, -2))).toEqual([
    ['Ada moved it to Done'],
  ]);

  const { pathname, search } = new URL(mails()[0].headers.get('list').unsubscribe.url);
  const mailProgram = new Person(server);
  const form = { 'Content-Type': 'application/x-www-form-urlencoded' };
  const post = (query) =>
    mailProgram.call('POST', pathname + query, 'List-Unsubscribe=One-Click', form);
  expect((await post(search.replace(member.id, admin.id))).status).toBe(403);
  expect((await post(search)).status).toBe(204);
  expect(await member.get(PREFERENCES)).toMatchObject({ mention: false, is_mail_set_up: true });
  await admin.post(`${url}comments/`, { comment_html: '<p>Hello?</p>' });
  await after(120);
  expect(mails()).toHaveLength(1);
});

test('a mail that is refused is tried again later, also after a restart', async () => {
  const { admin, url, mails } = await setUp();
  await admin.patch(url, { priority: 'high' });
  smtp.refusal = 'Mailbox busy';
  await after(120);
  await after(30);
  smtp.refusal = undefined;
  await after(30);
  expect(mails()).toEqual([]);
  await server.restart();
  await after(30);
  expect(mails()).toHaveLength(1);
});
