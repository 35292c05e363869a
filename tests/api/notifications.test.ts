import { ACCEPTED, inboxSet, PRIVATE_PAGE } from '@slipway/shared-types';
import { afterEach, expect, test } from 'vitest';
import { dropOldEntries, wakeSnoozed } from '../../api/src/features/notifications/inbox-upkeep';
import { sendReminders } from '../../api/src/features/notifications/reminders';
import { FeedClient } from '../support/feed-client';
import { mentionOf } from '../support/markup';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
afterEach(() => (server.time = undefined));

async function setUp() {
  const team = await createTeam(server);
  const N = `${team.W}/users/notifications`;
  const entries = async (by, query = '') => (await by.get(`${N}/${query}`)).results;
  const lines = async (by, query) =>
    (await entries(by, query)).map(({ title, message }) => `${title}: ${message}`);
  const unread = async (by) => Object.values(await by.get(`${N}/unread/`));
  async function issue(name, fields = {}, by = team.admin) {
    const { id } = await by.post(`${team.P}/issues/`, { name, ...fields });
    return { id, url: `${team.P}/issues/${id}/` };
  }
  return { ...team, N, entries, lines, unread, issue };
}

test('an assignment reaches every device of its receiver, and nobody else', async () => {
  const { admin, member, slug, W, lines, issue } = await setUp();
  const [desk, phone, actor] = await Promise.all(
    [member, member, admin].map((person) => FeedClient.subscribed(person, slug)),
  );
  const { id } = await issue('Pump', { assignee_ids: [member.id, admin.id] });
  const heard = (feed) => feed.changes.filter((change) => change.entity === 'notification');
  for (const feed of [desk, phone, actor]) await feed.hearOf(id);
  expect([desk, phone, actor].map((feed) => heard(feed).length)).toEqual([1, 1, 0]);
  expect(JSON.stringify(heard(desk))).not.toContain('Pump');
  expect([await lines(member), await lines(admin)]).toEqual([['ENG-1 Pump: Ada assigned you'], []]);
  expect((await admin.get(`${W}/sets/${inboxSet(member.id)}/`)).rows).toEqual({ notification: [] });
  expect((await member.get(`${W}/sets/${inboxSet(member.id)}/`)).rows.notification).toHaveLength(1);
});

test('a burst on one issue is one entry, which news brings back unread', async () => {
  const { admin, member, states, N, entries, lines, unread, issue } = await setUp();
  const { url } = await issue('Pump', {}, member);
  for (const priority of ['low', 'high']) await admin.patch(url, { priority });
  await admin.patch(url, { state_id: states.completed });
  const [entry] = await entries(member);
  expect(entry.events.map(({ value }) => value)).toEqual(['high', states.completed]);
  expect([await lines(member), await unread(member)]).toEqual([
    ['ENG-1 Pump: Ada moved it to Done'],
    [1, 0],
  ]);

  await member.post(`${N}/${entry.id}/read/`);
  await member.post(`${N}/${entry.id}/archive/`);
  await member.patch(url, { priority: 'low' });
  expect([await lines(member), await unread(member)]).toEqual([[], [0, 0]]);
  await admin.post(`${url}comments/`, { comment_html: '<p>Sure?</p>' });
  expect(await entries(member)).toMatchObject([
    { id: entry.id, read_at: null, events: [{ kind: 'commented' }] },
  ]);
});

test('a mention notifies from a comment, a description, a page and a page’s comment, once', async () => {
  const { admin, guest, P, N, lines, unread, issue } = await setUp();
  const html = `<p>${mentionOf(guest)} ${mentionOf(admin)}</p>`;
  await admin.post(`${(await issue('a')).url}comments/`, { comment_html: html });
  const described = await issue('b');
  await admin.patch(described.url, { description_html: html });
  const page = await admin.post(`${P}/pages/`, { name: 'c', description_html: html });
  const other = await admin.post(`${P}/pages/`, { name: 'd' });
  await admin.post(`${P}/pages/${other.id}/comments/`, { comment_html: html });
  expect(await lines(guest, '?mentioned=true')).toEqual([
    'd: Ada mentioned you in a comment',
    'c: Ada mentioned you',
    'ENG-2 b: Ada mentioned you',
    'ENG-1 a: Ada mentioned you in a comment',
  ]);
  expect([await unread(guest), await unread(admin)]).toEqual([
    [4, 4],
    [0, 0],
  ]);

  await guest.post(`${N}/mark-all-read/`);
  await admin.patch(`${P}/pages/${page.id}/`, { description_html: `${html}<p>More</p>` });
  expect(await unread(guest)).toEqual([0, 0]);
});

test('nobody hears of what they may not read, and entries follow their subjects', async () => {
  const team = await setUp();
  const { admin, member, P, lines, issue } = team;
  const secret = await createProject(team, { network: 0 });
  const description_html = `<p>${mentionOf(member)}</p>`;
  await admin.post(`${secret.P}/issues/`, { name: 'Secret', description_html });
  await admin.post(`${P}/pages/`, { description_html, access: PRIVATE_PAGE });
  expect(await lines(member)).toEqual([]);

  const [moved, deleted] = [
    await issue('a', { description_html }),
    await issue('b', { description_html }),
  ];
  const page = await admin.post(`${P}/pages/`, { description_html });
  expect(await lines(member)).toHaveLength(3);
  await admin.post(`${moved.url}move/`, { project_id: secret.project.id });
  await admin.delete(deleted.url);
  await admin.patch(`${P}/pages/${page.id}/`, { access: PRIVATE_PAGE });
  expect(await lines(member)).toEqual([]);
  await admin.post(`${deleted.url}restore/`);
  expect(await lines(member)).toEqual(['ENG-2 b: Ada mentioned you']);
});

test('a bulk edit is one entry, and deleting a label none', async () => {
  const { admin, member, P, N, entries, lines, issue } = await setUp();
  const label = await admin.post(`${P}/issue-labels/`, { name: 'Old' });
  const issues = await Promise.all(
    [...'abcdefgh'].map((name) => issue(name, { label_ids: [label.id] })),
  );
  const issue_ids = issues.map(({ id }) => id);
  await admin.post(`${P}/bulk-operation-issues/`, {
    issue_ids,
    properties: { assignee_ids: [member.id] },
  });
  expect(await lines(member, '?type=assigned')).toEqual(['8 issues in Engine: Ada assigned you']);
  await member.post(`${N}/mark-all-read/`);

  await admin.delete(`${P}/issue-labels/${label.id}/`);
  expect(await entries(member, '?read=false')).toEqual([]);
});

test('a bulk entry names a value only if all of its issues were given that', async () => {
  const { admin, member, P, N, lines, issue } = await setUp();
  const issues = await Promise.all([...'abcdef'].map((name) => issue(name, {}, member)));
  const setDue = (dayOf) =>
    admin.post(`${P}/issue-dates/`, {
      updates: issues.map(({ id }, index) => ({ id, target_date: `2031-03-${dayOf(index)}` })),
    });
  await setDue((index) => 10 + index);
  expect(await lines(member)).toEqual(['6 issues in Engine: Ada changed the due date']);
  await member.post(`${N}/mark-all-read/`);
  await setDue(() => 20);
  expect(await lines(member)).toEqual(['6 issues in Engine: Ada set the due date to Mar 20, 2031']);
});

test('other news after a mention that was read is not counted as a mention', async () => {
  const { admin, member, N, entries, unread, issue } = await setUp();
  const { url } = await issue('Pump', {}, member);
  await admin.post(`${url}comments/`, { comment_html: `<p>${mentionOf(member)}</p>` });
  await member.post(`${N}/mark-all-read/`);
  await admin.patch(url, { priority: 'low' });
  expect(await unread(member)).toEqual([1, 0]);
  expect(await entries(member, '?mentioned=true')).toHaveLength(1);
});

test('a mention in an accepted request is from whoever filed it', async () => {
  const { admin, member, guest, P, lines } = await setUp();
  await admin.patch(`${P}/`, { inbox_view: true });
  const { id } = await guest.post(`${P}/inbox-issues/`, {
    issue: { name: 'Leak', description_html: `<p>${mentionOf(member)}</p>` },
  });
  await admin.patch(`${P}/inbox-issues/${id}/`, { status: ACCEPTED });
  expect(await lines(member)).toEqual(['ENG-1 Leak: Gil mentioned you']);
});

test('the filters, paging and mark all read agree', async () => {
  const { admin, member, N, lines, unread, issue } = await setUp();
  await issue('assigned', { assignee_ids: [member.id] });
  await admin.patch((await issue('created', {}, member)).url, { priority: 'low' });
  const followed = await issue('followed');
  await member.post(`${followed.url}subscribe/`);
  await admin.patch(followed.url, { target_date: '2031-03-12' });
  const all = [
    'ENG-3 followed: Ada set the due date to Mar 12, 2031',
    'ENG-2 created: Ada set the priority to Low',
    'ENG-1 assigned: Ada assigned you',
  ];
  expect(await lines(member, '?type=subscribed')).toEqual(all);
  expect(await lines(member, '?type=assigned,created')).toEqual(all.slice(1));

  const first = await member.get(`${N}/?per_page=2`);
  await issue('newer', { assignee_ids: [member.id] });
  expect(await lines(member, `?cursor=${first.next_cursor}`)).toEqual(all.slice(2));
  expect(await member.post(`${N}/mark-all-read/`, { type: 'created' })).toEqual({ count: 1 });
  expect([await lines(member, '?read=true'), await unread(member)]).toEqual([[all[1]], [3, 0]]);
});

test('marking as read offline leaves later news unread', async () => {
  const { admin, member, slug, entries, unread, issue } = await setUp();
  const { url } = await issue('Pump', { assignee_ids: [member.id] });
  const [{ id, notified_at }] = await entries(member);
  await admin.patch(url, { priority: 'urgent' });
  const feed = await FeedClient.subscribed(member, slug);
  const args = { ids: [id], is_read: true, seen_up_to: notified_at };
  expect((await feed.push(feed.number('notification.update', args)))[0].refusal).toBeUndefined();
  expect(await unread(member)).toEqual([1, 0]);
});

test('a snoozed entry comes back by itself, unread, and old ones go', async () => {
  const { member, N, entries, unread, issue } = await setUp();
  await issue('Pump', { assignee_ids: [member.id] });
  const [{ id }] = await entries(member);
  await member.post(`${N}/${id}/read/`);
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  await member.patch(`${N}/${id}/`, { snoozed_till: inDays(1) });
  await wakeSnoozed(server.services);
  expect([await entries(member), (await entries(member, '?snoozed=true')).length]).toEqual([[], 1]);

  server.time = inDays(2);
  await wakeSnoozed(server.services);
  expect(await entries(member)).toMatchObject([{ snoozed_till: null, notified_at: server.time }]);
  expect(await unread(member)).toEqual([1, 0]);
  server.time = inDays(93);
  await dropOldEntries(server.services);
  expect(await entries(member)).toEqual([]);
});

test('assignees are reminded once before a due date and once after, by the project’s days', async () => {
  const { admin, P, N, states, lines, issue } = await setUp();
  await admin.patch(`${P}/`, { timezone: 'Pacific/Auckland' });
  const fields = { assignee_ids: [admin.id], target_date: '2031-03-12' };
  await issue('Open', fields);
  await issue('Done', { ...fields, state_id: states.completed });
  async function remindersAt(time) {
    server.time = time;
    await sendReminders(server.services);
    const found = await lines(admin, '?read=false');
    await admin.post(`${N}/mark-all-read/`);
    return found;
  }
  expect(await remindersAt('2031-03-10T10:59:00.000Z')).toEqual([]);
  expect(await remindersAt('2031-03-10T11:00:00.000Z')).toEqual([
    'ENG-1 Open: Due on Mar 12, 2031',
  ]);
  expect(await remindersAt('2031-03-12T10:59:00.000Z')).toEqual([]);
  expect(await remindersAt('2031-03-13T20:00:00.000Z')).toEqual([
    'ENG-1 Open: Overdue since Mar 12, 2031',
  ]);
  expect(await remindersAt('2031-03-14T20:00:00.000Z')).toEqual([]);
});
